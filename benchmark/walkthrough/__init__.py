"""A drill for a person: its incident, its hints and its debrief."""
