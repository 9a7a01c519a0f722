"""Reading YAML as a tree of nodes, so that an error can give its line number."""

import contextlib
import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import yaml
from pydantic import TypeAdapter

from netdrill.core.errors import BadInput

MOST_LEVELS, MOST_VALUES = 64, 2_000_000

_NULL, _MERGE = "tag:yaml.org,2002:null", "tag:yaml.org,2002:merge"
_HINTS = {  # by the character that YAML's error quotes
    "'\\t'": "; indent with spaces, not tabs",
    "'`'": "; remove Markdown's ``` lines, or quote a value that starts with `",
}


class Mistake(Exception):
    """An error at a known line of a YAML file."""

    def __init__(self, node: yaml.Node, message: str) -> None:
        super().__init__(f"line {node.start_mark.line + 1}: {message}")


@contextlib.contextmanager
def reading(path: Path, text: str, should_have: str) -> Iterator[yaml.Node]:
    """Parse a YAML file and yield its root node. Scalars stay as they were typed, and aliases aren't expanded.

    A Mistake that is raised in the block becomes a BadInput that names the file.
    """
    try:
        yield _document(path, text, should_have)
    except Mistake as mistake:
        raise BadInput(f"{path}, {mistake}") from None
    except RecursionError:
        raise BadInput(f"{path} is nested too deeply: the limit is {MOST_LEVELS} levels") from None


def _document(path: Path, text: str, should_have: str) -> yaml.Node:
    try:
        documents = [node for node in yaml.compose_all(text, yaml.SafeLoader) if node.tag != _NULL]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        hint = next((hint for character, hint in _HINTS.items() if character in str(error.problem)), "")
        raise BadInput(f"{path}, line {line}: not valid YAML: {error.problem}{hint}") from None
    except yaml.YAMLError as error:
        raise BadInput(f"{path} is not a YAML text file: {str(error).splitlines()[0]}") from None
    if not documents:
        raise BadInput(f"{path} is empty; it should have {should_have}")
    if len(documents) > 1:
        raise Mistake(documents[1], "a second YAML document begins here; put everything in one")
    document: yaml.Node = documents[0]
    _measure(document, {}, 1)
    return document


def _measure(node: yaml.Node, known: dict[int, tuple[int, int]], depth: int) -> tuple[int, int]:
    """Count a node's values and levels as if every alias were expanded, and raise Mistake if there are too many."""
    if id(node) not in known and depth <= MOST_LEVELS:
        pairs = isinstance(node, yaml.MappingNode)
        children = [] if isinstance(node, yaml.ScalarNode) else [*chain(*node.value)] if pairs else node.value
        sizes = [_measure(child, known, depth + 1) for child in children]
        known[id(node)] = 1 + sum(values for values, _ in sizes), 1 + max((levels for _, levels in sizes), default=0)
    values, levels = known.get(id(node), (1, 1))
    if depth + levels - 1 > MOST_LEVELS:
        raise Mistake(node, f"this is nested too deeply: the limit is {MOST_LEVELS} levels")
    if values > MOST_VALUES:
        raise Mistake(node, f"with its aliases written out, this has over {MOST_VALUES:,} values, which is the limit")
    return values, levels


@contextlib.contextmanager
def at(node: yaml.Node, field: str) -> Iterator[None]:
    """Turn a BadInput that is raised in the block into a Mistake at this node's line."""
    try:
        yield
    except BadInput as error:
        raise Mistake(node, f"{field}: {error}") from None


def mapping(node: yaml.Node, what: str, merging: set[int] | None = None) -> dict[str, yaml.Node]:
    if node.tag == _NULL:
        return {}
    if not isinstance(node, yaml.MappingNode):
        raise Mistake(node, f"{what} should be a mapping of `key: value` lines")
    merging = set() if merging is None else merging
    own: dict[str, yaml.Node] = {}
    inherited: dict[str, yaml.Node] = {}
    for key, value in node.value:
        if key.tag == _MERGE:
            for base in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                if id(base) not in merging:  # merging a mapping twice adds nothing, and could take for ever
                    merging.add(id(base))
                    inherited = mapping(base, "what `<<` merges", merging) | inherited
        elif (name := text_of(key, "a key")) in own:
            raise Mistake(key, f"`{name}` is given twice; is a `-` missing before a new entry of a list?")
        else:
            own[name] = value
    return inherited | own


def sequence(node: yaml.Node | None, what: str) -> list[yaml.Node]:
    if node is None or node.tag == _NULL:
        return []
    if not isinstance(node, yaml.SequenceNode):
        raise Mistake(node, f"{what} should be a list")
    return list(node.value)


def plain(node: yaml.Node) -> object:
    """Convert a node to lists, dicts and strings, for pydantic to validate."""
    if isinstance(node, yaml.MappingNode):
        return {key: plain(value) for key, value in mapping(node, "this").items()}
    if isinstance(node, yaml.SequenceNode):
        return [plain(entry) for entry in node.value]
    return None if node.tag == _NULL else text_of(node, "this")


def within(node: yaml.Node, *path: str | int) -> yaml.Node:
    """The node at a path of keys and indexes, or the deepest node on that path that exists."""
    for step in path:
        if isinstance(node, yaml.MappingNode):
            node = mapping(node, "this").get(str(step), node)
        elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
            node = node.value[step]
    return node


def text_of(node: yaml.Node | None, field: str) -> str:
    if node is None or node.tag == _NULL:
        return ""
    if not isinstance(node, yaml.ScalarNode):
        raise Mistake(node, f"{field} should be a single value")
    return str(node.value).strip()


def boolean_of(node: yaml.Node | None, field: str) -> bool:
    """A value that is true or false. A missing one is false."""
    if node is None or not (text := text_of(node, field)):
        return False
    try:
        return TypeAdapter(bool).validate_python(text)
    except ValueError:
        raise Mistake(node, f"{field}: this should be true or false, not {text[:40]!r}") from None


def runs_into_comment(node: yaml.Node) -> bool:
    """Whether an unquoted value is cut off by an accidental comment, as in `text: Ticket #12 says`."""
    end = node.end_mark
    return not getattr(node, "style", None) and bool(
        re.match(r" #\d", (end.buffer or "")[end.pointer : end.pointer + 3])
    )
