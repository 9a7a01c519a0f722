"""The simulator inside other projects' frameworks for evaluation and training."""
