"""The command line and the Textual app: two faces of the core, with no logic of their own."""
