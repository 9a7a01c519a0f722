"""`python start.py MODULE ARGUMENTS…` calls that module's `main`."""

import importlib
import importlib.util
import os
import sys

if __name__ == "__main__":
    if sys.version_info < (3, 9):  # noqa: UP036 - it is the user's Python
        sys.exit(f"{sys.executable} is older than Python 3.9; name another in NETDRILL_AGENT_PYTHON")
    del sys.path[0]  # or a module of ours would hide the framework that it is named for
    spec = importlib.util.spec_from_file_location("_guest", os.path.join(os.path.dirname(__file__), "__init__.py"))
    assert spec
    sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    sys.dont_write_bytecode = True
    importlib.import_module(f"{spec.name}.{sys.argv[1]}").main(*sys.argv[2:])
