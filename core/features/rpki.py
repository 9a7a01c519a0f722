"""RPKI: a cache that serves route origin authorizations over RTR, and the routers that validate routes with it."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from netdrill.core.checks import Check
from netdrill.core.feature import Feature, Service
from netdrill.core.features.routing import FrrFeature, adjacency
from netdrill.core.features.service import daemons
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Node
from netdrill.core.platforms.frr import Frr

PORT = 3323

_PACKAGES = ("frr-rpki-rtrlib", "stayrtr")
_ROAS = "/etc/stayrtr/roas.json"


@dataclass(frozen=True)
class RpkiCache(Feature):
    """An RTR server, StayRTR, with a fixed list of authorizations."""

    key, order, is_single_value = "roas", 80, True

    origins: Mapping[str, int]  # by prefix, the AS that may originate it

    def heading(self) -> str:
        return "RPKI Caches"

    def packages(self) -> tuple[str, ...]:
        return _PACKAGES

    def services(self, network: Network, node: Node) -> Iterator[Service]:
        roas = [
            {"prefix": prefix, "maxLength": int(prefix.partition("/")[2]), "asn": f"AS{asn}"}
            for prefix, asn in self.origins.items()
        ]
        options = f"-bind :{PORT} -cache {_ROAS} -checktime=false -metrics.addr= -protocol 1"
        start = [f"launch stayrtr {options}", f"await listening {PORT}"]
        yield daemons("stayrtr", start, {_ROAS: json.dumps({"roas": roas}, indent=1) + "\n"})


@dataclass(frozen=True)
class RpkiClient(FrrFeature):
    """A router's session with an RPKI cache. A route-map that has `match rpki invalid` acts on what it learns."""

    key, order, is_single_value = "rpki_cache", 28, True

    address: str

    def packages(self) -> tuple[str, ...]:
        return _PACKAGES

    def frr_daemons(self) -> tuple[str, ...]:
        return ()

    def frr_modules(self) -> Mapping[str, str]:
        return {"bgpd": "rpki"}

    def frr_config(self, network: Network, node: Node) -> list[str]:
        return ["rpki", " rpki retry_interval 1", f" rpki cache tcp {self.address} {PORT} preference 1", "exit"]

    @classmethod
    def session_kinds(cls) -> tuple[str, ...]:
        return ("RTR",)

    async def sessions(self, lab: Lab, node: Node, kind: str) -> dict[str, str | None]:
        caches = (await Frr(lab, node.name).show("bgpd", "rpki cache-connection")).get("connections", ())
        return {cache["host"]: None if cache["state"] == "connected" else cache["state"] for cache in caches}

    @classmethod
    def checks(cls, network: Network) -> Iterator[Check]:
        for node, client in network.having(cls):
            if cache := network.owner(client.address):
                yield adjacency(network, node, "RTR", cache.name, client.address)
