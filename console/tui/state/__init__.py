"""The console's model, built from the session index and from events. This package is independent of Textual."""
