"""PID 1 of a lab.

It runs without site-packages, and leaves the host's file system before it starts any node. So it
uses the standard library alone, and imports everything up front.
"""
