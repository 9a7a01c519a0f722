"""The actions behind the console's keys. Each asks the user for what it needs, then calls the core."""
