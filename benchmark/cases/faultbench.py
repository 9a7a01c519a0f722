"""Reading FaulT-Bench's scenario files: header lines, then blocks under `[SECTION]` lines."""

import contextlib
import re
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import takewhile
from pathlib import Path

from netdrill.benchmark import cases
from netdrill.core import registry
from netdrill.core.case import Case, Problem, choose_size
from netdrill.core.change import Change, Run
from netdrill.core.errors import BadInput, unknown
from netdrill.core.fault import Fault, Target
from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.postconditions import SCRIPT, Postcondition
from netdrill.core.rubric import ASSERTS, Axis, Rubric
from netdrill.core.ticket import Kind, Ticket

_SECTION = re.compile(r"\[([A-Z][A-Z0-9-]*)\]")
_SECTIONS = (
    "PROMPT-TO-AGENT", "PRE-CHECK", "INJECTION", "POST-INJECT-CHECK", "GROUND-TRUTH", "FIX", "DIAGNOSTIC-PROCESS",
    "SCORING-AXES", "NIKA-LABEL",
)  # fmt: skip
_CHECK = re.compile(r"(\S+)\s+(\S.*)=>\s*expect\s+(.+)")
_ID_MARKS: dict[str, Kind] = {"-misdirected": "wrong_device", "-misdescribed": "wrong_cause"}
_HEADER = ("Scenario", "Topology", "Fault family", "Ticket style", "Variant-of")
_UNLABELLED = "scripted_fault"

Line = tuple[int, str]  # a line's number and its text


@dataclass(frozen=True, kw_only=True)
class Injection(Problem):
    """A FaulT-Bench injection: a shell script that runs in one node, in place of a built-in fault.

    Its `name` is the root cause that the file labels it with.
    """

    category: str
    action: str
    postconditions: tuple[Postcondition, ...]

    def resolve_target(self, network: Network, seed: int) -> Fault:
        injection = self

        class Scripted(Fault):
            id, category, evidence = injection.name, injection.category, ""
            command: str

            @classmethod
            def targets(cls, network: Network) -> Iterable[Target]:
                return ()

            async def plan(self, lab: Lab, network: Network) -> Change:
                """Run the script, and rely on the postconditions to show that it worked.

                Its exit code is ignored, because `pkill` fails on a process that isn't running.
                """
                script = Run(self.host_name, SCRIPT, f"({self.command}\n) </dev/null >/dev/null 2>&1; true")
                return Change(injection.action, do=(script,), undo=(), postconditions=injection.postconditions)

        return Scripted(**self.inject)

    def name_by_content(self) -> str:
        """Return the label alone, because the script is already one of the parameters."""
        return self.name


class BadLine(BadInput):
    """An error at a known line of a scenario file."""

    def __init__(self, number: int, message: str) -> None:
        super().__init__(f"line {number}: {message}")


def is_scenario(text: str) -> bool:
    """Whether a text looks like a FaulT-Bench scenario file."""
    return bool(re.search(r"^(Scenario:|\[(PROMPT-TO-AGENT|INJECTION)\])", text, re.MULTILINE))


def read_case(text: str, labs: Path | None = None) -> Case:
    """Parse a scenario file into a Case. Raises BadInput, with the line number where there is one.

    If the file's lab isn't available, only the ticket is checked.
    """
    folder = labs and _folder(labs, _fields(_sections(text)[""], _HEADER).get("Topology", (0, ""))[1])
    text = re.sub(r"\b[Aa]pache2?\b", "nginx", text)
    # An earlier NIKA named its PCs `host_N`.
    sections = _sections(text if folder else re.sub(r"\bhost_(?=\d)", "pc_", text))
    header = _fields(sections[""], _HEADER)
    for key in (key for key in ("Scenario", "Topology") if not header.get(key, (0, ""))[1]):
        raise BadInput(f"there is no `{key}:` line before the first section")
    for name in (
        name for name in ("PROMPT-TO-AGENT", "INJECTION", "SCORING-AXES") if not _prose(sections.get(name, []))
    ):
        raise BadInput(f"the section [{name}] is missing or empty")
    name, (line, lab) = header["Scenario"][1], header["Topology"]
    lab = str(folder or lab)
    injection = _fields(sections["INJECTION"], ("device", "action", "cmd", "note"))
    command = injection.get("cmd", (0, ""))[1]
    kind: Kind = next((kind for mark, kind in _ID_MARKS.items() if name.lower().endswith(mark)), "correct")
    style = header.get("Ticket style", (0, "standard"))
    with _at(style[0]):
        persona = cases.persona_named(style[1])
    story = header.get("Variant-of", header["Scenario"])[1]
    with _at(sections["PROMPT-TO-AGENT"][0][0]):
        ticket = cases.checked_ticket(
            Ticket(kind if command else "false_premise", persona, _prose(sections["PROMPT-TO-AGENT"]), story=story)
        )
    label = {
        key: value
        for key, (_, value) in _fields(sections.get("NIKA-LABEL", []), ("nika_label", "nika_category")).items()
    }
    cause = label["nika_label"] if label.get("nika_label") in registry.names("fault") else _UNLABELLED
    if cases.lab_is_missing(Case(lab)):
        return Case(lab, problems=(Problem(cause),) if command else (), ticket=ticket)

    with _at(line):
        network = cases.network_of(lab)
    before, after = (_postconditions(sections.get(name, []), network) for name in ("PRE-CHECK", "POST-INJECT-CHECK"))
    axes = tuple(_axes(sections["SCORING-AXES"], network))
    rubric = Rubric(_prose(sections.get("GROUND-TRUTH", [])), _prose(sections.get("FIX", [])), axes)
    line, device = injection.get("device", (sections["INJECTION"][0][0], "none"))
    with _at(sections["SCORING-AXES"][0][0]):
        _validate_axes(axes, faulty=bool(command) or device.lower() != "none")
    with _at(line):
        if not command:
            if device.lower() != "none":
                raise BadInput(f"the injection on {device} has no `cmd`; a healthy case has `device: none`")
            return Case(lab, choose_size(lab, None), (), 0, ticket, rubric, before + after)
        target = {"host_name": _device(network, device), "command": command}
    action, category = injection.get("action", (0, command))[1], label.get("nika_category", "").lower()
    problem = Injection(cause, target, category=category, action=action, postconditions=after)
    return Case(lab, choose_size(lab, None), (problem,), 0, ticket, rubric, before)


