"""A loaded P4 program, and the processing of a frame through it, which follows BMv2's simple_switch."""

import time
from collections.abc import Callable, Mapping
from typing import Any

from . import primitives
from . import v1model as m
from .objects import Action, Counter, Register, Table
from .primitives import Exit, Reject, State
from .profiles import ActionSelector, IndirectTable

_MOST_STATES = 1000  # the most parser states for one frame
_MOST_CLONES = 16  # the longest chain of clones of clones


class Pipeline:
    def __init__(self, program: Mapping[str, Any]) -> None:
        self.name: str = program["program"]
        self.selectors = [ActionSelector(description) for description in program["action_profiles"]]
        self.counters = [Counter(description) for description in program["counter_arrays"]]
        self.registers = [Register(description) for description in program["register_arrays"]]
        self.tables: list[Table] = []
        self.mirrors: dict[int, int] = {}  # the port of each mirroring session
        self.groups: dict[int, list[int]] = {}  # the node handles of each multicast group
        self.nodes: list[tuple[int, list[int]]] = []  # each multicast node's replication id and ports, by handle
        code = {**vars(primitives), "tables": self.tables}
        code |= {"counter_arrays": self.counters, "register_arrays": self.registers}
        exec(compile(program["python"], program["program"], "exec"), code)
        actions = {
            a["name"]: Action(a["name"], code[a["function"]], slice(a["slot"], a["slot"] + len(widths)), widths, names)
            for a in program["actions"]
            for names in [[parameter["name"] for parameter in a["parameters"]]]
            for widths in [[parameter["width"] for parameter in a["parameters"]]]
        }
        counters = {counter.name: counter for counter in self.counters}
        selectors = {selector.name: selector for selector in self.selectors}
        for table in program["tables"]:
            counter, selector = counters.get(table["counter"]), selectors.get(table.get("action_profile"))
            self.tables.append(
                IndirectTable(table, actions, counter, selector) if selector else Table(table, actions, counter)
            )
        self._blocks: dict[str, Callable[[State], Any]] = {role: code[f] for role, f in program["blocks"].items()}
        self._slots: int = program["slots"]
        self._headers: list[int] = program["headers"]
        self._field_lists: dict[int | None, list[int]] = dict(program["field_lists"])
        self._born = time.monotonic_ns()

    def now(self) -> int:
        """Microseconds since the switch started."""
        return (time.monotonic_ns() - self._born) // 1000

    def process(self, frame: bytes, port: int, arrived: int = 0, waiting: int = 0) -> list[tuple[int, bytes]]:
        """Process a frame, and return the (port, frame) pairs to send. `waiting` counts the frames queued behind it."""
        return [sent for packet in self.ingress(frame, port, arrived) for sent in self.egress(packet, waiting, waiting)]

    def ingress(self, frame: bytes, port: int, arrived: int) -> list[State]:
        """Run the parser and ingress, and return the packets that are to be queued, each with its egress port."""
        v = self._parse(frame, port, arrived)
        self._run("ingress", v)
        queue: list[State] = []
        if v[m.CLONE]:
            queue += self._cloned(v, self._parse(frame, port, arrived), m.INGRESS_CLONE)
        if v[m.MCAST_GRP]:
            for rid, ports in (self.nodes[handle] for handle in self.groups.get(v[m.MCAST_GRP], ())):
                for out in ports:
                    queue.append(copy := v[:])
                    copy[m.EGRESS_PORT], copy[m.EGRESS_RID], copy[m.INSTANCE_TYPE] = out, rid, m.REPLICATION
        elif v[m.EGRESS_SPEC] != m.DROP_PORT:
            v[m.EGRESS_PORT] = v[m.EGRESS_SPEC]
            queue.append(v)
        return queue

    def egress(self, v: State, ahead: int, behind: int) -> list[tuple[int, bytes]]:
        """Run egress and the deparser on a packet that found `ahead` packets in its queue, and leaves `behind`."""
        return self._egress(v, v[m.INGRESS_TIMESTAMP], (ahead, behind), _MOST_CLONES)

    def _parse(self, frame: bytes, port: int, arrived: int) -> State:
        v: State = [0] * self._slots
        v[m.FRAME], v[m.PACKET_LENGTH], v[m.INGRESS_PORT], v[m.INGRESS_TIMESTAMP] = frame, len(frame), port, arrived
        state = self._blocks["parser"]
        try:
            for _ in range(_MOST_STATES):
                if not (state := state(v)):
                    break
            else:
                raise Reject(m.ERRORS.index("ParserTimeout"))
        except Reject as error:
            v[m.PARSER_ERROR] = error.args[0]
        self._run("verify", v)
        return v

    def _egress(self, v: State, arrived: int, depths: tuple[int, int], clones_left: int) -> list[tuple[int, bytes]]:
        port, now = v[m.EGRESS_PORT], self.now()
        v[m.EGRESS_SPEC] = v[m.CLONE] = 0
        v[m.ENQ_TIMESTAMP], v[m.DEQ_TIMEDELTA] = arrived & 0xFFFFFFFF, now - arrived & 0xFFFFFFFF
        v[m.ENQ_QDEPTH], v[m.DEQ_QDEPTH], v[m.EGRESS_TIMESTAMP] = *depths, now
        self._run("egress", v)
        sent = []
        if v[m.CLONE] and clones_left:
            blank: State = [0] * self._slots
            for slot in (m.FRAME, m.OFFSET, m.PACKET_LENGTH, *self._headers):
                blank[slot] = v[slot]
            for clone in self._cloned(v, blank, m.EGRESS_CLONE):
                sent += self._egress(clone, now, depths, clones_left - 1)
        if v[m.EGRESS_SPEC] != m.DROP_PORT:
            self._run("compute", v)
            v[m.EMITTED] = b""
            self._run("deparser", v)
            frame = v[m.EMITTED] + v[m.FRAME][v[m.OFFSET] :]
            sent.insert(0, (port, frame[: v[m.TRUNCATE] or None]))
        return sent

    def _cloned(self, original: State, clone: State, instance_type: int) -> list[State]:
        """Set up a packet's clone and return it in a list, which is empty if the mirroring session has no port."""
        session, field_list = original[m.CLONE]
        if session not in self.mirrors:
            return []
        for slot in self._field_lists.get(field_list, ()):
            clone[slot] = original[slot]
        clone[m.EGRESS_PORT], clone[m.INSTANCE_TYPE] = self.mirrors[session], instance_type
        return [clone]

    def _run(self, role: str, v: State) -> None:
        try:  # noqa: SIM105 - `suppress` would cost more than most blocks do
            self._blocks[role](v)
        except Exit:
            pass
