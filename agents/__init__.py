"""The agents that diagnose incidents. Each gets a task and a gateway of tools, and no other access to the lab."""
