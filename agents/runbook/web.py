"""Web server checks: a server that is down, is flooded with connections, or sends its pages slowly."""

import re
from collections import Counter
from urllib.parse import urlsplit

from netdrill.agents.runbook import fixes
from netdrill.agents.runbook.context import Cause, RunbookContext
from netdrill.agents.runbook.survey import listening, ports

_FLOOD = 50  # this many connections from one client count as an attack
_SLOW = 1.0  # seconds


async def examine(context: RunbookContext, node: str) -> list[Cause]:
    if node not in context.topology.sites:
        return []
    if (port := port_of(context.topology.sites[node])) not in await listening(context, node, "tcp"):
        because = f"{node} should serve a site, but nothing listens on its port {port}."
        return [Cause(node, "web_service_down", because, fixes.restart(node, "nginx"))]
    table = await context.ask_cached("netstat", host_name=node, args="-tn")
    for client, count in Counter(re.findall(rf":{port} +([\d.]+):\d+ +ESTABLISHED", table)).most_common(1):
        if count >= _FLOOD:
            because = f"{client} alone holds {count} of {node}'s connections."
            return [Cause(node, "web_dos_attack", because, await _end_attack(context, client))]
    if node not in context.topology.of_kind("balancers"):  # a load balancer's speed depends on its backends
        times = await _fetch(context, node, node)
        if (sending := times.get("total", 0) - times.get("starttransfer", 0)) > _SLOW and times.get("status") == 200:
            because = f"{node} takes {sending:.1f} s from a page's first byte to its last, even to itself."
            fix = fixes.edit(node, "/etc/nginx/nginx.conf", r"/^\s*limit_rate /d", "nginx")
            return [Cause(node, "sender_application_delay", because, fix)]
    return []


def port_of(url: str) -> int:
    return urlsplit(url).port or (443 if url.startswith("https:") else 80)


async def _end_attack(context: RunbookContext, address: str) -> fixes.Fix:
    """Return the command that kills the attacking process. Blocking its host would cut off that host's user too."""
    for host in context.topology.addresses:
        if any(str(own.ip) == address for port in (await ports(context, host)).values() for own in port.addresses):
            table = await context.ask_cached("netstat", host_name=host, args="-tnp")
            for pid, _ in Counter(re.findall(r":80 +ESTABLISHED +(\d+)/", table)).most_common(1):
                return fixes.run(host, "kill", pid)
    return ()


async def unanswered(context: RunbookContext, node: str) -> str | None:
    """Describe an HTTP request from `node` that gets no answer, or return None if it is answered."""
    sites = [site for site in context.topology.sites if site in context.topology.addresses]
    for site in [node] if node in context.topology.sites else sites[-1:]:
        if not (await _fetch(context, node, site)).get("status"):
            return f"a request to {site} gets no answer"
    return None


async def _fetch(context: RunbookContext, node: str, site: str) -> dict[str, float]:
    """Fetch a site's page from `node`, and return its status and timings. Plain HTTP avoids DNS."""
    url = context.topology.sites[site]
    as_given = re.fullmatch(r"[\d.]+", urlsplit(url).hostname or "") or port_of(url) != 80  # TLS needs the name
    report = await context.ask_cached("curl_web_test", host_name=node, url=url if as_given else site, times=1)
    return {name: float(value) for name, value in re.findall(r"(\w+):(\d+(?:\.\d+)?)[, ]", report)}