@cache
def _folder(labs: Path, topology: str) -> Path | None:
    """Find the Kathará lab of this name, at any depth under `labs`."""
    # `glob` follows symlinks, and `rglob` doesn't.
    confs = {*labs.resolve().glob("*/lab.conf"), *labs.resolve().rglob("lab.conf")}
    found = (path.parent for path in sorted(confs, key=lambda path: (len(path.parts), path)))
    return next((folder for folder in found if folder.name.lower() == topology.lower()), None)


def _sections(text: str) -> dict[str, list[Line]]:
    """Split a file into its sections by name. The header's lines are under the empty name."""
    sections: dict[str, list[Line]] = {"": []}
    lines = sections[""]
    for number, line in enumerate(text.split("\n"), start=1):
        loosely = re.sub("[_ ]", "-", line.strip().upper())
        if not (heading := _SECTION.fullmatch(loosely if loosely[1:-1] in _SECTIONS else line.rstrip())):
            lines.append((number, line.rstrip()))
            continue
        with _at(number):
            if heading[1] in sections:
                raise BadInput(f"a second {heading[0]} begins here; a file holds one scenario")
            if heading[1] not in _SECTIONS:  # an unknown section may hold a step that the case depends on
                raise unknown("section", heading[1], _SECTIONS)
        lines = sections[heading[1]] = []
    return sections


def _prose(lines: Iterable[Line]) -> str:
    return "\n".join(text for _, text in lines).strip()


def _content_lines(lines: Iterable[Line]) -> list[Line]:
    return [(number, text.strip()) for number, text in lines if text.strip() and text.strip()[0] not in "#("]


def _fields(lines: Iterable[Line], keys: tuple[str, ...]) -> dict[str, Line]:
    """Parse `key: value`, `key: |` and `key: >` fields, each with the lines up to the next key."""
    spelled = {key.lower(): key for key in keys}
    blocks: dict[str, tuple[int, str, list[str]]] = {}
    block: list[str] = []
    for number, text in lines:
        word, colon, value = (part.strip() for part in text.partition(":"))
        if colon and (key := spelled.get(word.lower())):
            if key in blocks:
                raise BadLine(number, f"`{key}` is given twice")
            blocks[key] = (number, value, block := [])
        else:
            block.append(text)
    return {key: (number, _value(first, rest)) for key, (number, first, rest) in blocks.items()}


def _value(first: str, rest: list[str]) -> str:
    """Join a field's lines. If the value starts on the key's own line, only indented lines continue it."""
    if first not in ("", "|", "|-", ">", ">-"):
        return "\n".join([first, *takewhile(lambda text: text[:1].isspace(), rest)])
    body = textwrap.dedent("\n".join(rest)).strip()
    return " ".join(body.split("\n")) if first.startswith(">") else body


def _postconditions(lines: Iterable[Line], network: Network) -> tuple[Postcondition, ...]:
    postconditions = []
    for number, text in _content_lines(lines):
        with _at(number):
            if not (parts := _CHECK.fullmatch(text)):
                raise BadInput("a check should read `DEVICE COMMAND => expect CONDITION`")
            condition = re.sub(r"\s+[#(].*", "", parts[3])  # drop a trailing remark
            postconditions.append(Postcondition(_device(network, parts[1]), parts[2].strip(), condition))
    return tuple(postconditions)


def _axes(lines: Iterable[Line], network: Network) -> Iterator[Axis]:
    for number, text in _content_lines(lines):
        name, _, detail = (part.strip() for part in text.lstrip("-*• ").partition(":"))
        with _at(number):
            if (name := name.lower()).startswith("assert") and name not in ASSERTS:
                raise unknown("assert", name, ASSERTS)
            if name in ("assert-identifies", "assert-not-identifies"):
                detail = _device(network, detail)
        if not name.startswith("reason-"):  # FaulT-Bench doesn't score these axes
            yield Axis(name, detail)


def _validate_axes(axes: tuple[Axis, ...], *, faulty: bool) -> None:
    names = {axis.name for axis in axes}
    if not faulty and "assert-identifies" in names:
        raise BadInput("`assert-identifies` asks for a device, but [INJECTION] has no `cmd`, so nothing is wrong")
    if faulty and ("assert-identifies" not in names or "assert-no-anomaly" in names):
        raise BadInput("a case with an injection needs `assert-identifies: DEVICE`, and no `assert-no-anomaly`")


def _device(network: Network, name: str) -> str:
    return (
        next((node.name for node in network.nodes if node.name.lower() == name.lower()), None)
        or network.node(name).name
    )


@contextlib.contextmanager
def _at(line: int) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise BadLine(line, str(error)) from None
