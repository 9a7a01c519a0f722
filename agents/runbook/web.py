"""Web servers: is one running, has it connections to spare, and does it send its pages as fast as it could?"""

import re
from collections import Counter
from urllib.parse import urlsplit

from netdrill.agents.runbook import fixes
from netdrill.agents.runbook.context import Cause, RunbookContext
from netdrill.agents.runbook.survey import listening, ports

_PORT = 80
_GREEDY = 50  # connections from one client
_SLOW = 1.0  # seconds


async def examine(context: RunbookContext, node: str) -> list[Cause]:
    if node not in context.site.sites:
        return []
    if _PORT not in await listening(context, node, "tcp"):
        because = f"{node} should serve a site, but nothing listens on its port {_PORT}."
        return [Cause(node, "web_service_down", because, fixes.restart(node, "nginx"))]
    table = await context.recall("netstat", host_name=node, args="-tn")
    for client, count in Counter(re.findall(r":80 +([\d.]+):\d+ +ESTABLISHED", table)).most_common(1):
        if count >= _GREEDY:
            because = f"{client} alone holds {count} of {node}'s connections."
            return [Cause(node, "web_dos_attack", because, await _end_attack(context, client))]
    if node not in context.site.called("balancers"):  # whose pace is its backends'
        times = await _fetch(context, node, node)
        if (sending := times.get("total", 0) - times.get("starttransfer", 0)) > _SLOW and times.get("status") == 200:
            because = f"{node} takes {sending:.1f} s from a page's first byte to its last, even to itself."
            fix = fixes.edit(node, "/etc/nginx/nginx.conf", r"/^\s*limit_rate /d", "nginx")
            return [Cause(node, "sender_application_delay", because, fix)]
    return []


async def _end_attack(context: RunbookContext, address: str) -> fixes.Fix:
    """The process, and not its host, whose user needs the network too."""
    for host in context.site.addresses:
        if any(str(own.ip) == address for port in (await ports(context, host)).values() for own in port.addresses):
            table = await context.recall("netstat", host_name=host, args="-tnp")
            for pid, _ in Counter(re.findall(r":80 +ESTABLISHED +(\d+)/", table)).most_common(1):
                return fixes.run(host, "kill", pid)
    return ()


async def unanswered(context: RunbookContext, node: str) -> str | None:
    sites = [site for site in context.site.sites if site in context.site.addresses]
    for site in [node] if node in context.site.sites else sites[-1:]:
        if not (await _fetch(context, node, site)).get("status"):
            return f"a request to {site} gets no answer"
    return None


async def _fetch(context: RunbookContext, node: str, site: str) -> dict[str, float]:
    """By address, to leave DNS out of it."""
    url = context.site.sites[site]
    numeric = re.fullmatch(r"[\d.]+", urlsplit(url).hostname or "")
    report = await context.recall("curl_web_test", host_name=node, url=url if numeric else site, times=1)
    return {name: float(value) for name, value in re.findall(r"(\w+):(\d+(?:\.\d+)?)[, ]", report)}
