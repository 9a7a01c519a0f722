"""The Kathará backend: a container for each node, on any Docker engine."""
