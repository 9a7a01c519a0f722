"""What the backends that run nodes as containers share. They differ only in who makes containers and links."""
