"""Reading what an imported node's startup printed: the lines that failed, and those that stop the import."""

import re
from collections.abc import Iterator

from netdrill.core.errors import BadInput, Unsupported
from netdrill.core.features.service import output_of
from netdrill.core.lab import Lab
from netdrill.core.network import Node
from netdrill.core.system.text import one_line
from netdrill.scenarios.imports.draft import Machine
from netdrill.scenarios.imports.startup import script_of

# While a lab is learnt, this goes before each startup, on its first line. It prints each failed command's line number.
# It also keeps the standard output, where vtysh reports a mistake, and the name of each program that isn't found.
_OUTPUT = "/run/startup.out"
TRACE = (
    r"""set -E; trap 'printf "\036%s\n" $LINENO >&2' ERR; """
    f"""exec >>{_OUTPUT}; command_not_found_handle() {{ echo "$1: command not found" | tee -a {_OUTPUT} >&2; """
    "return 127; }; export -f command_not_found_handle; "
)

_BY_THE_SHELL = re.compile(r"/dev/fd/\d+: line (\d+): ")
_KERNEL_LACKS = re.compile(
    r"Unknown device type|Specified qdisc kind is unknown"
    r"|RTNETLINK answers: Operation not supported|add tunnel .*No such device"
)
_FRR_REJECTS = re.compile(
    r"(?m)^(?:line \d+: )?(?:% (?:Unknown command|Ambiguous command|Command incomplete)\S*"
    r"|Failure to communicate.*?, line):\s+(\S.*)"
)
_REDUNDANT = re.compile(r"network \S+ area ")  # FRR rejects it where `ip ospf area` has already enabled OSPF
_MISSING = re.compile(
    r"(?m)(?:^|[ /])([\w.+-]+): (?:command )?not found$|^Unit (\S+)\.service could not be found"
    r"|/etc/init\.d/(\S+): No such file|line \d+: /\S*bin/(\S+): No such file"
)
# Programs and services that a network forwards and serves the same without: packages, logins, logs and monitoring.
_INCIDENTAL = re.compile(
    r"apk|apt(-get)?|dnf|yum|pip3?|ssh.*|(ch|mk)?passwd|user(add|mod)|add(user|group)|groupadd"
    r"|r?syslog.*|cron.*|snmpd|lldp.*|ntp.*|chrony.*|modprobe|clear"
)
_DID_NOT_START = re.compile(r"(?m)^\S+ failed to start.*")
_FEATURES = {
    r"\btype vlan\b|\bvconfig\b|\biface +\w+\.\d+ |vlan.raw.device": "802.1Q VLANs (the module 8021q)",
    r"\btype bond\b|\bbond.slaves\b": "bonding (the module bonding)",
    r"(?<!add lo )\btype dummy\b": "dummy interfaces (the module dummy)",  # every node has a lo already
    r"\btype vrf\b": "VRFs (the module vrf)",
    r"\b(type|mode) gre": "GRE (the module ip_gre)",
    r"\b(type|mode) (ipip|sit)\b": "IP-in-IP tunnels (the module ipip or sit)",
    r"\btype wireguard\b": "WireGuard (the module wireguard)",
    r"\bnetem\b": "netem (the module sch_netem)",
    r"\bvlan_filtering\b|\bbridge vlan\b": "VLAN filtering in bridges",
    r"\bmpls\b": "MPLS forwarding (the module mpls_router)",
}


def _kernel_feature_in(command: str) -> str | None:
    """The optional kernel feature that a command needs, if it is one that machines often lack."""
    return next((name for pattern, name in _FEATURES.items() if re.search(pattern, command)), None)


def kernel_needs(machine: Machine) -> Iterator[tuple[str, str]]:
    """Yield each optional kernel feature that a machine's startup, or a file that it names, uses, with the place."""
    script = script_of(machine)
    lines = list(script.lines)
    for path, origin in machine.origins.items():
        name = "networking" if path == "/etc/network/interfaces" else path.rpartition("/")[2]
        if re.search(rf"\b{re.escape(name)}\b", script.text):
            lines += [(text, f"{origin}, line {n}") for n, text in enumerate(machine.files[path].split("\n"), start=1)]
    for text, place in lines:
        if place and (feature := _kernel_feature_in(text.partition("#")[0])):
            yield feature, place


