"""Keeping process ages, PIDs, logs and file times from pointing at a fault.

Some daemons read a changed configuration only when they restart, and a restart shows. So in every case, healthy ones
included, those daemons are restarted together on all nodes, and a fault's own restart is one among the others.
"""

import random
from collections.abc import Collection, Sequence

from netdrill.core.change import Run, Step, apply
from netdrill.core.errors import LabError
from netdrill.core.features.kubernetes.nodes import Cluster
from netdrill.core.lab import Lab, must
from netdrill.core.network import Network, Node
from netdrill.core.platforms import bmv2
from netdrill.core.system.concurrency import together

# Servers go first, so that their clients get an answer at once. Routing daemons are changed live, and never restarted.
_RESTART_ORDER = (("named", "nginx", "isc-dhcp-server", "isc-dhcp-relay", "os-ken", bmv2.SERVICE), ("dhclient",))

# Our own commands use up PIDs in the nodes that we change. In a container /proc/sys is read-only, so there it forks.
_SKIP_PIDS = """
{ echo $((1000 + RANDOM % 30000)) >/proc/sys/kernel/ns_last_pid; } 2>/dev/null ||
    for ((n = RANDOM % 200; n > 0; n--)); do (:); done
"""
_RESTART = f"""{_SKIP_PIDS}
if [ "$2" = always ] || systemctl is-active --quiet "$1"; then systemctl restart "$1"; fi
"""
# Switches try a lost controller again after 1, 3, 7 and 15 s, and their flows may have expired by then.
_AWAIT_SWITCHES = """
while systemctl is-active --quiet os-ken && [ $(ss -Htn state established | wc -l) -lt "$1" ]; do sleep 0.1; done
"""
# FRR's mgmtd keeps its last ten commits, with their times and a copy of the configuration, so every router gets ten or
# more that cancel out. Their number is random, as is the number of sessions, to blur the counters that can't be reset.
# Each daemon counts its commands in `show event cpu`. The daemons' sockets are used because vtysh is slow to start.
_REFRESH_FRR = r"""
trap '' PIPE
tell() {
    coproc nc -w 10 -NU "$1"
    exec {replies}<&"${COPROC[0]}" {commands}>&"${COPROC[1]}"
    local status=0
    for line in enable "${@:2}"; do # mgmtd drops a command that comes before the last one's reply has ended
        printf '%s\0' "$line" >&$commands
        { read -rd '' && read -rd '' && read -rd '' && read -rd '' -n 1; } <&$replies || { status=1; break; }
    done
    kill $COPROC_PID; wait
    return $status
}
commits=()
for ((n = 5 + RANDOM % 2; n > 0; n--)); do
    commits+=(configure 'ip prefix-list _ description _' end configure 'no ip prefix-list _' end)
done
for ((n = RANDOM % 3; n > 0; n--)); do tell /run/frr/mgmtd.vty; done
for socket in /run/frr/*.vty; do
    [[ $socket = */mgmtd.vty ]] && first=("${commits[@]}" 'mgmt reset-statistics') || first=()
    tell "$socket" "${first[@]}" 'clear event cpu' || { [ "$first" ] && pgrep -x mgmtd >/dev/null && exit 75; }
done
"""
_HISTORY_KEPT = 75  # its exit code if mgmtd is running, but didn't take those commits
# Open vSwitch counts each change by `ovs-vsctl` in `next_cfg`, so all switches are given the same count. Its
# `coverage/show` counters can't be reset, so each switch also gets a random number of changes that have no effect.
_REFRESH = f"""
touch -a -c -- /etc/resolv.conf /run/ingress/* "$@"
find /run /var/lib/dhcp -xdev '(' -type d -o -name '*.pid' -o -name '*.leases*' ')' -exec touch -c {{}} +
[ ! -f /var/log/nginx/access.log ] || : >/var/log/nginx/access.log
if [ -S /run/openvswitch/db.sock ]; then
    for ((n = RANDOM % 12; n > 0; n--)); do
        ovs-vsctl --timeout=10 --no-syslog set Open_vSwitch . next_cfg=$((900 - n * 10))
    done
    ovs-vsctl --timeout=10 --no-wait --no-syslog set Open_vSwitch . next_cfg=1000
    ovs-appctl --timeout=10 --target=ovsdb-server ovsdb-server/compact
fi
if [ -S /run/frr/zebra.vty ]; then {_REFRESH_FRR} fi
{_SKIP_PIDS}
"""
# Setting an annotation and removing it again gives every Service and Ingress a new resourceVersion.
_RENEW_OBJECTS = """
for edit in seen=yes seen-; do
    kubectl annotate services,ingresses,l2advertisements --all --all-namespaces --overwrite $edit
done
"""


def restarts_in(steps: Sequence[Step]) -> dict[Step, tuple[str, str]]:
    """Find the steps that restart a service that every case restarts, and map each to its node and service."""
    return {
        step: (step.node, step.argv[2])
        for step in steps
        if isinstance(step, Run)
        and any(step.argv == ("systemctl", "restart", service) for services in _RESTART_ORDER for service in services)
    }


async def apply_among_restarts(lab: Lab, network: Network, steps: Sequence[Step], spared: Collection[str] = ()) -> None:
    """Apply a change, and restart the services of all nodes except the `spared` ones.

    The lab-wide restart replaces the change's own restarts. If the change has none, the lab-wide restart comes first,
    because it could undo the change.
    """
    own = restarts_in(steps)
    first = next((n for n, step in enumerate(steps) if step in own), 0)
    await apply(lab, steps[:first])
    for services in _RESTART_ORDER:
        wanted = {
            (node.name, service): "if running"
            for node in network.nodes
            for service in node.services
            if service in services and node.name not in spared
        } | {(node, service): "always" for node, service in own.values() if service in services}
        await together(
            must(lab, node, ["bash", "-c", _RESTART, "bash", service, wanted[node, service]])
            for node, service in random.SystemRandom().sample(list(wanted), len(wanted))
        )
    switches = str(sum(node.platform == "ovs" for node in network.nodes))
    for controller in network.with_role("controller"):
        if controller.name not in spared and (controller.name, "os-ken") not in own.values():
            await lab.run(controller.name, ["sh", "-c", _AWAIT_SWITCHES, "sh", switches], timeout=20)
    await apply(lab, [step for step in steps[first:] if step not in own])


async def scrub(lab: Lab, network: Network) -> None:
    """Reset, on all nodes, the traces that injecting and proving leave on some.

    A healthy lab is scrubbed too. The traces are the access and change times of configuration files, the times of pid
    and lease files, the next PID, the web servers' logs of our own requests, FRR's statistics and commit history, Open
    vSwitch's history and count of transactions, and the versions of a cluster's objects. A halted node is skipped.
    """

    async def refresh(node: Node) -> None:
        if node.has(Cluster):
            await lab.run(node.name, ["bash", "-c", _RENEW_OBJECTS], timeout=30)
        done = await lab.run(node.name, ["bash", "-c", _REFRESH, "bash", *node.files], timeout=60)
        if done.timed_out or done.code == _HISTORY_KEPT:
            raise LabError(f"{node.name} didn't answer when the traces of preparing the incident were being removed")

    await together(map(refresh, network.nodes))
