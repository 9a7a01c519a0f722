"""A lab's brief, roles and checks as a YAML file, which a user may edit and keep beside the lab."""

import re
from dataclasses import MISSING, fields, replace
from ipaddress import ip_address, ip_network
from pathlib import Path
from typing import Any, get_args

import yaml
from pydantic import ValidationError

from netdrill.core.checks import Adjacency, BgpRoute, Blocked, Check, Fetch, Reach, Resolve, Routes, nodes_of
from netdrill.core.errors import BadInput, unknown
from netdrill.core.features.routing import frr_features_of
from netdrill.core.network import Network, Node, Role
from netdrill.core.system import codec
from netdrill.core.system.text import one_line, read_user_file
from netdrill.core.system.yaml_nodes import Mistake, at, mapping, plain, reading, sequence, text_of
from netdrill.scenarios.imports.draft import keep_inside

_KEYS = ("brief", "roles", "checks")
_KINDS: dict[str, type[Check]] = {kind.kind: kind for kind in get_args(Check)}
_HEADING = "# What {name} promises. Change, add or delete lines; every check must hold in the healthy lab.\n"


def document(network: Network) -> dict[str, Any]:
    """A network's brief, roles and checks, as plain data."""
    roles = {node.name: node.role for node in network.nodes}
    return {"brief": network.brief, "roles": roles, "checks": [_written(check) for check in network.intent]}


def text(network: Network) -> str:
    """The text of a network's intent file. Each check is on one line, so that it is easy to delete."""
    whole = document(network)
    checks = (
        yaml.safe_dump(check, default_flow_style=True, sort_keys=False, width=1 << 20) for check in whole.pop("checks")
    )
    head = yaml.safe_dump(whole, sort_keys=False, allow_unicode=True, width=120)
    return _HEADING.format(name=network.name) + head + "checks:\n" + "".join(f"- {check}" for check in checks)


def applied(network: Network, path: Path) -> Network:
    """Return the network with its brief, roles and checks overridden by the intent file at `path`, if that exists."""
    keep_inside(path.parent, path)
    if not path.exists():
        return network
    with reading(path, read_user_file(path, 16 << 20, "an intent"), "`checks:`, or be deleted") as document:
        top = mapping(document, "the file")
        for key in top.keys() - _KEYS:
            raise Mistake(top[key], str(unknown("key", key, _KEYS)))
        roles = mapping(top["roles"], "`roles`") if "roles" in top else {}
        cast = {name: _with_role(network, name, role) for name, role in roles.items()}
        checks: dict[str, Check] = {}
        for entry in sequence(top.get("checks"), "`checks`"):
            check = _check(network, entry)
            if checks.setdefault(check.id, check) != check:
                raise Mistake(entry, f"there is a check '{check}' already; make the two into one")
        brief = one_line(text_of(top.get("brief"), "brief"), 4000) or network.brief
    intent = tuple(checks.values()) if "checks" in top else network.intent
    reached = {(check.node, check.peer) for check in intent if isinstance(check, Reach) and not check.full_size}
    kept = [
        (check.node, check.peer)
        for check in intent
        if isinstance(check, Blocked) and check.peer and not check.port and check not in network.intent
    ]
    apart = tuple(pair for pair in dict.fromkeys([*network.apart, *kept]) if pair not in reached)
    nodes = tuple(cast.get(node.name, node) for node in network.nodes)
    return replace(network, brief=brief, nodes=nodes, intent=intent, apart=apart)


def _written(check: Check) -> dict[str, object]:
    defaults = {field.name: field.default for field in fields(check)}
    given = {name: value for name, value in codec.shallow(check).items() if value != defaults[name]}
    routes = {"routes": {p: list(hops) for p, hops in check.routes.items()}} if isinstance(check, Routes) else {}
    return {"kind": check.kind, **given, **routes}


def _with_role(network: Network, name: str, role: yaml.Node) -> Node:
    with at(role, "roles"):
        node, word = network.node(name), text_of(role, name)
        if word not in get_args(Role):
            raise unknown("role", word, get_args(Role))
        node = replace(node, role=codec.parse(Role, word))  # type: ignore[arg-type]  # a Literal is no class
        if node.is_endpoint and not node.interfaces[0].address:
            raise BadInput(f"{name} has no address on a link, and so can't be a {word}")
    return node


def _check(network: Network, entry: yaml.Node) -> Check:
    given = mapping(entry, "a check")
    with at(entry, "checks"):
        if (name := text_of(given.get("kind"), "kind")) not in _KINDS:
            raise unknown("kind", name, _KINDS)
        known = {field.name: field for field in fields(_KINDS[name])}
        for key in given.keys() - known:
            raise unknown("key", key, known, f"a {name} check")
        for key in (key for key, field in known.items() if field.default is MISSING and key not in given):
            raise BadInput(f"a {name} check needs `{key}`")
        try:
            check = codec.parse(_KINDS[name], plain(entry))
            _validate(network, check)
        except ValidationError as error:
            raise BadInput(f"{error.errors()[0]['loc'][0]}: {error.errors()[0]['msg']}") from None
        except ValueError as error:
            raise BadInput(f"this is not an IP address or prefix: {error}") from None
    owner = network.owner(getattr(check, "address", ""))
    return replace(check, peer=owner.name) if owner and not check.peer else check


def _validate(network: Network, check: Check) -> None:
    node, *_ = map(network.node, nodes_of(check))
    if check.link and check.link not in map(str, network.links):
        raise unknown("link", check.link, map(str, network.links))
    if (interface := getattr(check, "interface", None)) is not None:
        node.interface(interface)
    match check:
        case Adjacency() if not node.platform:
            raise BadInput(f"{node.name} runs no routing software")
        case Adjacency():
            if check.protocol not in (
                spoken := [kind for each in frr_features_of(node) for kind in each.session_kinds()]
            ):
                raise unknown("protocol", check.protocol, spoken, node.name)
        case Blocked(port=int(port)) if not 0 < port < 1 << 16:
            raise BadInput("its port should be from 1 to 65535")
        case Routes():
            list(map(ip_network, check.routes))
        case BgpRoute() if node.platform != "frr" or ip_network(check.prefix).version != 4:
            raise BadInput("a bgp_route check needs an FRR router and an IPv4 prefix")
        case Fetch() if not re.match(r"https?://\w", check.url):
            raise BadInput("its url should start with http://")
        case Resolve() if not re.fullmatch(r"\w[\w.-]*", check.name):
            raise BadInput(f"{check.name[:80]!r} is not a DNS name")
        case _ if hasattr(check, "address"):
            ip_address(check.address)
