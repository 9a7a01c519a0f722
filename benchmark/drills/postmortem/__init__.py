"""Post-mortems: an account of one attempt for a reader who wasn't there, as Markdown or HTML."""
