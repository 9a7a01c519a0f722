"""The audit, which proves for each case that its fault is real, lasts, leaves no clue and can be solved."""
