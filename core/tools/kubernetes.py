"""The tool that runs kubectl on a Kubernetes cluster."""

import shlex
from typing import Annotated

from pydantic import Field

from netdrill.core.features.kubernetes.nodes import Cluster
from netdrill.core.tools.commands import run, words
from netdrill.core.tools.readonly import program_is_read_only
from netdrill.core.tools.tool import Toolset, Workbench


async def kubectl(
    bench: Workbench, args: Annotated[str, Field(description='Such as "get pods --all-namespaces -o wide"')]
) -> str:
    """Run kubectl on the cluster's control plane, as its administrator. There is no shell, so no pipes."""
    node, given = bench.network.having(Cluster)[0][0].name, words(args)
    argv = ["kubectl", *given[given[:1] == ["kubectl"] :]]
    if not program_is_read_only(argv):
        await bench.before_change(f"{node}: {shlex.join(argv)}")
    return await run(bench, node, argv)


TOOLS = Toolset(kubectl, fits=lambda bench: bool(bench.network.having(Cluster)))
