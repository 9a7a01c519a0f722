"""The proxy between a sandboxed agent and its model service. It adds the key, and records each reply."""
