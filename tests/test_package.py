"""What a user installs, and the names that they may rely on."""

import os
import re
import runpy
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

import netdrill
from netdrill.core import registry
from tests.support.cli import netdrill as run

ROOT = Path(__file__).parent.parent


def test_the_public_names_are_the_documented_ones():
    documented = re.findall(
        r"^\| `(?:await )?(\w+)", (ROOT / "docs/reference/api.md").read_text().partition("## Names")[2], re.M
    )
    assert sorted(documented) == sorted(netdrill.__all__)
    assert all(getattr(netdrill, name).__name__ == name for name in netdrill.__all__)


def test_the_api_example_runs(home):
    [example] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/reference/api.md").read_text(), re.DOTALL)
    assert run(command=[sys.executable, "-c", example]).stdout.startswith("answered True ")


@pytest.mark.parametrize("number", [0, 1])
@pytest.mark.full
def test_the_simulators_examples_print_what_they_say(home, number):
    example = re.findall(r"```python\n(.*?)```", (ROOT / "docs/reference/simulator.md").read_text(), re.DOTALL)[number]
    printed = run(command=[sys.executable, "-c", example]).stdout.split()
    assert list(dict.fromkeys(printed)) == re.findall(r"print.*# (\S+)", example)


def test_the_example_of_a_lab_and_a_fault_runs(home):
    page = (ROOT / "docs/reference/extending.md").read_text()
    source, commands = (re.search(f"```{kind}\n(.*?)```", page, re.DOTALL)[1] for kind in ("python", "sh"))
    assert len(source.splitlines()) < 50
    (home / "mine.py").write_text(source)
    told = "".join(run(*command.split()[1:]).stderr for command in commands.splitlines())
    assert all(words in told for words in ("Booting triangle", "Proven: it breaks", "Reverted pings_ignored"))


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
    template = "benchmark/report/templates/report.html"
    for shipped in ("console/tui/console.tcss", "benchmark/suites/benchmark_full.yaml", template):
        assert (target / "netdrill" / shipped).is_file()


def test_the_docs_list_every_lab_fault_and_tool():
    catalogue, tools = ((ROOT / f"docs/reference/{page}.md").read_text() for page in ("catalogue", "tools"))
    assert catalogue == runpy.run_path(str(ROOT / "scripts/catalogue.py"))["rewritten"](), "run scripts/catalogue"
    for name in (*registry.names("scenario"), *registry.names("fault")):
        assert f"\n| `{name}` |" in catalogue
    for toolset in registry.names("tool"):
        assert all(f"`{tool.name}" in tools for tool in registry.load("tool", toolset).tools)
