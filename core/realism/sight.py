"""Limiting what can be seen of a lab. Only the lab and the seed are known here, and never the fault."""

from dataclasses import replace

from netdrill.core.network import Network, Node
from netdrill.core.oddity import Draw
from netdrill.core.sight import Limits, RetiredHost, Sight, sight_named
from netdrill.core.system import codec

_PCS_WITHOUT_LOGIN = 1 / 3
_RETIRED_HOSTS = ("print_server", "old_fileserver", "test_pc", "backup_server")
_RETIRED_SERVICES = ("snmpd", "ntpd", "tftpd", "lldpd")


def with_sight(network: Network, sight: Sight, seed: int) -> Network:
    """Return a network as it is, or with the nodes that have no login and the outdated records that `seed` gives it."""
    if sight_named(sight) == "full":
        return network
    draw = Draw(f"sight/{network.name}/{seed}", [codec.dumps(network)])
    ours = [node for node in network.nodes if not node.is_external]
    pcs = [node.name for node in ours if node.role == "host"]
    no_login = {
        *draw.sample(pcs, int(len(pcs) * _PCS_WITHOUT_LOGIN)),
        *(n.name for n in network.nodes if n.is_external),
    }
    neighbours = [node for node in ours if node.is_endpoint and _has_room(node)]
    limits = Limits(
        no_login=tuple(node.name for node in network.nodes if node.name in no_login),
        retired_hosts=tuple(
            _retired_host(network, node, draw) for node in draw.sample(neighbours, len(neighbours[:1]))
        ),
        retired_services={node.name: draw.choice(_RETIRED_SERVICES) for node in draw.sample(ours, len(ours[:2]))},
    )
    return replace(network, limits=limits)


def _has_room(host: Node) -> bool:
    return bool((subnet := host.interfaces[0].subnet) and subnet.prefixlen <= 24)


def _retired_host(network: Network, neighbour: Node, draw: Draw) -> RetiredHost:
    """A machine that used to be on a host's LAN."""
    subnet = neighbour.interfaces[0].subnet
    assert subnet
    address = next(ip for n in draw.sample(range(150, 200), 50) if not network.owner(ip := str(subnet[n])))
    taken = {node.name for node in network.nodes}
    name = draw.choice([name for name in _RETIRED_HOSTS if name not in taken] or ["retired_host"])
    return RetiredHost(name, f"{address}/{subnet.prefixlen}", neighbour.gateway)
