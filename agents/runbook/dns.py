"""DNS checks: wrong resolvers on hosts, and servers that are down, slow or have wrong records."""

import re
import shlex
from urllib.parse import urlsplit

from netdrill.agents.runbook import dhcp, fixes, web
from netdrill.agents.runbook.context import Cause, RunbookContext
from netdrill.agents.runbook.survey import listening

_PORT = 53
_SLOW_MS = 400
_PCS_TRIED = 4
_ZONES = "cat /etc/bind/named.conf*"


async def examine(context: RunbookContext, node: str) -> list[Cause]:
    if node not in context.topology.of_kind("dns"):
        return await _resolver(context, node)
    if _PORT not in await listening(context, node, "udp"):
        because = f"{node} is a DNS server, but nothing listens on its port {_PORT}."
        return [Cause(node, "dns_service_down", because, fixes.restart(node, "named"))]
    return await _records(context, node)


async def examine_delay(context: RunbookContext, node: str) -> list[Cause]:
    """Look for a slow DNS server. This runs last, because many other faults also slow look-ups down."""
    if node not in context.topology.of_kind("dns") or not (clients := context.topology.of_kind("pcs")):
        return []
    for _ in range(2):
        if (taken := await _milliseconds(context, clients[0], node)) is not None and taken < _SLOW_MS:
            return []
    if " 0% packet loss" not in await context.ask("ping_pair", host_a=clients[0], host_b=node, count=3):
        return []
    late = f"takes {taken} ms" if taken else "times out"
    return [Cause(node, "dns_lookup_latency", f"{node} answers ping at once, but a look-up there {late}.")]


async def unanswered(context: RunbookContext, node: str) -> str | None:
    """Describe a DNS look-up from `node` that gets no answer, or return None if it is answered."""
    for server in [node] if node in context.topology.of_kind("dns") else context.topology.of_kind("dns")[:1]:
        if await _milliseconds(context, node, server) is None:
            return f"a look-up at {server} gets no answer"
    return None


async def _milliseconds(context: RunbookContext, node: str, server: str) -> int | None:
    report = await context.ask("dns_lookup", host_name=node, name=".", server=server, record_type="SOA")
    taken = re.search(r"Query time: (\d+)", report)
    return int(taken[1]) if taken else None


async def _resolver(context: RunbookContext, node: str) -> list[Cause]:
    if not (right := context.topology.resolvers(node)) or node not in context.topology.addresses:
        return []
    used = re.findall(r"^nameserver (\S+)", await context.shell(node, "cat /etc/resolv.conf"), re.MULTILINE)
    if not used or used[0] in right:
        return []
    is_unknown = not context.topology.planned(node, "resolvers") and used[0] not in context.topology.addresses.values()
    if (
        is_unknown and await _milliseconds(context, node, used[0]) is not None
    ):  # it may be a server's address before NAT
        return []
    fix = fixes.run(
        node, "sed", "-i", "--follow-symlinks", f"s/^nameserver {used[0]}$/nameserver {right[0]}/", "/etc/resolv.conf"
    )
    cause = Cause(node, "host_incorrect_dns", f"{node} asks {used[0]}, but its DNS server is {right[0]}.", fix)
    return [await dhcp.trace_to_lease(context, cause, "domain-name-servers", used[0], right[0])]


async def _records(context: RunbookContext, server: str) -> list[Cause]:
    """Check that names resolve as the design says, and each other web site's name to an address that serves it."""
    known, zones = context.topology.addresses, context.topology.planned(server, "zones") or {}
    designed = {f"{label}.{zone}": address for zone, names in zones.items() for label, address in names.items()}
    urls = {urlsplit(url).hostname or "": (node, url) for node, url in context.topology.sites.items() if node in known}
    sites = {name: known[node] for name, (node, _) in urls.items()} | designed
    answers = await context.shell(
        server, f"dig @127.0.0.1 +norecurse +noall +answer +time=1 +tries=1 {shlex.join(sites)}"
    )
    for name, address in re.findall(r"^(\S+)\.\s+\d+\s+IN\s+A\s+(\S+)", answers, re.MULTILINE):
        if name in sites and address != (right := sites[name]):
            if (
                name not in designed
                and address not in known.values()
                and await _serves(context, address, urls[name][1])
            ):
                continue  # split DNS gives outsiders the site's address before NAT
            label, _, zone = name.partition(".")
            path = re.search(
                rf'zone "{re.escape(zone)}".*?file "(.*?)"', await context.shell(server, _ZONES), re.DOTALL
            )
            fix = fixes.edit(server, path[1], rf"s/^({label}\s.*\s){address}$/\1{right}/", "named") if path else ()
            return [
                Cause(server, "dns_record_error", f"{server} has {name} at {address}, but it belongs at {right}.", fix)
            ]
    return []


async def _serves(context: RunbookContext, address: str, url: str) -> bool:
    """Whether any of the first few PCs can connect to a site's port at this address."""
    for pc in context.topology.of_kind("pcs")[:_PCS_TRIED]:
        if "open" in await context.shell(pc, f"nc -z -w 1 {address} {web.port_of(url)} && echo open"):
            return True
    return False
