"""Code shared by the container backends, which differ only in the emulator that creates containers and links."""
