"""The dialogs that open over the panes. Escape closes any of them except a shell."""
