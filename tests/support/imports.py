"""Writing a user's lab."""

from pathlib import Path


def write(folder, files):
    for name, text in files.items():
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).write_bytes(text.encode() if isinstance(text, str) else text)
    return Path(folder).resolve()
