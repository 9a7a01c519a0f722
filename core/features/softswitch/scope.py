"""The compiler's symbol tables, and the Python module that it is generating."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any

from . import syntax, v1model
from .source import CompileError, Token, outside_subset
from .values import PACKET_IN, PACKET_OUT, Bits, Type, Value, slots_in, stored

_MOST_SLOTS = 20_000


@dataclass
class Enum:
    type: Type
    members: dict[str, Value]


@dataclass
class Routine:
    """An action, or an instance of a control. Its caller copies arguments into its parameters' slots, and out."""

    name: str  # its name in the control plane
    function: str
    parameters: list[tuple[syntax.Parameter, Value]]
    is_action: bool


@dataclass
class Table:
    function: str
    actions: list[Routine]


@dataclass
class Extern:
    kind: str
    name: str
    code: str
    cell: Bits | None = None  # the type of a register's cells
    algorithm: str = ""  # an action selector's hash function
    hash_width: int = 0  # the bits of that hash that it uses


@dataclass
class Template:
    """A parser or control, which is compiled anew for each instance."""

    node: syntax.Parser | syntax.Control
    scope: Scope


Meaning = Value | Type | Enum | Routine | Table | Extern | Template


@dataclass
class Module:
    """The Python code that is being generated, with its state slots and its control-plane objects."""

    lines: list[str] = field(default_factory=list)
    slots: int = v1model.FIRST_FREE
    objects: dict[str, list[dict[str, Any]]] = field(  # what the control plane sees, by BMv2's names for the lists
        default_factory=lambda: {
            kind: [] for kind in ("actions", "tables", "action_profiles", "counter_arrays", "register_arrays")
        }
    )
    _names: int = 0

    def allot(self, type_: Type, at: Token) -> Value:
        if type_ in (PACKET_IN, PACKET_OUT):
            raise outside_subset(at, f"a {type_} other than that of V1Switch's own blocks")
        first, self.slots = self.slots, self.slots + slots_in(type_)
        if self.slots > _MOST_SLOTS:
            raise CompileError(at, f"the program has over {_MOST_SLOTS} fields and variables")
        return stored(type_, str(first))

    def fresh(self, hint: str) -> str:
        self._names += 1
        return f"{hint}_{self._names}"

    def define(self, function: str, body: list[str]) -> str:
        self.lines += [f"def {function}(v):", *indented(body), ""]
        return function

    def publish(self, kind: str, **description: object) -> str:
        """Add an object for the control plane, and return the code by which the program refers to it."""
        self.objects[kind].append(description)
        return f"{kind}[{len(self.objects[kind]) - 1}]"


@dataclass
class Scope:
    module: Module
    names: dict[str, Meaning]
    outer: Scope | None = None
    path: str = ""  # the prefix of control-plane names that are declared here
    place: str = ""  # parser, control or action

    def inner(self, **changes: Any) -> Scope:
        return replace(self, names={}, outer=self, **changes)

    def as_it_stands(self) -> Scope:
        """A snapshot of this scope, which doesn't see later declarations."""
        return replace(self, names=dict(self.names))

    def declare(self, name: Token, meaning: Meaning) -> None:
        if name.text in self.names:
            raise duplicate(name)
        self.names[name.text] = meaning

    def get(self, name: str) -> Meaning | None:
        return self.names[name] if name in self.names else self.outer.get(name) if self.outer else None

    def find(self, name: Token) -> Meaning:
        if (meaning := self.get(name.text)) is None:
            raise unknown(name, f"{name.text}: declaration not found")
        return meaning


def duplicate(name: Token) -> CompileError:
    return CompileError(name, f"duplicate declaration of {name.text}")


def unknown(name: Token, message: str) -> CompileError:
    return outside_subset(name) if name.text in v1model.LEFT_OUT else CompileError(name, message)


def indented(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in lines or ["pass"]]
