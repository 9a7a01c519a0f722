"""Reading a drill file as a case. Everything that can be checked without a running lab is, with its line."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import yaml

from netdrill.benchmark import cases
from netdrill.benchmark.cases.drill_fault import DrillProblem
from netdrill.benchmark.cases.drill_format import Answer, DrillFile, Evidence, Step
from netdrill.core import registry
from netdrill.core.attempts.sandbox import answer_files
from netdrill.core.case import Case, locate
from netdrill.core.errors import unknown
from netdrill.core.network import Network
from netdrill.core.production import Realism
from netdrill.core.realism.draw import with_realism
from netdrill.core.system.files import typed_path
from netdrill.core.system.text import read_user_file
from netdrill.core.system.yaml_models import StrictModel, validated
from netdrill.core.system.yaml_nodes import Mistake, at, mapping, reading, runs_into_comment, within

COURSE = Path(__file__).parents[1] / "drills/course"  # the drills that ship with netdrill
SIZE_LIMIT = 1 << 20

_PARTS: dict[str, type[StrictModel]] = {"change": Step, "answer": Answer, "evidence": Evidence}


@dataclass(frozen=True)
class Drill:
    """A drill file that has been read."""

    name: str
    title: str
    case: Case


def course() -> dict[str, Path]:
    """The shipped drills by name, from easy to hard."""
    return {path.stem: path for path in sorted(COURSE.glob("*.yaml"))}


def is_drill(document: yaml.Node) -> bool:
    """Whether a YAML document is meant as a drill, and not as a lab or a list of cases."""
    keys = mapping(document, "the file").keys() if isinstance(document, yaml.MappingNode) else set[str]()
    return bool(keys & {"lab", "change"}) and not keys & {"cases", "routers", "topology"}


def find_drill(name: str) -> Path | None:
    """The file of a shipped drill's name, or the file at this path if it is a drill. None for anything else."""
    if not os.path.isfile(path := typed_path(name)):
        return course().get(name)
    if path.suffix.lower() not in (".yaml", ".yml"):
        return None
    with reading(path, read_user_file(path, 16 * SIZE_LIMIT, "a lab or a drill"), "a lab or a drill") as document:
        return path if is_drill(document) else None


def read_drill(path: Path, realism: Realism | None = None) -> Drill:
    """Read a drill file. `realism` overrides its own."""
    answer_files.remember([path])
    with reading(path, read_user_file(path, SIZE_LIMIT, "a drill"), "`lab:`, `change:` and `answer:`") as document:
        drill = validated(DrillFile, document, _PARTS)
        for node in filter(runs_into_comment, _scalars(document)):
            raise Mistake(node, "the ` #` starts a comment, and cuts this text short; put the text in quotes")
        if registry.file_in(drill.lab):  # loading it would run its code on this machine
            raise Mistake(within(document, "lab"), "a drill's lab can't be a Python file; give a name, or a lab's path")
        case = Case(locate(drill.lab, path.parent.resolve()), drill.size, seed=drill.seed, repair=True)
        with at(within(document, "lab"), "lab"):
            case = cases.without_needless_size(replace(case, realism=realism or drill.realism))
        with at(within(document, "size"), "size"):
            network = with_realism(cases.network_of(case.scenario, case.size), case.realism, case.seed)
        _check_names(drill, network, document)
        _check_edits(drill, network, document)
        with at(within(document, "ticket"), "ticket"):
            ticket = cases.ticket_for(faulty=True, text=drill.ticket)
    return Drill(path.stem, drill.title, replace(case, problems=(DrillProblem.of(drill),), ticket=ticket))


def _scalars(node: yaml.Node) -> Iterator[yaml.Node]:
    if isinstance(node, yaml.ScalarNode):
        yield node
    else:
        for child in node.value if isinstance(node, yaml.SequenceNode) else (value for _, value in node.value):
            yield from _scalars(child)


def _check_names(drill: DrillFile, network: Network, document: yaml.Node) -> None:
    """Check that every node and cause exists."""
    places: list[tuple[tuple[str | int, ...], list[str]]] = [
        *((("change", number, "node"), [step.node]) for number, step in enumerate(drill.change)),
        *((("answer", "or_devices", number), names) for number, names in enumerate(drill.answer.or_devices)),
        (("answer", "devices"), drill.answer.devices),
        (("evidence", "node"), [drill.evidence.node] if drill.evidence else []),
    ]
    for place, names in places:
        for number, name in enumerate(names):
            with at(within(document, *place, number), str(place[0])):
                network.node(name)
    for number, cause in enumerate(drill.answer.causes):
        if cause not in (known := registry.names("fault")):
            raise Mistake(within(document, "answer", "causes", number), str(unknown("cause", cause, known)))


def _check_edits(drill: DrillFile, network: Network, document: yaml.Node) -> None:
    """Check that each edit fits its file, as the edits before it have left that."""
    texts: dict[tuple[str, str], str] = {}
    for number, step in ((number, step) for number, step in enumerate(drill.change) if step.file):
        if step.file not in (files := network.node(step.node).files):
            own = (path for path in files if not path.startswith("/etc/init.d/"))
            raise Mistake(within(document, "change", number, "file"), str(unknown("file", step.file, own, step.node)))
        with at(within(document, "change", number, "replace"), "replace"):
            texts[step.node, step.file] = step.edited(texts.get((step.node, step.file), files[step.file]))
