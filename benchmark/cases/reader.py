"""Reading case files: netdrill's and NIKA's YAML, drills, and FaulT-Bench's text. All is checked before a boot."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path
from typing import TypeVar

import yaml

from netdrill.benchmark import cases
from netdrill.benchmark.cases import faultbench, nika_rows
from netdrill.benchmark.cases.drill_file import find_drill, is_drill, read_drill
from netdrill.benchmark.cases.nika import problems_from, read_problem
from netdrill.core import registry
from netdrill.core.attempts.causes import files_named_by
from netdrill.core.attempts.sandbox import answer_files
from netdrill.core.case import Case, Problem, locate
from netdrill.core.errors import BadInput, closest, unknown
from netdrill.core.fault import load_fault
from netdrill.core.production import Realism, realism_named
from netdrill.core.shape import shape_named
from netdrill.core.sight import Sight, sight_named
from netdrill.core.store.records import Suite
from netdrill.core.system.text import read_user_file
from netdrill.core.system.yaml_nodes import (
    Mistake,
    at,
    boolean_of,
    mapping,
    reading,
    runs_into_comment,
    sequence,
    text_of,
)
from netdrill.core.ticket import Ticket

T = TypeVar("T")

SIZE_LIMIT = 16 << 20
_TOP_KEYS = ("cases", "causes", "realism", "repair", "seed", "sight", "suite", "version")
_ROW_KEYS = (
    "scenario",
    "topo_size",
    "problem",
    "problems",
    "inject",
    "realism",
    "seed",
    "shape",
    "sight",
    "split",
    "ticket",
)
_TICKET_KEYS = ("kind", "persona", "text", "decoy", "story")


@dataclass(frozen=True)
class _Defaults:
    """What a file gives each of its cases."""

    home: Path  # the folder that a lab's path is relative to
    seed: int
    realism: Realism
    sight: Sight


def read_suite(
    path: Path, seed: int | None = None, labs: Path | None = None, realism: Realism | None = None
) -> tuple[Suite, list[Case]]:
    """Read a case file or a folder of them as a suite, which is named after the path unless it gives a name.

    `seed` overrides the file's seed, and `realism` that of every case. `labs` is a folder of Kathará labs for the
    topologies of FaulT-Bench's files.
    """
    if labs and not labs.is_dir():
        raise BadInput(f"--labs should be a folder of Kathará labs, and {labs} is no folder")
    if path.is_dir():
        texts = sorted(p for p in path.rglob("*.[tT][xX][tT]") if p.is_file() and not p.name.startswith("."))
        batch = [_scenario(file, text, labs, realism) for file in texts if faultbench.is_scenario(text := _read(file))]
        drills = filter(None, (find_drill(str(p)) for p in sorted(path.iterdir()) if not p.name.startswith(".")))
        if not (batch := batch or [read_drill(file, realism).case for file in drills]):
            raise BadInput(f"{path} is a folder with no drill or FaulT-Bench .txt file in it; name a case file itself")
        return Suite(path.resolve().name, None, cases.digest(batch)), batch
    text = _read(path)
    if path.suffix.lower() not in (".yaml", ".yml") and faultbench.is_scenario(text):
        batch = [_scenario(path, text, labs, realism)]
        return Suite(path.stem, None, cases.digest(batch)), batch
    answer_files.remember([path])
    with reading(path, text, "a `cases:` list") as document:
        if is_drill(document):
            batch = [read_drill(path, realism).case]
            return Suite(path.stem, None, cases.digest(batch)), batch
        top = {} if isinstance(document, yaml.SequenceNode) else mapping(document, "the file")
        for key in top.keys() - _TOP_KEYS:
            if "cases" in top and get_close_matches(key.lower(), set(_TOP_KEYS) - top.keys(), cutoff=0.8):
                raise Mistake(top[key], str(unknown("key", key, _TOP_KEYS)))
        named = _named(top, "realism", realism_named) or "clean", _named(top, "sight", sight_named) or "full"
        defaults = _Defaults(path.parent.resolve(), _seed(top, 0) if seed is None else seed, *named)
        rows = top.get("cases", document)
        if isinstance(rows, yaml.SequenceNode) and nika_rows.is_of_0_2(rows.value):
            batch = nika_rows.read_rows(rows.value, defaults.seed)
            batch = [cases.with_realism_and_ticket(case, realism or defaults.realism) for case in batch]
            return Suite(path.stem, None, cases.digest(batch)), batch
        batch = _cases(rows, defaults, realism)
        # Every case offers these files' faults. Otherwise a fault would be offered only where it is the answer.
        files = files_named_by(batch)
        causes = _causes(top["causes"], batch) if "causes" in top else None
        repair = boolean_of(top.get("repair"), "repair")
        batch = [replace(case, fault_files=files, causes=causes, repair=repair) for case in batch]
        name, version = (text_of(top.get(key), key)[:80] for key in ("suite", "version"))
        return Suite(name or path.stem, version or None, cases.digest(batch)), batch


def _causes(node: yaml.Node, batch: list[Case]) -> tuple[str, ...]:
    """A suite's own list of the installed faults to offer, which keeps a later fault from making it harder."""
    installed = registry.names("fault")
    names = {text_of(item, "causes") for item in sequence(node, "`causes`")}
    for name in sorted(names.difference(installed)):
        raise Mistake(node, str(unknown("fault", name, installed)))
    injected = {problem.name for case in batch for problem in case.problems}.intersection(installed)
    for name in sorted(injected - names):
        raise Mistake(node, f"`causes` lacks {name}, which one of the cases injects")
    return tuple(sorted(names))


