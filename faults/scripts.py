"""Running the Python programs of `programs/`. One comes on standard input, and so leaves no file."""

from importlib.resources import files

from netdrill.core.change import Launch

PYTHON = ("python3", "-SB", "-")


def program(name: str) -> str:
    return files("netdrill.faults").joinpath("programs", name).read_text()


def launching(node: str, name: str, *arguments: str) -> Launch:
    return Launch(node, (*PYTHON, *arguments), program(name))
