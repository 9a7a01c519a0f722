"""What a node can do, one module for each: its configuration, services, checks and entry in the design record."""
