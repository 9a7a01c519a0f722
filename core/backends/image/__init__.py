"""The root file system that every node starts from."""
