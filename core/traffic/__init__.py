"""Generating background traffic on a lab."""
