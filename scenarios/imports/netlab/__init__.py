"""Importing a netlab topology, by way of the Containerlab file and the scripts that `netlab create` writes for it."""
