"""Stored results, set out for reading and for training."""
