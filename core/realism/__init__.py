"""Turning a clean lab into a production lab: its oddities, their history, its traffic and what monitoring probes."""
