"""The Containerlab backend: a container for each node and a veth pair for each link, and vendors' images."""
