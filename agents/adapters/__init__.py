"""Adapters for the frameworks and coding agents that NIKA supports. Each runs as a command in its own environment."""
