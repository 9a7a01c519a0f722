"""The operator console."""

import os

# Textual paints on its next frame. The console limits its own redraws, so a high frame rate only cuts key latency.
os.environ.setdefault("TEXTUAL_FPS", "240")
