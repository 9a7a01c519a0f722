"""Starting one of our modules in a Python that has no site-packages, and none of the user's environment."""

import os
import sys

import netdrill


def bare_python(module: str) -> list[str]:
    """The command line that calls a module's `main` in an isolated Python."""
    source = f"import sys; sys.path.append(sys.argv[1]); from {module} import main; main()"
    return [sys.executable, "-I", "-S", "-c", source, os.path.dirname(os.path.dirname(netdrill.__file__))]


def bare_environment() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name == "LD_LIBRARY_PATH"}
