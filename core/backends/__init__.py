"""The ways to run a network: in namespaces, or in containers through Kathará or Containerlab."""
