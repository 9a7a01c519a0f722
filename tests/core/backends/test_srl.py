"""SR Linux's startup configuration and faults, against a stand-in for `sr_cli` that follows SR Linux's schema."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from netdrill.core import registry
from netdrill.core.case import build_network
from netdrill.core.change import Run, apply
from netdrill.core.errors import LabError
from netdrill.core.fault import load_fault
from netdrill.core.lab import Output
from netdrill.core.platforms import srl
from netdrill.core.tools.srl import TOOLS
from netdrill.core.tools.tool import Workbench
from tests.support import sr_cli

ON_SRL = build_network("min3clos", backend="containerlab")
ROUTERS = [node.name for node in ON_SRL.nodes if node.platform == "srl"]
TARGETS = [
    pytest.param(name, target, id="-".join([name, *target.values()]))
    for name in registry.names("fault")
    for target in load_fault(name).targets(ON_SRL)
    if target["host_name"] in ROUTERS
]
BGP = "network-instance default protocols bgp"
ENTRY = "acl acl-filter cpm type ipv4 entry 7"
PORT = {"ifindex": 2, "mtu": 1500, "address": "02:00:00:00:00:01", "flags": ["UP"]}  # as the kernel lists any port


class Routers:
    """A lab of stand-ins for `sr_cli`. Any other command is for a node's kernel, and does nothing."""

    def __init__(self, folder):
        self.folder = folder

    async def run(self, node, argv, *, stdin="", **_):
        if list(argv[:4]) == ["ip", "-json", "link", "show"]:
            return Output(0, json.dumps([PORT]).encode(), b"")
        if not any(srl.CLI in word for word in argv):
            return Output(0, b"", b"")
        program = self.folder / "sr_cli"
        if not program.exists():
            program.write_text(f'#!/bin/sh\nexec "{sys.executable}" -IS "{sr_cli.__file__}" "$@"\n')
            program.chmod(0o755)
        done = subprocess.run(
            [word.replace(srl.CLI, str(program)) for word in argv],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            env={"PATH": os.defpath, "SR_CLI_CONFIG": str(self.folder / node)},
            capture_output=True,
            check=False,
        )
        return Output(done.returncode, done.stdout, done.stderr)

    def configs(self):
        return {name: sr_cli.load(self.folder / name) for name in ROUTERS}


@pytest.fixture(scope="module")
async def started(tmp_path_factory):
    """The routers of min3clos, once each has committed its startup configuration."""
    lab = Routers(tmp_path_factory.mktemp("routers"))
    for name in ROUTERS:
        await srl.commit_step(name, ON_SRL.node(name).files[srl.STARTUP].splitlines()).apply(lab)
    return lab


@pytest.fixture
def lab(started, tmp_path):
    return Routers(shutil.copytree(started.folder, tmp_path / "routers"))


async def test_the_startup_configuration_is_accepted_and_can_be_read_back(lab):
    answer = await lab.run("leaf1", [srl.CLI, f"info from running {BGP} | as json"])
    bgp = json.loads(answer.stdout)["network-instance"][0]["protocols"]["bgp"]
    assert bgp["autonomous-system"] == 65001
    assert [(peer["description"], peer["peer-as"]) for peer in bgp["neighbor"]] == [("spine", 65056)]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (f"set / {BGP} autonomous-sytem 65001", "Parsing error: Unknown token 'autonomous-sytem'"),
        (f"delete / {BGP} neighbour 172.16.0.0", "Parsing error: Unknown token 'neighbour'"),
        (f"unset / {BGP}", "Parsing error: Unknown command"),
        (f"set / {BGP} autonomous-system 4294967296", "Parsing error: Wrong value for 'autonomous-system'"),
        (f"set / {BGP} autonomous-system", "Parsing error: Missing value"),
        (f"set / {BGP} autonomous-system 1 2", "Parsing error: Unknown token '2'"),
        (f"set / {BGP} group fabric timers hold-time 2", "Parsing error: Wrong value for 'hold-time'"),
        (f"set / {BGP} group fabric timers", "Parsing error: Incomplete command"),
        (f"set / {BGP} group fabric export-policy to-peers", "Parsing error: Wrong value for 'export-policy'"),
        ("set / interface e1-1 admin-state enable", "Parsing error: Wrong value for 'name'"),
        ("set / interface lo1 admin-state up", "Parsing error: Wrong value for 'admin-state'"),
        ("set / interface lo1 subinterface 0 ipv4 address 10.0.0.1", "Parsing error: Wrong value for 'ip-prefix'"),
        ("set / routing-policy prefix-set a prefix 10.0.0.0/8 exact", "Parsing error: Unknown token 'exact'"),
        (f"set / {BGP} group fabric export-policy [ absent ]", "there is no policy absent"),
        (f"set / {BGP} neighbor 192.0.2.1 peer-group absent", "there is no group absent"),
        (f"set / {BGP} neighbor 192.0.2.1 peer-as 1", "peer-group is mandatory"),
        (f"delete / {BGP} afi-safi ipv4-unicast", "an address family must be enabled"),
        ("delete / routing-policy prefix-set lans", "there is no prefix-set lans"),
        ("delete / interface ethernet-1/1", "there is no subinterface ethernet-1/1.0"),
        ("set / network-instance default static-routes route 10.0.0.0/8 next-hop-group a", "there is no group a"),
        (f"set / {ENTRY} match transport source-port value 179", "a port needs the protocol TCP or UDP"),
        (f"set / {ENTRY} match transport source-port operator eq", "an operator needs a value"),
    ],
)
async def test_a_wrong_line_is_refused_and_nothing_is_committed(lab, line, message):
    before = lab.configs()
    step = srl.commit_step("leaf1", ["set / interface lo2 admin-state enable", line])
    answer = await lab.run("leaf1", step.argv, stdin=step.stdin)
    assert message in answer.text
    with pytest.raises(LabError):
        await step.apply(lab)
    assert lab.configs() == before


@pytest.mark.parametrize("command", ["show ip route", "info from running protocols bgp", "commit now", "set / acl"])
async def test_an_unknown_command_or_an_edit_outside_candidate_mode_is_refused(lab, command):
    answer = await lab.run("leaf1", [srl.CLI, command])
    assert (answer.stdout, answer.stderr.partition(b":")[0]) == (b"", b"Parsing error")


@pytest.mark.parametrize(("name", "target"), TARGETS)
async def test_a_faults_steps_are_accepted_and_its_undo_restores_the_configuration(lab, name, target):
    healthy = lab.configs()
    change = await load_fault(name).resolve_target(ON_SRL, target, seed=0).plan(lab, ON_SRL)
    assert lab.configs() == healthy

    await apply(lab, [step for step in change.do if isinstance(step, Run)])
    changed = [router for router, config in lab.configs().items() if config != healthy[router]]
    assert changed == ([] if name.startswith(("link_", "mtu_")) else [target["host_name"]])  # those act on the kernel
    await apply(lab, [step for step in change.undo if isinstance(step, Run)])
    assert lab.configs() == healthy


@pytest.mark.parametrize("tool", TOOLS.tools, ids=lambda tool: tool.name)
async def test_a_tools_command_is_accepted(lab, tool):
    bench = Workbench(lab, ON_SRL, {}, on_submit=print, before_change=None)
    command = {"command": "show interface brief"} if "command" in tool.schema["properties"] else {}
    answer = str(await tool.call(bench, {"device_name": "leaf1", **command}))
    assert answer == "65001" or answer.startswith(("show ", '{"acl"')), answer
