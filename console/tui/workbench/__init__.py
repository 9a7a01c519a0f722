"""Pane 6, the workbench, and what its tabs can hold: a text, a graph or a shell."""
