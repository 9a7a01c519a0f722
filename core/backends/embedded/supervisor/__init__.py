"""The supervisor: PID 1 of an embedded lab, which creates the nodes and runs commands in them.

It runs without site-packages, and leaves the host's file system before it starts any node. So it uses only the standard
library, and imports everything up front.
"""
