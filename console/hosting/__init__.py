"""A console runs in a process of its own, so that it outlives the terminal or the page that shows it.

That process listens on a Unix socket, and sends each client its Status as one line of JSON. A client that then sends
anything becomes the console's screen, in place of any earlier one: it sends keys, and gets what a terminal should be
given. When the console has finished with a screen, it sends a NUL byte and a Farewell, also as JSON.
"""
