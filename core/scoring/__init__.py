"""Scoring an attempt: its diagnosis, its repair and the harm that it did."""
