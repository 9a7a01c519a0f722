"""Stored results: a folder for each session, and an index of the sessions."""
