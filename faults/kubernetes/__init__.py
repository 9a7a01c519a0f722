"""Faults of a Kubernetes cluster. For a fault in an API object, that object or the control plane is a right answer."""