async def mistakes_in_output(lab: Lab, node: Node) -> str:
    """The lines that tell of a mistake, in the standard output of a startup that was traced."""
    pattern = f"^% |: (command )?not found$|{_KERNEL_LACKS.pattern}"
    return await output_of(lab, node, "grep", "-aE", "-m", "20", pattern, _OUTPUT)


def failures(machine: Machine, stderr: str) -> Iterator[str]:
    """Yield a notice for each startup command that failed, with the file and line that it came from.

    Raises Unsupported if the kernel lacks what a command needs, and BadInput if the lab would run without a part of its
    design: a line that FRR rejected, a program that the image lacks, or a service that didn't start.
    """
    script = script_of(machine)

    def line(number: str) -> tuple[str, str]:
        return script.lines[min(int(number), len(script.lines)) - 1]

    _refuse_rejected_lines(machine, stderr)
    _refuse_missing_programs(machine, stderr)
    *failed, rest = re.split(r"\x1e(\d+)\n", stderr)
    for message, number in zip(failed[::2], failed[1::2], strict=True):
        command, place = line(number)
        if machine.must_start_cleanly:  # its scripts are traced, so the last command in the trace is what failed
            command, place = (message := message.rpartition("\n+ ")[2]), place.partition(", line")[0]
        if place and _KERNEL_LACKS.search(message) and (feature := _kernel_feature_in(command)):
            raise _lacking(feature, place)
        if place and "IPv6 is disabled" in message and not machine.ipv6:
            raise BadInput(f"{place} needs IPv6, which is off by default; add `{machine.name}[ipv6]=true` to lab.conf")
        if place and (machine.must_start_cleanly or _DID_NOT_START.search(message) or "wg-quick" in command):
            raise BadInput(f"{place} failed, so the lab isn't as it was designed: {one_line(message, 300)}")
        if place:
            yield f"{place} failed: {one_line(_BY_THE_SHELL.sub('', message), 200) or 'it gave no error message'}"
    if _KERNEL_LACKS.search(stderr) and not machine.must_start_cleanly:  # in a script that went on regardless
        for feature, place in kernel_needs(machine):
            raise _lacking(feature, place)
    if (fatal := _BY_THE_SHELL.search(rest)) and "syntax error" in rest:  # it may show only at the end of the script
        last = next(written for _, written in reversed(script.lines) if written)
        mistake = _BY_THE_SHELL.sub("", one_line(rest[fatal.end() :]))
        raise BadInput(f"{line(fatal[1])[1] or last} can't be run: {mistake}")


def _lacking(feature: str, place: str) -> Unsupported:
    return Unsupported(
        f"{place} needs {feature}, which this machine's kernel lacks or hasn't loaded; "
        "load it with modprobe, or run the lab on another machine"
    )


def _refuse_rejected_lines(machine: Machine, stderr: str) -> None:
    has_ospf_by_interface = any("ip ospf area " in content for content in machine.files.values())
    for rejected in _FRR_REJECTS.findall(stderr):
        if not (has_ospf_by_interface and _REDUNDANT.match(rejected)):
            raise BadInput(
                f"{_place_of(machine, rejected)}: FRR rejects `{one_line(rejected)}`, and would run "
                "without it; write it as FRR 10 takes it, or remove it"
            )


def _refuse_missing_programs(machine: Machine, stderr: str) -> None:
    for name in ("".join(groups) for groups in _MISSING.findall(stderr)):
        uses = [(text, place) for text, place in script_of(machine).lines if place and name in text]
        is_optional = uses and all("||" in text.partition(name)[2] for text, _ in uses)
        if not (_INCIDENTAL.fullmatch(name) or is_optional):
            place = uses[0][1] if uses else f"the startup of {machine.name}"
            raise BadInput(
                f"{place} runs {name}, which netdrill's node image doesn't "
                "have; do its work with a program that the image has, or remove the line"
            )


def _place_of(machine: Machine, command: str) -> str:
    """The user's file and line that a line of FRR's configuration came from."""
    for path, origin in machine.origins.items():
        for number, text in enumerate(machine.files[path].split("\n"), start=1):
            if path.endswith(".conf") and text.split() == command.split():
                return f"{origin}, line {number}"
    given = (place for text, place in script_of(machine).lines if place and command.strip() in text)
    return next(given, f"the configuration of {machine.name}")
