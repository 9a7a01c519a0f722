"""The embedded backend: a lab as one tree of processes in unprivileged Linux namespaces."""
