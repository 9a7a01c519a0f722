"""A P4-16 compiler and a software switch, for the part of v1model that teaching programs use.

It stands in for p4c and BMv2, behind their commands. It is copied into switch nodes and runs there, so it imports only
itself, the standard library and funcparserlib.

    source → grammar → compiler → Python, in a JSON file → pipeline ← commands
"""

VERSION = "softswitch 1.0, which stands in for p4c and BMv2"
