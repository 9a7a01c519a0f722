"""One attempt at an incident: who makes it, what they are told, and how their calls reach the lab."""
