"""The objects that persist between packets, which the control plane works on: tables, counters and registers."""

from collections.abc import Callable, Mapping
from itertools import count
from typing import Any, NamedTuple

from .primitives import State
from .v1model import PACKET_LENGTH

Match = tuple[int, int, int]  # (least, most, mask): a key matches if least <= key & mask <= most

_REMEMBERED = 1 << 14  # the most lookups that a table caches


class Refused(Exception):
    """A control-plane request that can't be carried out."""


class Counter:
    def __init__(self, description: Mapping[str, Any]) -> None:
        self.name: str = description["name"]
        self.size: int = description["size"]
        self.cells: dict[int, tuple[int, int]] = {}  # bytes and packets

    def count(self, index: int, length: int) -> None:
        if index < self.size:
            octets, packets = self.cells.get(index, (0, 0))
            self.cells[index] = octets + length, packets + 1


class Register:
    def __init__(self, description: Mapping[str, Any]) -> None:
        self.name: str = description["name"]
        self.size: int = description["size"]
        self.width: int = description["bitwidth"]
        self.cells: dict[int, int] = {}

    def read(self, index: int) -> int:
        return self.cells.get(index, 0)

    def write(self, index: int, value: int) -> None:
        if index < self.size:
            self.cells[index] = value


class Action(NamedTuple):
    name: str
    run: Callable[[State], None]
    parameters: slice  # the slots of a packet's state that hold its parameters
    widths: list[int]
    names: list[str]


class Key(NamedTuple):
    name: str
    kind: str
    width: int


class Entry(NamedTuple):
    action: Action
    data: list[int]
    matches: tuple[Match, ...] = ()
    priority: int = 0  # the lowest wins
    handle: int = -1
    hit: bool = False  # false only for the default entry
    index_of: tuple[str, int] | None = None  # in an indirect table: `member` or `group`, and its handle


class Table:
    def __init__(self, description: Mapping[str, Any], actions: Mapping[str, Action], counter: Counter | None) -> None:
        self.name: str = description["name"]
        self.keys = [Key(**key) for key in description["keys"]]
        self.actions = [actions[name] for name in description["actions"]]
        self.entries: dict[int, Entry] = {}
        self.default = Entry(actions[description["default"][0]], description["default"][1])
        self.takes_priority = any(key.kind not in ("exact", "lpm") for key in self.keys)
        self.size: int = description["size"]
        self.damaged: set[int] = set()  # the handles of entries that can be read, but that lookups don't find
        self._counter = counter
        self._found: dict[tuple[int, ...], Entry] = {}
        self._fixed: list[str] = []
        for priority, (matches, action, data) in enumerate(description.get("entries", ()), start=1):
            self.add(tuple(map(tuple, matches)), actions[action], data, priority * self.takes_priority)
        self._fixed = description["fixed"]

    def apply(self, v: State, key: tuple[int, ...]) -> Entry:
        entry = self._found.get(key) or self._search(key)
        if self._counter and entry.hit:
            self._counter.count(entry.handle, v[PACKET_LENGTH])
        v[entry.action.parameters] = entry.data
        entry.action.run(v)
        return entry

    def add(self, matches: tuple[Match, ...], action: Action, data: list[int], priority: int) -> int:
        self._changing("entries")
        if any((entry.matches, entry.priority) == (matches, priority) for entry in self.entries.values()):
            raise Refused("Invalid table operation (DUPLICATE_ENTRY)")
        if len(self.entries) >= self.size:
            raise Refused("Invalid table operation (TABLE_FULL)")
        handle = next(number for number in count() if number not in self.entries)
        self.entries[handle] = Entry(action, data, matches, priority, handle, hit=True)
        return handle

    def modify(self, handle: int, action: Action, data: list[int]) -> None:
        self.entries[handle] = self._about_to_change(handle)._replace(action=action, data=data)

    def delete(self, handle: int) -> None:
        del self.entries[self._about_to_change(handle).handle]
        if self._counter:
            self._counter.cells.pop(handle, None)

    def set_default(self, action: Action, data: list[int]) -> None:
        self._changing("default_action")
        self.default = Entry(action, data)

    def damage(self, handle: int) -> None:
        """Emulate a parity error in the memory that lookups use. It lasts until the entry is written again."""
        self.damaged.add(self._about_to_change(handle).handle)

    def _about_to_change(self, handle: int) -> Entry:
        self._changing("entries")
        if handle not in self.entries:
            raise Refused("Invalid table operation (INVALID_HANDLE)")
        self.damaged.discard(handle)
        return self.entries[handle]

    def _changing(self, what: str) -> None:
        if what in self._fixed:
            cause = "IMMUTABLE_TABLE_ENTRIES" if what == "entries" else "DEFAULT_ENTRY_IS_CONST"
            raise Refused(f"Invalid table operation ({cause})")
        self._found.clear()

    def _search(self, key: tuple[int, ...]) -> Entry:
        """Find the best entry for a key by a linear search, and cache it for the flow's later packets."""
        matching = (
            entry
            for entry in self.entries.values()
            if entry.handle not in self.damaged
            if all(least <= part & mask <= most for part, (least, most, mask) in zip(key, entry.matches, strict=True))
        )
        if len(self._found) >= _REMEMBERED:
            self._found.clear()
        self._found[key] = best = min(matching, key=_rank, default=self.default)
        return best


def _rank(entry: Entry) -> tuple[int, int]:
    return entry.priority, -sum(mask.bit_count() for _, _, mask in entry.matches)
