"""The LLM judge, which grades the parts of an attempt that a program can't decide. It never affects `solved`."""
