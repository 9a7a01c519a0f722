"""Layer 1: does each node answer, is each link up, does it stay up, and do its ends agree?"""

import shlex

from netdrill.agents.runbook import fixes
from netdrill.agents.runbook.context import Cause, RunbookContext
from netdrill.agents.runbook.survey import ports

_RESTLESS = 5  # carrier transitions. Coming up takes two, and one outage two more.
_GLANCE, _STARE = 3, 40  # seconds of watching a restless link
_USUAL_MTU = 1500
_ONE_WATCH = 8  # a command may run for 10


async def examine(context: RunbookContext, node: str) -> list[Cause]:
    return await _examine(context, node, _GLANCE)


async def examine_slowly(context: RunbookContext, node: str) -> list[Cause]:
    """A last resort: a link that is up now may be in the good half of a slow cycle."""
    return await _examine(context, node, _STARE)


async def _examine(context: RunbookContext, node: str, timeout: int) -> list[Cause]:
    causes = []
    own = await ports(context, node)
    if not own:
        return [Cause(node, "host_crash", f"{node} runs no command.")]
    for name, (far, far_name) in context.site.cables[node].items():
        if not (port := own.get(name)):
            causes.append(Cause(node, "link_detach", f"{node} has no {name}, which should lead to {far}."))
        elif port.transitions >= _RESTLESS and await _moves(context, node, name, timeout if port.carrier else _STARE):
            because = f"The link {node}:{name} to {far} has changed state {port.transitions} times, and just did again."
            # Both ends see the same thing, so both name the same one: the host, if there is one.
            causes.append(
                Cause(min(node, far, key=lambda n: (n not in context.site.addresses, n)), "link_flap", because)
            )
        elif not port.enabled:
            causes.append(_shut(node, name, f"{name} on {node} is administratively down."))
        elif not port.carrier:
            theirs = await ports(context, far)
            if theirs and far_name not in theirs:
                causes.append(Cause(far, "link_detach", f"{far} has no {far_name}, which should lead to {node}."))
            elif theirs and not theirs[far_name].enabled:
                because = f"{name} on {node} has no carrier, because {far_name} on {far} is administratively down."
                causes.append(_shut(far, far_name, because))
            else:
                causes.append(Cause(min(node, far), "link_down", f"The link {node}:{name} to {far} has no carrier."))
        elif port.mtu < _USUAL_MTU and (other := (await ports(context, far)).get(far_name)) and port.mtu < other.mtu:
            because = f"{name} on {node} has the MTU {port.mtu}, but the far end, on {far}, has {other.mtu}."
            causes.append(
                Cause(node, "mtu_mismatch", because, fixes.run(node, "ip", "link", "set", name, "mtu", other.mtu))
            )
    return causes


def _shut(node: str, interface: str, because: str) -> Cause:
    return Cause(node, "link_down", because, fixes.raise_link(node, interface))


async def _moves(context: RunbookContext, node: str, interface: str, timeout: int) -> bool:
    """Counters also remember trouble that is over, so see whether this one still rises."""
    seen = (await ports(context, node))[interface].transitions
    await context.say(f"{interface} on {node} has had {seen} carrier transitions. Watching it for up to {timeout} s.")
    counter = shlex.quote(f"/sys/class/net/{interface}/carrier_changes")
    waited = 0
    while nap := min(waited + 1, _ONE_WATCH, timeout - waited):
        waited += nap
        now = (await context.ask("exec_shell", host_name=node, command=f"sleep {nap}; cat {counter}")).strip()
        if now.isdigit() and int(now) != seen:
            return True
    return False
