"""What opens over the panes. Escape backs out of all but a shell."""
