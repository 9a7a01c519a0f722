"""Agents. They see a task and a gateway, and nothing of the lab or the truth."""
