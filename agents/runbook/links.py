"""Layer 1 checks: crashed nodes, links that are down, missing or flapping, and MTU mismatches."""

import shlex

from netdrill.agents.runbook import fixes
from netdrill.agents.runbook.context import Cause, RunbookContext
from netdrill.agents.runbook.survey import new_transitions, ports

_FLAP_TRANSITIONS = 3  # New carrier transitions that suggest a flap. One outage takes two.
_SHORT_WATCH, _LONG_WATCH = 3, 40  # seconds to watch a link that may be flapping
_USUAL_MTU = 1500
_ONE_WATCH = 8  # seconds of watching in one command, which is stopped after 10


async def examine(context: RunbookContext, node: str) -> list[Cause]:
    return await _examine(context, node, _SHORT_WATCH)


async def examine_slowly(context: RunbookContext, node: str) -> list[Cause]:
    """Check the links again, watching each suspect for longer, since a slowly flapping link may be up just now."""
    return await _examine(context, node, _LONG_WATCH)


async def _examine(context: RunbookContext, node: str, timeout: int) -> list[Cause]:
    causes = []
    own = await ports(context, node)
    if not own:
        return [Cause(node, "host_crash", f"{node} runs no command.")]
    for name, (far, far_name) in context.topology.cables[node].items():
        if not (port := own.get(name)):
            causes.append(Cause(node, "link_detach", f"{node} has no {name}, which should lead to {far}."))
        elif await new_transitions(context, port) >= _FLAP_TRANSITIONS and await _is_flapping(
            context, node, name, timeout if port.carrier else _LONG_WATCH
        ):
            because = f"The link {node}:{name} to {far} has changed state {port.transitions} times, and just did again."
            # Both ends see the flap, so both must blame the same node: the host, if there is one.
            causes.append(
                Cause(min(node, far, key=lambda n: (n not in context.topology.addresses, n)), "link_flap", because)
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
        elif port.mtu == context.topology.planned(node, "interfaces", name, "mtu"):
            continue
        elif port.mtu < _USUAL_MTU and (other := (await ports(context, far)).get(far_name)) and port.mtu < other.mtu:
            because = f"{name} on {node} has the MTU {port.mtu}, but the far end, on {far}, has {other.mtu}."
            causes.append(
                Cause(node, "mtu_mismatch", because, fixes.run(node, "ip", "link", "set", name, "mtu", other.mtu))
            )
    return causes


def _shut(node: str, interface: str, because: str) -> Cause:
    return Cause(node, "link_down", because, fixes.link_up(node, interface))


async def _is_flapping(context: RunbookContext, node: str, interface: str, timeout: int) -> bool:
    """Watch a link's count of carrier transitions, and return whether it rises. A high count alone may be old."""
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
