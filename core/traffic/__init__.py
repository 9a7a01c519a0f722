"""Load that an operator puts on a lab."""
