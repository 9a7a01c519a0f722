"""Incidents as environments, with `reset` and `step`."""
