"""A real Kubernetes cluster in a lab's nodes: its certificates, its daemons and its objects."""