def _read(path: Path) -> str:
    return read_user_file(path, SIZE_LIMIT, "a case file")


def _scenario(path: Path, text: str, labs: Path | None, realism: Realism | None) -> Case:
    answer_files.remember([path])
    try:
        return replace(faultbench.read_case(text, labs), realism=realism or "clean")
    except faultbench.BadLine as error:
        raise BadInput(f"{path}, {error}") from None
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


def _cases(rows: yaml.Node, defaults: _Defaults, realism: Realism | None) -> list[Case]:
    if not isinstance(rows, yaml.SequenceNode) or not rows.value:
        raise Mistake(rows, "there should be a `cases:` list, with at least one case")
    return [_case(row, defaults, realism) for row in rows.value]


def _case(node: yaml.Node, defaults: _Defaults, realism: Realism | None) -> Case:
    row = mapping(node, "a case")
    taken = {*row, *(("problem", "problems") if row.keys() & {"problem", "problems"} else ())}
    for key in row.keys() - _ROW_KEYS:  # other tools may add keys, so only a likely typo is an error
        if key in ("kind", "persona", "text", "symptoms"):
            raise Mistake(row[key], f"`{key}` belongs under `ticket`, as in `ticket: {{{key}: …}}`")
        if key in ("causes", "repair"):
            raise Mistake(row[key], f"`{key}` belongs at the top of the file, since it is the same for every case")
        if closest(key, unused := [known for known in _ROW_KEYS if known not in taken]):
            raise Mistake(row[key], str(unknown("key", key, unused)))
    scenario, size = (text_of(row.get(key), key) for key in ("scenario", "topo_size"))
    if not scenario:
        raise Mistake(node, "this case has no `scenario`")
    seed, own_realism = _seed(row, defaults.seed), _named(row, "realism", realism_named) or defaults.realism
    case = Case(locate(scenario, defaults.home), None if size in ("", "-") else size.lower(), seed=seed)
    case = replace(
        case,
        sight=_named(row, "sight", sight_named) or defaults.sight,
        shape=_named(row, "shape", shape_named),
        split=_named(row, "split", str.lower),
    )
    with at(row["scenario"], "scenario"):
        case = cases.without_needless_size(case)
    with at(row.get("topo_size", node), "topo_size"):
        cases.validate(case)
    case = replace(case, problems=_several(node, row, case) if "problems" in row else _one(node, row, case))
    for problem in case.problems:
        for key in row.keys() & load_fault(problem.name).model_fields.keys():
            raise Mistake(row[key], f"`{key}` belongs under `inject`, as in `inject: {{{key}: …}}`")
    case = cases.with_realism_and_ticket(case, realism or own_realism)
    return replace(case, ticket=_ticket(row["ticket"], case)) if "ticket" in row else case


def _one(node: yaml.Node, row: dict[str, yaml.Node], case: Case) -> tuple[Problem, ...]:
    if not (name := text_of(row.get("problem"), "problem")):
        raise Mistake(node, "this case has no `problem`")
    inject = _parameters(row)
    if name == cases.HEALTHY:
        if inject:
            raise Mistake(row["inject"], "a healthy case has nothing to inject")
        return ()
    return (_checked(read_problem(name, inject), case, row["problem"], row.get("inject", node)),)


