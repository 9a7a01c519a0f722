"""The collector, which is copied into a lab and runs there on the node image's Python, with only its own library."""
