import sys

import pytest

from netdrill.core.errors import Unsupported
from netdrill.core.system import extras


def test_an_extra_is_installed_on_first_use_only_in_a_checkouts_environment(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(extras._MODULES, "web", ("added_web",))
    with pytest.raises(Unsupported, match=r"pip install '\.\[web\]'"):
        extras.require("web")

    (setup := tmp_path / "setup").write_text("#!/bin/sh\necho no network >&2; exit 1")
    setup.chmod(0o755)
    with pytest.raises(Unsupported, match="couldn't be installed: no network"):
        extras.require("web")

    setup.write_text(f"#!/bin/sh\ntouch {tmp_path}/added_$1.py")
    extras.require("web")
    assert extras.is_installed("web")
