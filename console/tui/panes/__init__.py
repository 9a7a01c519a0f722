"""One module for each pane. Each draws a View, and nothing else."""
