"""Reading a YAML case file. All of it is checked before any lab boots, and errors name the line."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import yaml

from netdrill.benchmark import cases
from netdrill.core.case import Case, Problem
from netdrill.core.errors import BadInput, unknown
from netdrill.core.store.records import Suite
from netdrill.core.text import decode

SIZE_LIMIT = 16 << 20
_ROW_KEYS = ("scenario", "topo_size", "problem", "inject", "seed")
_NULL, _MERGE = "tag:yaml.org,2002:null", "tag:yaml.org,2002:merge"


class _Mistake(Exception):
    def __init__(self, node: yaml.Node, message: str) -> None:
        super().__init__(f"line {node.start_mark.line + 1}: {message}")


def read_cases(path: Path, seed: int | None = None) -> list[Case]:
    return read_suite(path, seed)[1]


def read_suite(path: Path, seed: int | None = None) -> tuple[Suite, list[Case]]:
    """Any case file is a suite, named after itself unless it says otherwise. `seed` stands in for its own."""
    try:
        document = _document(path)
        top = {} if isinstance(document, yaml.SequenceNode) else _mapping(document, "the file")
        batch = _cases(top.get("cases", document), _seed(top, 0) if seed is None else seed)
        name, version = (_text(top.get(key), key)[:80] for key in ("suite", "version"))
        return Suite(name or path.stem, version or None, cases.digest(batch)), batch
    except _Mistake as mistake:
        raise BadInput(f"{path}, {mistake}") from None
    except RecursionError:
        raise BadInput(f"{path} is nested too deeply to be a case file") from None


def _document(path: Path) -> yaml.Node:
    """The file as nodes, not as values: scalars stay as they were typed, and aliases are never expanded."""
    try:
        with path.open("rb") as file:
            data = file.read(SIZE_LIMIT + 1)
    except OSError as error:
        raise BadInput(f"can't read {path}: {error.strerror}") from error
    if len(data) > SIZE_LIMIT:
        raise BadInput(f"{path} is larger than a case file may be, {SIZE_LIMIT >> 20} MiB")
    text = decode(data).rstrip("\x1a").replace("\xa0", " ")  # as DOS ends a file; as a web page indents one
    try:
        documents = [node for node in yaml.compose_all(text, yaml.SafeLoader) if node.tag != _NULL]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        hint = "; indent with spaces, not tabs" if "'\\t'" in str(error.problem) else ""
        raise BadInput(f"{path}, line {line}: not valid YAML: {error.problem}{hint}") from None
    except yaml.YAMLError as error:
        raise BadInput(f"{path} is not a YAML text file: {str(error).splitlines()[0]}") from None
    if not documents:
        raise BadInput(f"{path} is empty; it should have a `cases:` list")
    if len(documents) > 1:
        raise _Mistake(documents[1], "a second YAML document begins here; put all cases in one list")
    document: yaml.Node = documents[0]
    return document


def _cases(rows: yaml.Node, seed: int) -> list[Case]:
    if not isinstance(rows, yaml.SequenceNode) or not rows.value:
        raise _Mistake(rows, "there should be a `cases:` list, with at least one case")
    return [_case(row, seed) for row in rows.value]


def _case(node: yaml.Node, seed: int) -> Case:
    row = _mapping(node, "a case")
    for key in row.keys() - _ROW_KEYS:  # NIKA's later files have more keys; only a near miss is a mistake
        error = unknown("key", key, (known for known in _ROW_KEYS if known not in row))
        if "did you mean" in str(error):
            raise _Mistake(row[key], str(error))
    scenario, problem, size = (_text(row.get(key), key) for key in ("scenario", "problem", "topo_size"))
    if not scenario or not problem:
        raise _Mistake(node, f"this case has no `{'problem' if scenario else 'scenario'}`")
    given = _mapping(row["inject"], "`inject`") if "inject" in row else {}
    inject = {key: _text(value, f"inject.{key}") for key, value in given.items()}
    for key in (key for key, text in inject.items() if not text):
        raise _Mistake(given[key], f"inject.{key} has no value; give one, or remove the line to leave it to the seed")
    if problem == cases.HEALTHY and inject:
        raise _Mistake(row["inject"], "a healthy case has nothing to inject")
    case = Case(scenario, None if size in ("", "-") else size.lower(), seed=_seed(row, seed))
    with _at(row["scenario"], "scenario"):
        case = cases.without_needless_size(case)
    with _at(row.get("topo_size", node), "topo_size"):
        cases.validate(case)
    if problem != cases.HEALTHY:
        with _at(row["problem"], "problem"):
            cases.validate(replace(case, problems=(Problem(problem),)))
        case = replace(case, problems=(Problem(problem, inject),))
        with _at(row.get("inject", node), "inject"):
            cases.validate(case)
    return case


@contextlib.contextmanager
def _at(node: yaml.Node, field: str) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise _Mistake(node, f"{field}: {error}") from None


def _mapping(node: yaml.Node, what: str, merging: set[int] | None = None) -> dict[str, yaml.Node]:
    if node.tag == _NULL:
        return {}
    if not isinstance(node, yaml.MappingNode):
        raise _Mistake(node, f"{what} should be a mapping of `key: value` lines")
    merging = set() if merging is None else merging
    own: dict[str, yaml.Node] = {}
    inherited: dict[str, yaml.Node] = {}
    for key, value in node.value:
        if key.tag == _MERGE:
            for base in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                if id(base) not in merging:  # merging one twice adds nothing, and could take for ever
                    merging.add(id(base))
                    inherited = _mapping(base, "what `<<` merges", merging) | inherited
        elif (name := _text(key, "a key")) in own:
            raise _Mistake(key, f"`{name}` is given twice; is a `-` missing before a new case?")
        else:
            own[name] = value
    return inherited | own


def _text(node: yaml.Node | None, field: str) -> str:
    if node is None or node.tag == _NULL:
        return ""
    if not isinstance(node, yaml.ScalarNode):
        raise _Mistake(node, f"{field} should be a single value")
    return str(node.value).strip()


def _seed(mapping: dict[str, yaml.Node], default: int) -> int:
    text = _text(mapping.get("seed"), "seed")
    try:
        return int(text) if text else default
    except ValueError:
        raise _Mistake(mapping["seed"], f"seed should be a whole number, not {text[:40]!r}") from None
