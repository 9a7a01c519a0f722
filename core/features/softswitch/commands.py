"""The commands of simple_switch_CLI. Each public method is a command, and its parameters are the command's words."""

import inspect
import json
from collections.abc import Iterable, Sequence
from typing import TypeVar

from . import notation
from .notation import number
from .objects import Action, Counter, Match, Refused, Register, Table
from .pipeline import Pipeline
from .ports import Ports, Queue
from .profiles import ActionSelector, IndirectTable
from .state import state_of

_Named = TypeVar("_Named", Action, ActionSelector, Counter, Register, Table)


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
        matches, data, priority = _entry(found := self._direct(table), table, keys_then_arrow_then_data)
        handle = found.add(matches, *_call(found, action, data), priority)
        return f"Entry has been added with handle {handle}"

    def table_modify(self, table: str, action: str, handle: str, *data: str) -> str:
        (found := self._direct(table)).modify(number(handle), *_call(found, action, data))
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

    def table_indirect_add(self, table: str, *keys_then_arrow_then_member: str) -> str:
        return self._add_indirect(table, "member", keys_then_arrow_then_member)

    def table_indirect_add_with_group(self, table: str, *keys_then_arrow_then_group: str) -> str:
        return self._add_indirect(table, "group", keys_then_arrow_then_group)

    def table_indirect_modify(self, table: str, handle: str, member: str) -> str:
        self._indirect(table).redirect(number(handle), "member", number(member))
        return f"Modifying entry {handle} for table {table}"

    def table_indirect_modify_with_group(self, table: str, handle: str, group: str) -> str:
        self._indirect(table).redirect(number(handle), "group", number(group))
        return f"Modifying entry {handle} for table {table}"

    def table_indirect_delete(self, table: str, handle: str) -> str:
        self._indirect(table).delete(number(handle))
        return f"Deleting entry {handle} from {table}"

    def table_check_parity(self, table: str) -> str:
        damaged = sorted(self._table(table).damaged)
        return "\n".join(f"Parity error in entry {handle}" for handle in damaged) or "No errors"

    def table_flip_bit(self, table: str, handle: str) -> None:
        self._table(table).damage(number(handle))

    def act_prof_dump(self, selector: str) -> str:
        return "\n".join(notation.dump_selector(self._selector(selector)))

    def act_prof_create_member(self, selector: str, action: str, *data: str) -> str:
        found = self._selector(selector)
        return f"Member has been created with handle {found.create_member(*_call(found, action, data))}"

    def act_prof_modify_member(self, selector: str, action: str, member: str, *data: str) -> None:
        (found := self._selector(selector)).modify_member(number(member), *_call(found, action, data))

    def act_prof_delete_member(self, selector: str, member: str) -> None:
        self._selector(selector).delete_member(number(member))

    def act_prof_create_group(self, selector: str) -> str:
        return f"Group has been created with handle {self._selector(selector).create_group()}"

    def act_prof_delete_group(self, selector: str, group: str) -> None:
        self._selector(selector).delete_group(number(group))

    def act_prof_add_member_to_group(self, selector: str, member: str, group: str) -> None:
        self._selector(selector).join(number(member), number(group))

    def act_prof_remove_member_from_group(self, selector: str, member: str, group: str) -> None:
        self._selector(selector).leave(number(member), number(group))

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

    def set_queue_rate(self, packets_a_second: str, port: str = "") -> None:
        for queue in self._queues(port):
            queue.rate = number(packets_a_second)

    def set_queue_depth(self, packets: str, port: str = "") -> None:
        for queue in self._queues(port):
            queue.depth = number(packets, 16)

    def read_state(self) -> str:
        ports: dict[int, dict[str, object]] = {n: {"interface": name} for n, name in sorted(self._ports.names.items())}
        for port in ports.keys() & self._ports.queues:
            queue = self._ports.queues[port]
            ports[port] |= {"queue_pps": queue.rate, "queue_limit": queue.depth, "queue_drops": queue.dropped}
        return json.dumps({**state_of(self._pipeline), "ports": ports})

    def _queues(self, port: str) -> list[Queue]:
        """The queue of a port, or of every port if none is given."""
        return [self._ports.queues.setdefault(n, Queue()) for n in ([number(port, 9)] if port else self._ports.names)]

    def _add_indirect(self, table: str, kind: str, words: Sequence[str]) -> str:
        matches, data, priority = _entry(found := self._indirect(table), table, words)
        if len(data) != 1:
            raise Refused(f"Error: an entry of {table} needs one {kind} handle")
        return f"Entry has been added with handle {found.add_indirect(matches, kind, number(data[0]), priority)}"

    def _direct(self, name: str) -> Table:
        if isinstance(found := self._table(name), IndirectTable):
            raise Refused("Invalid table operation (WRONG_TABLE_TYPE)")
        return found

    def _indirect(self, name: str) -> IndirectTable:
        if not isinstance(found := self._table(name), IndirectTable):
            raise Refused("Invalid table operation (WRONG_TABLE_TYPE)")
        return found

    def _selector(self, name: str) -> ActionSelector:
        return _named("action profile", name, self._pipeline.selectors)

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


def _entry(table: Table, name: str, given: Sequence[str]) -> tuple[tuple[Match, ...], list[str], int]:
    """Split the words of a new entry into its keys, the words after the arrow, and its priority."""
    words = list(given)
    priority = number(words.pop()) if table.takes_priority and words else 0
    arrow = words.index("=>") if "=>" in words else len(words)
    if not table.keys or arrow != len(table.keys):
        raise Refused(f"Error: Table {name} needs {len(table.keys)} key fields")
    return tuple(map(notation.match, words[:arrow], table.keys)), words[arrow + 1 :], priority


def _call(table: Table | ActionSelector, name: str, words: Sequence[str]) -> tuple[Action, list[int]]:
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
