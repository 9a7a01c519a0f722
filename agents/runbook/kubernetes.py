"""Kubernetes checks: cluster DNS, the selectors and ports of Services, and routes to other workers' pods."""

import json
import re
from collections.abc import Iterator
from typing import Any

from netdrill.agents.runbook import fixes
from netdrill.agents.runbook.context import Cause, RunbookContext, parsed

Object = dict[str, Any]

_KINDS = "nodes,services,deployments,pods"
_DNS_PORT = 53


async def examine(context: RunbookContext, node: str) -> list[Cause]:
    if node in context.topology.of_kind("workers"):
        return await _pod_routes(context, node)
    if node not in context.topology.of_kind("plane"):
        return []
    services = [service for service in await _listed(context, "Service") if service["spec"].get("selector")]
    pods, deployments = await _listed(context, "Pod"), await _listed(context, "Deployment")
    return [cause for service in services for cause in _service(node, service, pods, deployments)]


async def _listed(context: RunbookContext, kind: str) -> list[Object]:
    listing = parsed(await context.ask_cached("kubectl", args=f"get {_KINDS} --all-namespaces -o json"), {})
    return [each for each in listing.get("items", ()) if each["kind"] == kind]


def _service(node: str, service: Object, pods: list[Object], deployments: list[Object]) -> Iterator[Cause]:
    name, namespace, selector = (
        service["metadata"]["name"],
        service["metadata"]["namespace"],
        service["spec"]["selector"],
    )

    def patch(what: str, path: str, value: object) -> fixes.Fix:
        change = json.dumps([{"op": "replace", "path": path, "value": value}])
        return fixes.run(node, "kubectl", "-n", namespace, "patch", what, "--type=json", "-p", change)

    def selects(pod: Object) -> bool:
        return bool(selector.items() <= pod["metadata"].get("labels", {}).items())

    templates = {d["metadata"]["name"]: d["spec"] for d in deployments if d["metadata"]["namespace"] == namespace}
    behind = {owner: spec for owner, spec in templates.items() if selects(spec["template"])}
    chosen = [pod for pod in pods if pod["metadata"]["namespace"] == namespace and selects(pod)]
    if not behind and not chosen:
        fix = (
            patch(f"service/{name}", "/spec/selector", meant["selector"]["matchLabels"])
            if (meant := templates.get(name))
            else ()
        )
        yield Cause(node, "k8s_service_selector_mismatch", f"The Service {name} selects {selector}, as no pod is.", fix)
        return
    ports = service["spec"].get("ports", ())
    is_dns = any(port["port"] == _DNS_PORT for port in ports)
    if is_dns and behind and not any(spec["replicas"] for spec in behind.values()):
        because = f"The cluster's DNS, {min(behind)}, is scaled to no pod."
        yield Cause(node, "k8s_dns_down", because, patch(f"deployment/{min(behind)}", "/spec/replicas", 1))
    offered = [port for pod in chosen for container in pod["spec"]["containers"] for port in container.get("ports", ())]
    for number, port in enumerate(ports):
        if offered and not any(port["targetPort"] in (each["containerPort"], each.get("name")) for each in offered):
            right = offered[0]["containerPort"]
            because = f"The Service {name} sends to port {port['targetPort']}, but its pods listen on {right}."
            fix = patch(f"service/{name}", f"/spec/ports/{number}/targetPort", right)
            yield Cause(node, "k8s_service_wrong_target_port", because, fix)


async def _pod_routes(context: RunbookContext, node: str) -> list[Cause]:
    """Look for a missing route to another worker's pods.

    Some pod networks need no such routes, so one counts as missing only if another worker has it.
    """
    subnets = {each["metadata"]["name"]: each["spec"].get("podCIDR") for each in await _listed(context, "Node")}
    for owner, subnet in subnets.items():
        if owner == node or not subnet or await _route(context, node, subnet):
            continue
        for other in (worker for worker in context.topology.of_kind("workers") if worker not in (node, owner)):
            if route := await _route(context, other, subnet):
                because = f"{node} has no route to {subnet}, where the pods of {owner} are."
                return [Cause(node, "k8s_pod_route_missing", because, fixes.run(node, "ip", "route", "add", *route))]
    return []


async def _route(context: RunbookContext, node: str, subnet: str) -> list[str]:
    found = re.search(rf"(?m)^{re.escape(subnet)} .*", await context.shell(node, "ip route"))
    return found[0].split() if found else []
