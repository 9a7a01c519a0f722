"""Labs, one module for each, and the builders that they share."""