def _several(node: yaml.Node, row: dict[str, yaml.Node], case: Case) -> tuple[Problem, ...]:
    """Read a `problems` list, whose entries are fault ids or have their own `problem` and `inject`.

    The row's own `inject` takes keys as `--set` does.
    """
    listed = row["problems"]
    if "problem" in row:
        raise Mistake(listed, "give `problem` or `problems`, not both")
    if not isinstance(listed, yaml.SequenceNode) or not listed.value:
        raise Mistake(listed, f"`problems` should be a list of faults; for none, write `problem: {cases.HEALTHY}`")
    entries = [mapping(e, "a problem") if isinstance(e, yaml.MappingNode) else {"problem": e} for e in listed.value]
    for entry in entries:
        for key in entry.keys() - {"problem", "inject"}:
            raise Mistake(entry[key], str(unknown("key", key, ("problem", "inject"), "a problem")))
    if not all(names := [text_of(entry.get("problem"), "problem") for entry in entries]):
        raise Mistake(listed, "each of `problems` needs a fault's id")
    if cases.HEALTHY in names:
        raise Mistake(listed, f"`problems` lists faults; for none, write `problem: {cases.HEALTHY}`")
    with at(row.get("inject", node), "inject"):
        shared = {problem.name: problem.given for problem in problems_from(names, _parameters(row))}
    return tuple(
        _checked(
            read_problem(name, {**shared[name], **_parameters(entry)}),
            case,
            entry["problem"],
            (row | entry).get("inject", node),
        )
        for name, entry in zip(names, entries, strict=True)
    )


def _parameters(owner: dict[str, yaml.Node]) -> dict[str, str]:
    given = mapping(owner["inject"], "`inject`") if "inject" in owner else {}
    inject = {key: text_of(value, f"inject.{key}") for key, value in given.items()}
    for key in (key for key, text in inject.items() if not text):
        raise Mistake(given[key], f"inject.{key} has no value; give one, or remove the line to leave it to the seed")
    return inject


def _checked(problem: Problem, case: Case, name: yaml.Node, inject: yaml.Node) -> Problem:
    with at(name, "problem"):
        if load_fault(problem.name).has_default_target:
            cases.validate(replace(case, problems=(Problem(problem.name),)))
    with at(inject, "inject"):
        cases.validate(replace(case, problems=(problem,)))
    return problem


def _ticket(node: yaml.Node, case: Case) -> Ticket | None:
    """Read a case's ticket, which is a mapping, or a single word that gives its kind."""
    if isinstance(node, yaml.ScalarNode) and not text_of(node, "ticket"):
        return None
    given = {"kind": node} if isinstance(node, yaml.ScalarNode) else mapping(node, "`ticket`")
    for key in given.keys() - {*_TICKET_KEYS, "symptoms"}:
        raise Mistake(given[key], str(unknown("key", key, (*_TICKET_KEYS, "symptoms"), "a ticket")))
    kind, persona, text, decoy, story = (text_of(given.get(key), f"ticket.{key}") for key in _TICKET_KEYS)
    if kind.lower() == "none" and not (persona or text):
        return None
    if " " in kind:
        raise Mistake(given["kind"], "this should be a kind of ticket; for your own words, write `ticket: {text: …}`")
    if text and runs_into_comment(given["text"]):
        raise Mistake(given["text"], "YAML takes the rest of ticket.text, from its #, for a comment; quote the text")
    if decoy and not cases.lab_is_missing(case):
        with at(given["decoy"], "ticket.decoy"):
            cases.network_of(case.scenario, case.size).node(decoy)
    if "text" in given and not text:
        raise Mistake(given["text"], "ticket.text is empty; quote a text that starts with #, or remove the line")
    with at(given.get("persona", node), "ticket.persona"):
        cases.persona_named(persona or "standard")
    with at(given.get("kind", node), "ticket"):
        ticket = cases.ticket_for(bool(case.problems), kind, persona, text)
    return replace(ticket, decoy=decoy or None, story=story or None, symptoms=_symptoms(given.get("symptoms"), case))


def _symptoms(node: yaml.Node | None, case: Case) -> tuple[str, ...]:
    if node is None or (isinstance(node, yaml.ScalarNode) and not text_of(node, "ticket.symptoms")):
        return ()
    if not isinstance(node, yaml.SequenceNode) or not case.problems:
        raise Mistake(node, "ticket.symptoms should be a list of the checks that the case's faults break")
    names = tuple(text_of(item, "ticket.symptoms") for item in node.value)
    if cases.lab_is_missing(case):
        return names
    # People give a check's text, as `env check` prints it. Generated suites give its id.
    intent = cases.network_of(case.scenario, case.size).intent
    ids = {str(check): check.id for check in intent} | {check.id: check.id for check in intent}
    for name in (name for name in names if name not in ids):
        raise Mistake(node, str(unknown("check", name, ids, case.scenario)))
    return tuple(ids[name] for name in names)


def _named(owner: dict[str, yaml.Node], key: str, parse: Callable[[str], T]) -> T | None:
    """The value of a key that holds one word, or None if the key is missing or empty."""
    if not (text := text_of(owner.get(key), key)):
        return None
    with at(owner[key], key):
        return parse(text)


def _seed(owner: dict[str, yaml.Node], default: int) -> int:
    text = text_of(owner.get("seed"), "seed")
    try:
        return int(text) if text else default
    except ValueError:
        raise Mistake(owner["seed"], f"seed should be a whole number, not {text[:40]!r}") from None
