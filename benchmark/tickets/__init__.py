"""Generating trouble tickets from the checks that a fault really breaks."""
