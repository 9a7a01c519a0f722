"""Incidents for people: the demo, and walkthroughs with their hints and debriefs."""
