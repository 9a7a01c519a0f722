"""The commands of simple_switch_CLI. Each public method is a command, and its parameters are the command's words."""

import inspect
from collections.abc import Iterable, Sequence
from typing import TypeVar

from . import notation
from .notation import number
from .objects import Action, Counter, Refused, Register, Table
from .pipeline import Pipeline
from .ports import Ports

_Named = TypeVar("_Named", Action, Counter, Register, Table)


def execute(commands: "Commands", line: str) -> str:
    if not (words := line.split()) or words[0].startswith("#"):
        return ""
    if words[0].startswith("_") or not (command := getattr(commands, words[0], None)):
        return f"*** Unknown syntax: {line.strip()}"
    try:
        inspect.signature(command).bind(*words[1:])
    except TypeError:
        return f"Error: the form is {_usage(commands, words[0])}"
    try:
        return command(*words[1:]) or ""
    except Refused as error:
        return str(error)


class Commands:
    def __init__(self, pipeline: Pipeline, ports: Ports) -> None:
        self._pipeline, self._ports = pipeline, ports

    def help(self) -> str:
        return "\n".join(_usage(self, name) for name in vars(Commands) if not name.startswith("_"))

    def show_tables(self) -> str:
        return "\n".join(sorted(map(notation.summary, self._pipeline.tables)))

    def table_dump(self, table: str) -> str:
        return "\n".join(notation.dump(self._table(table)))

    def table_num_entries(self, table: str) -> str:
        return str(len(self._table(table).entries))

    def table_add(self, table: str, action: str, *keys_then_arrow_then_data: str) -> str:
        found, words = self._table(table), list(keys_then_arrow_then_data)
        priority = number(words.pop()) if found.takes_priority and words else 0
        arrow = words.index("=>") if "=>" in words else len(words)
        if not found.keys or arrow != len(found.keys):
            raise Refused(f"Error: Table {table} needs {len(found.keys)} key fields")
        matches = tuple(map(notation.match, words[:arrow], found.keys))
        handle = found.add(matches, *_call(found, action, words[arrow:]), priority)
        return f"Entry has been added with handle {handle}"

    def table_modify(self, table: str, action: str, handle: str, *data: str) -> str:
        (found := self._table(table)).modify(number(handle), *_call(found, action, data))
        return f"Modifying entry {handle} for table {table}"

    def table_delete(self, table: str, handle: str) -> str:
        self._table(table).delete(number(handle))
        return f"Deleting entry {handle} from {table}"

    def table_clear(self, table: str) -> None:
        for handle in list((found := self._table(table)).entries):
            found.delete(handle)

    def table_set_default(self, table: str, action: str, *data: str) -> str:
        (found := self._table(table)).set_default(*_call(found, action, data))
        return f"Setting default action of {table}"

    def counter_read(self, counter: str, index: str) -> str:
        found = _named("counter", counter, self._pipeline.counters)
        octets, packets = found.cells.get(_index("counter", index, found.size), (0, 0))
        return f"{counter}[{index}]= ({octets} bytes, {packets} packets)"

    def counter_reset(self, counter: str) -> None:
        _named("counter", counter, self._pipeline.counters).cells.clear()

    def register_read(self, register: str, index: str = "") -> str:
        found = self._register(register)
        if index:
            return f"{register}[{index}]= {found.read(_index('register', index, found.size))}"
        return f"{register}= {', '.join(str(found.read(n)) for n in range(found.size))}"

    def register_write(self, register: str, index: str, value: str) -> None:
        (found := self._register(register)).write(_index("register", index, found.size), number(value, found.width))

    def register_reset(self, register: str) -> None:
        self._register(register).cells.clear()

    def mirroring_add(self, session: str, port: str) -> None:
        self._pipeline.mirrors[number(session)] = number(port, 9)

    def mirroring_delete(self, session: str) -> None:
        self._pipeline.mirrors.pop(number(session), None)

    def mc_mgrp_create(self, group: str) -> str:
        self._pipeline.groups.setdefault(number(group, 16), [])
        return f"Creating multicast group {group}"

    def mc_mgrp_destroy(self, group: str) -> str:
        self._pipeline.groups.pop(number(group, 16), None)
        return f"Destroying multicast group {group}"

    def mc_node_create(self, rid: str, *ports: str) -> str:
        self._pipeline.nodes.append((number(rid, 16), [number(port, 9) for port in ports]))
        return f"node was created with handle {len(self._pipeline.nodes) - 1}"

    def mc_node_associate(self, group: str, node: str) -> str:
        members = self._pipeline.groups.get(number(group, 16))
        if members is None or number(node) in members or number(node) >= len(self._pipeline.nodes):
            raise Refused("Invalid PRE operation (no such group or node, or the node is in the group)")
        members.append(number(node))
        return f"Associating node {node} to multicast group {group}"

    def show_ports(self) -> str:
        return "\n".join(
            f"{port:^10}{name}" for port, name in [("port #", "iface name"), *sorted(self._ports.names.items())]
        )

    def port_add(self, interface: str, port: str) -> None:
        self._ports.add(number(port, 9), interface)

    def port_remove(self, port: str) -> None:
        self._ports.remove(number(port, 9))

    def _table(self, name: str) -> Table:
        return _named("table", name, self._pipeline.tables)

    def _register(self, name: str) -> Register:
        return _named("register", name, self._pipeline.registers)


def _named(kind: str, name: str, objects: Iterable[_Named]) -> _Named:
    """Find an object by its full name, or by a dotted suffix that no other object has."""
    found = [thing for thing in objects if f".{thing.name}".endswith(f".{name}")]
    if len(found := [thing for thing in found if thing.name == name] or found) != 1:
        raise Refused(f"Error: Invalid {kind} name ({name})")
    return found[0]


def _call(table: Table, name: str, words: Sequence[str]) -> tuple[Action, list[int]]:
    action = _named("action", name, table.actions)
    if len(data := [word for word in words if word != "=>"]) != len(action.widths):
        raise Refused(f"Error: Action {name} needs {len(action.widths)} parameters")
    return action, list(map(number, data, action.widths))


def _index(kind: str, word: str, size: int) -> int:
    if (index := number(word)) >= size:
        raise Refused(f"Invalid {kind} operation (INVALID_INDEX)")
    return index


def _usage(commands: Commands, name: str) -> str:
    parameters = inspect.signature(getattr(commands, name)).parameters.values()
    return " ".join(
        [name, *(f"<{p.name.replace('_', ' ')}>" + "..." * (p.kind is p.VAR_POSITIONAL) for p in parameters)]
    )
