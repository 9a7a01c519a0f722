"""A model's opinion of an attempt, on whatever a program can't decide. It never touches `solved`."""
