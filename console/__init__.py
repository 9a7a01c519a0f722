"""The command line and the Textual console. Both are thin front ends that call the core."""
