"""Agents that run as commands: their sandbox, and the relay to their model."""
