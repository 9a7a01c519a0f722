"""Running the Python programs of `programs/` in a node. Each is passed on standard input, so it leaves no file."""

from importlib.resources import files

from netdrill.core.change import Launch

PYTHON = ("python3", "-SB", "-")


def program(name: str) -> str:
    """The source of a program in `programs/`."""
    return files("netdrill.faults").joinpath("programs", name).read_text()


def launch_program(node: str, name: str, *arguments: str) -> Launch:
    """A step that starts one of the programs in the background on a node."""
    return Launch(node, (*PYTHON, *arguments), program(name))
