"""Laying out a topology in character cells, tier by tier. This package is independent of Textual and of lab health."""
