"""What the keys do: each asks its questions, then calls the core."""
