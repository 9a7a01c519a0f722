"""Reports on stored results, and exports of them for training."""
