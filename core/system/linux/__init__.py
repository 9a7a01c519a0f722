"""Namespaces and system-call filters, for labs and sandboxes. It uses the standard library alone."""
