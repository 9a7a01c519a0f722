"""Running many cases, and reading their results."""
