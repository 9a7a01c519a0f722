"""The backend that creates containers and links with Kathará."""

import json
import sys
from typing import TYPE_CHECKING

from netdrill.core.backends.containers import endpoint
from netdrill.core.backends.containers.backend import ContainerBackend
from netdrill.core.backends.containers.deployer import output_of
from netdrill.core.backends.containers.prober import INIT
from netdrill.core.errors import Unsupported
from netdrill.core.lab import Prerequisite, Progress
from netdrill.core.system import extras
from netdrill.core.system.concurrency import off_loop

if TYPE_CHECKING:
    from netdrill.core.network import Network


class KatharaBackend(ContainerBackend):
    def __init__(self) -> None:
        super().__init__(_Kathara())

    async def prepare(self, progress: Progress, network: "Network | None" = None) -> str:
        digest = await super().prepare(progress, network)
        await off_loop(lambda: extras.require("kathara"))
        return digest


class _Kathara:
    backend = "kathara"
    platforms: tuple[str, ...] = ()
    # Kathará starts its own script in each node without waiting for it. The script ends by creating /tmp/EOS.
    wait_script = "until [ -e /tmp/EOS ]; do sleep 0.05; done; rm -rf /tmp/EOS /hostlab /shared /hosthome"

    async def examine(self) -> list[Prerequisite]:
        if extras.is_installed("kathara"):
            return [Prerequisite("Kathará", "installed")]
        if extras.can_be_added():
            return [Prerequisite("Kathará", "not installed yet; the first lab installs it")]
        return [
            Prerequisite("Kathará", "not installed", f"To install it, {extras.how_to_install('kathara')}.", fatal=True)
        ]

    def label(self, name: str) -> str:
        return f"lab_hash={_lab_name(name)}"

    def port(self, number: int, interface: str) -> str:
        return f"eth{number}"

    async def create(self, name: str, network: "Network", image: str, claim: int) -> dict[str, str]:
        from netdrill.core.backends.containers import layout

        if loop := next((link for link in network.links if link.a.node == link.b.node), None):
            raise Unsupported(f"Kathará can't link a node to itself, as {loop} does; use another backend")
        aliases = layout.aliases(network)
        domains = {
            (end.node, end.interface): f"link{number}"
            for number, link in enumerate(network.links)
            for end in (link.a, link.b)
        }
        plan = {
            "name": _lab_name(name),
            "options": {"image": image, "entrypoint": INIT, "mem": f"{layout.MEMORY_MIB}m"},
            "machines": {
                aliases[node.name]: [(domains[node.name, i.name], i.mac) for i in layout.linked(network, node)]
                for node in network.nodes
            },
        }
        argv = [sys.executable, "-P", "-Wignore", "-m", "netdrill.core.backends.kathara.deploy"]
        async with endpoint.current().as_socket() as address:
            plain = {"DOCKER_HOST": address, "DOCKER_TLS_VERIFY": "", "DOCKER_CERT_PATH": ""}
            made = json.loads(await output_of("Kathará", argv, plain, stdin=json.dumps(plan), claim=claim))
        return {node: made[alias] for node, alias in aliases.items()}

    async def tidy(self, name: str) -> None:
        """Do nothing, because Kathará keeps no files for a lab."""


def _lab_name(name: str) -> str:
    return f"netdrill-{name}"
