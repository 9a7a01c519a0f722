"""A real Kubernetes cluster in a lab's nodes: its certificates, its daemons, its objects and its checks."""
