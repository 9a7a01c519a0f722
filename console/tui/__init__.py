"""The operator console."""

import os

# Textual paints at its next tick. We pace our own draws, so quicker ticks only make a key's answer come sooner.
os.environ.setdefault("TEXTUAL_FPS", "240")
