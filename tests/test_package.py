"""What a user installs, and the names that they may rely on."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import netdrill
from tests.support.cli import netdrill as run

ROOT = Path(__file__).parent.parent


def test_the_public_names_are_the_documented_ones():
    documented = re.findall(r"^\| `(?:await )?(\w+)", (ROOT / "docs/api.md").read_text().partition("## Names")[2], re.M)
    assert sorted(documented) == sorted(netdrill.__all__)
    assert all(getattr(netdrill, name).__name__ == name for name in netdrill.__all__)


def test_the_api_example_runs(home):
    [example] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)
    assert run(command=[sys.executable, "-c", example]).stdout.startswith("answered True ")


def test_the_demo_runs_from_a_wheel_outside_the_checkout(home):
    source, target = home / "source", home / "site"
    ignored = shutil.ignore_patterns(".*", "tests", "results", "build", "*.egg-info", "__pycache__")
    shutil.copytree(ROOT, source, symlinks=True, ignore=ignored)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-build-isolation", "--no-index"]
    subprocess.run([*pip, "--target", target, source], check=True)
    shutil.rmtree(source)
    # -S leaves out the checkout's own editable install.
    environment = os.environ | {"PYTHONPATH": f"{target}:{sysconfig.get_path('purelib')}"}
    assert "Solved: " in run("demo", command=[sys.executable, "-S", "-m", "netdrill"], env=environment).stdout
    assert (target / "netdrill/console/tui/console.tcss").is_file()
