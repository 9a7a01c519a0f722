"""Tickets, written from the checks that a fault really breaks."""
