"""A topology in character cells, tier by tier. It knows nothing of Textual, or of health."""
