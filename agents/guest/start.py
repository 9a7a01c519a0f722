"""The entry point inside the sandbox: `python start.py MODULE ARGUMENTS…` calls that guest module's `main`."""

import importlib
import importlib.util
import os
import sys

if __name__ == "__main__":
    # This runs under the user's Python, which may be old.
    if sys.version_info < (3, 9):  # noqa: UP036
        sys.exit(f"{sys.executable} is older than Python 3.9; name another in NETDRILL_AGENT_PYTHON")
    del sys.path[0]  # otherwise a guest module would shadow the framework of the same name
    spec = importlib.util.spec_from_file_location("_guest", os.path.join(os.path.dirname(__file__), "__init__.py"))
    assert spec
    sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    sys.dont_write_bytecode = True
    importlib.import_module(f"{spec.name}.{sys.argv[1]}").main(*sys.argv[2:])
