"""What the console knows, from the index and from events. It knows nothing of Textual."""
