"""Running a network's checks on a live lab."""
