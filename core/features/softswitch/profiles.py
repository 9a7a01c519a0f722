"""Action selectors, and the tables whose entries name one of a selector's members or groups in place of an action."""

from collections.abc import Mapping
from itertools import count
from typing import Any

from .objects import Action, Counter, Entry, Match, Refused, Table
from .primitives import State
from .v1model import PACKET_LENGTH


class ActionSelector:
    """Members, each an action with its data, and groups of members. A packet's hash chooses within a group."""

    def __init__(self, description: Mapping[str, Any]) -> None:
        self.name: str = description["name"]
        self.size: int = description["size"]
        self.members: dict[int, Entry] = {}
        self.groups: dict[int, list[int]] = {}  # each group's member handles, sorted as in BMv2
        self.tables: list[IndirectTable] = []  # those that it implements

    @property
    def actions(self) -> list[Action]:
        return self.tables[0].actions if self.tables else []

    def create_member(self, action: Action, data: list[int]) -> int:
        handle = self._free_handle(self.members)
        self.members[handle] = Entry(action, data, handle=handle, hit=True)
        return handle

    def modify_member(self, member: int, action: Action, data: list[int]) -> None:
        self.members[member] = self.member(member)._replace(action=action, data=data)

    def delete_member(self, member: int) -> None:
        self.member(member)
        if any(member in group for group in self.groups.values()) or self._is_used(("member", member)):
            raise Refused("Invalid table operation (MBR_STILL_USED)")
        del self.members[member]

    def create_group(self) -> int:
        self.groups[handle := self._free_handle(self.groups)] = []
        return handle

    def delete_group(self, group: int) -> None:
        self.group(group)
        if self._is_used(("group", group)):
            raise Refused("Invalid table operation (GRP_STILL_USED)")
        del self.groups[group]

    def join(self, member: int, group: int) -> None:
        if self.member(member).handle in self.group(group):
            raise Refused("Invalid table operation (MBR_ALREADY_IN_GRP)")
        self.groups[group] = sorted([*self.groups[group], member])

    def leave(self, member: int, group: int) -> None:
        if self.member(member).handle not in self.group(group):
            raise Refused("Invalid table operation (MBR_NOT_IN_GRP)")
        self.groups[group].remove(member)

    def member(self, handle: int) -> Entry:
        if handle not in self.members:
            raise Refused("Invalid table operation (INVALID_MBR_HANDLE)")
        return self.members[handle]

    def group(self, handle: int) -> list[int]:
        if handle not in self.groups:
            raise Refused("Invalid table operation (INVALID_GRP_HANDLE)")
        return self.groups[handle]

    def _free_handle(self, taken: Mapping[int, object]) -> int:
        if len(taken) >= self.size:
            raise Refused("Invalid table operation (TABLE_FULL)")
        return next(number for number in count() if number not in taken)

    def _is_used(self, index: tuple[str, int]) -> bool:
        return any(entry.index_of == index for table in self.tables for entry in table.entries.values())


class IndirectTable(Table):
    """A table that an action selector implements."""

    def __init__(
        self,
        description: Mapping[str, Any],
        actions: Mapping[str, Action],
        counter: Counter | None,
        selector: ActionSelector,
    ) -> None:
        super().__init__(description, actions, counter)
        self.selector = selector
        selector.tables.append(self)

    def select(self, v: State, key: tuple[int, ...], flow_hash: int) -> Entry:
        """Apply the table. A packet whose group is empty gets the default action."""
        entry = chosen = self._found.get(key) or self._search(key)
        if entry.index_of:
            if self._counter:
                self._counter.count(entry.handle, v[PACKET_LENGTH])
            kind, handle = entry.index_of
            members = self.selector.groups[handle] if kind == "group" else [handle]
            chosen = self.selector.members[members[flow_hash % len(members)]] if members else self.default
        v[chosen.action.parameters] = chosen.data
        chosen.action.run(v)
        return chosen

    def add_indirect(self, matches: tuple[Match, ...], kind: str, target: int, priority: int) -> int:
        """Add an entry for the `member` or the `group` that has the handle `target`."""
        self._check(kind, target)
        handle = self.add(matches, self.default.action, self.default.data, priority)
        self.redirect(handle, kind, target)
        return handle

    def redirect(self, handle: int, kind: str, target: int) -> None:
        self._check(kind, target)
        self.entries[handle] = self._about_to_change(handle)._replace(index_of=(kind, target))

    def _check(self, kind: str, target: int) -> None:
        if kind == "member":
            self.selector.member(target)
        elif not self.selector.group(target):
            raise Refused("Invalid table operation (EMPTY_GRP)")
