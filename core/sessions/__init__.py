"""A session is one lab with its stored record. Any process can open one, use it and close it."""
