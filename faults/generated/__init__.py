"""Generated faults: slips in real configuration files, which `benchmark generate --mutations` finds and proves."""
