"""Tools that read the switches of a routed P4 fabric. They stand in for P4Runtime, and ask each switch's CLI."""

import json
from ipaddress import IPv4Address
from typing import Annotated, Any

from pydantic import Field

from netdrill.core.errors import BadInput, unknown
from netdrill.core.features.p4 import P4
from netdrill.core.features.p4_routes import routes_of
from netdrill.core.platforms import bmv2
from netdrill.core.system.concurrency import together
from netdrill.core.tools.bmv2 import SwitchName, ask
from netdrill.core.tools.commands import output_of, words
from netdrill.core.tools.tool import Toolset, Workbench

_USAGE = "read [--switch S], read-table --switch S --table T, or counters [--switch S]"
_PORT_COUNTERS = ("port_in", "port_out", "route_misses", "syn_in", "ecn_marked", "int_no_room")

State = dict[str, Any]


async def p4rt_exec(bench: Workbench, args: Annotated[str, Field(description=f"One of: {_USAGE}")]) -> State:
    """Read the P4 switches: their tables, selector members and groups, or their counters. By default, all switches.

    The index of a port's counter is the port's number, and that of a table's counter is the entry's handle.
    """
    verb, *rest = [part for word in words(args) for part in word.split("=", 1)] or [""]
    options = dict(zip(rest[::2], rest[1::2], strict=False))
    allowed = {"--switch", "--table"} if verb == "read-table" else {"--switch"}
    is_complete = len(rest) == 2 * len(options) and (verb != "read-table" or options.keys() == allowed)
    if verb not in ("read", "read-table", "counters") or not (is_complete and options.keys() <= allowed):
        raise BadInput(f"args should be {_USAGE}")
    switches = [options["--switch"]] if options else [node.name for node, _ in bench.network.having(P4)]

    def part_of(switch: str, state: State) -> State:
        if "error" in state:
            return state
        if verb != "read-table":
            return (
                state["counters"] if verb == "counters" else {k: state[k] for k in ("program", "tables", "selectors")}
            )
        if (table := options["--table"].rpartition(".")[2]) not in state["tables"]:
            raise unknown("table", table, state["tables"], switch)
        has_groups = any(entry.keys() & {"group", "member"} for entry in state["tables"][table]["entries"])
        return {table: state["tables"][table]} | ({"selectors": state["selectors"]} if has_groups else {})

    states = await together(_state(bench, switch) for switch in switches)
    return {switch: part_of(switch, state) for switch, state in zip(switches, states, strict=True)}


async def bmv2_get_ports(
    bench: Workbench, switch: SwitchName, interface: Annotated[str | None, Field(description="Default: all")] = None
) -> State:
    """A P4 switch's ports: each one's interface and state, its egress queue, and the program's and Linux's counters."""
    if "error" in (state := await _state(bench, switch)):
        return state
    if interface:
        bench.network.node(switch).interface(interface)
    listing = await output_of(bench, switch, ["ip", "-json", "-statistics", "link"])
    try:
        links = {link["ifname"]: link for link in json.loads(listing.stdout)}
    except (ValueError, KeyError, TypeError):
        return {"error": listing.text}

    def described(number: str, port: State) -> State:
        link = links.get(port["interface"], {})
        counters = {name: state["counters"].get(name, {}).get(number) for name in _PORT_COUNTERS}
        return {
            "port": int(number),
            **port,
            "state": link.get("operstate", "MISSING"),
            "mtu": link.get("mtu"),
            "packets": {name: cell["packets"] for name, cell in counters.items() if cell},
            "linux": {
                way: {name: counts[name] for name in ("packets", "bytes", "errors", "dropped")}
                for way, counts in link.get("stats64", {}).items()
            },
        }

    chosen = (item for item in state["ports"].items() if not interface or item[1]["interface"] == interface)
    return {"ports": [described(*item) for item in chosen]}


async def lb_get_state(
    bench: Workbench,
    gateway: SwitchName,
    limit: Annotated[int, Field(ge=1, le=256, description="The most connections to return")] = 10,
    offset: Annotated[int, Field(ge=0, description="How many connections to skip")] = 0,
) -> State:
    """A gateway's load balancer: its addresses, pool and settings, and its connections, the newest first."""
    if "error" in (state := await _state(bench, gateway)):
        return state
    tables, registers, now = state["tables"], state["registers"], state["clock_us"]
    if not tables.get("lb_vip", {}).get("entries"):
        return {"vips": []}
    settings = tables["lb_settings"]["default"]

    def connection(cell: str) -> State:
        key, age = registers["lb_conn_table"][cell], (now - registers["lb_conn_opened"][cell]) // 1000
        return {
            "client": f"{IPv4Address(key >> 32)}:{key >> 16 & 0xFFFF}",
            "backend": str(IPv4Address(registers["lb_conn_backend"][cell])),
            "age_ms": age,
            "state": "pinned" if age >= settings["learningMs"] else "pending",
        }

    try:
        live = [connection(cell) for cell, expires in registers["lb_conn_expires"].items() if expires > now]
        return {
            "vips": [{"address": e["match"]["ipv4.dstAddr"], "mtu": e.get("mtu")} for e in tables["lb_vip"]["entries"]],
            "pool": [entry.get("backendIp") for entry in tables["lb_pool"]["entries"]],
            "capacity": settings["capacity"],
            "learning_delay_ms": settings["learningMs"],
            "idle_timeout_ms": settings["idleMs"],
            "used": len(live),
            "pending": sum(each["state"] == "pending" for each in live),
            "syns_not_pinned": state["counters"]["lb_table_full"].get("0", {}).get("packets", 0),
            "connections": sorted(live, key=lambda each: each["age_ms"])[offset : offset + limit],
        }
    except KeyError as missing:
        return {"error": f"{gateway}'s program has no {missing}"}


async def _state(bench: Workbench, switch: str) -> State:
    """All that a switch holds, or an `error` with what its CLI said."""
    answer = await ask(bench, switch, "read_state")
    try:
        state: State = json.loads(answer)
    except ValueError:
        return {"error": answer or f"{bmv2.CLI} gave no answer"}
    return state


TOOLS = Toolset(p4rt_exec, bmv2_get_ports, fits=lambda bench: any(map(routes_of, bench.network.nodes)))
BALANCER_TOOLS = Toolset(
    lb_get_state,
    fits=lambda bench: any(" lb_vip " in line for _, p4 in bench.network.having(P4) for line in p4.entries),
)
