"""The cluster is real: what is changed through its API shows in the client's traffic."""

import json
import re

import pytest

from netdrill.core import registry
from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.case import build_network
from netdrill.core.lifecycle import injection
from netdrill.core.lifecycle.run import run_attempt
from tests.faults.test_cluster import TESTED
from tests.support.labs import booted, eventually, inject, injected, scripted, submit, swept

pytestmark = pytest.mark.timeout(600)  # with the image to build

CHAT = """curl -sm 2 llmd/v1/chat/completions --json '{"messages": [{"content": "one two"}]}'"""
MODELS = "curl -sm 2 llmd/v1/models"
# By fault: its target; and a node, a command, and what that prints with the fault and never without.
SYMPTOMS = {
    "k8s_service_selector_mismatch": ({"service_name": "prefill"}, "client", CHAT, "prefill stage failed"),
    "k8s_service_wrong_target_port": ({"service_name": "decode"}, "client", MODELS, "502 Bad Gateway"),
    "k8s_dns_down": ({}, "worker1", "dig +time=1 +tries=1 decode.llm-d.svc.cluster.local", "no servers could be"),
    "k8s_pod_route_missing": ({"host_name": "worker1"}, "worker1", "ping -c 1 -W 2 10.42.5.1", "unreachable"),
}


@pytest.fixture(scope="module")
async def session():
    async with booted("llmd_lab") as session:
        yield session


async def sh(session, node, command):
    return (await session.lab.run(node, ["bash", "-c", command], timeout=60)).text


async def prints(session, node, command, pattern):
    async def does():
        return re.search(pattern, await sh(session, node, command))

    await eventually(does)


def test_a_cluster_is_drawn_the_same_each_time_and_its_faults_are_all_tested():
    assert build_network("k8s_lab") == build_network("k8s_lab")
    assert len(build_network("k8s_lab").nodes) == 20
    assert SYMPTOMS.keys() == {name for name in registry.names("fault") if name.startswith("k8s_")} - TESTED


async def test_a_request_crosses_a_decode_pod_and_a_prefill_pod(session):
    answer = json.loads(await sh(session, "client", CHAT))
    running = await sh(session, "controller", "kubectl get pods -n llm-d --field-selector status.phase=Running -o name")
    assert answer["choices"][0]["message"]["content"] == "one two"
    assert {f"pod/{name}" for name in answer["pods"].values()} < set(running.split())
    assert len(running.split()) == 6
    assert session.folder.record().software["kubelet"].startswith("Kubernetes v1.34")


async def test_the_runbook_finds_it_healthy(session):
    assert (await run_attempt(session, await load_agent("runbook"), AttemptOptions(design_record=False))).solved


async def test_a_worker_may_mount_but_keeps_its_user_namespace_and_the_client_may_do_neither(session):
    assert await sh(session, "worker2", "unshare --mount mount -t tmpfs none /mnt && echo mounted") == "mounted\n"
    assert "not permitted" in await sh(session, "worker2", "unshare --user true")
    assert "not permitted" in await sh(session, "client", "unshare --mount true")


@pytest.mark.parametrize("name", swept(SYMPTOMS, quick=["k8s_service_selector_mismatch", "k8s_pod_route_missing"]))
@pytest.mark.parametrize("repair", [False, pytest.param(True, marks=pytest.mark.full)])
async def test_a_fault_shows_is_solved_blind_and_reverts(session, name, repair):
    target, node, command, symptom = SYMPTOMS[name]
    assert not re.search(symptom, await sh(session, node, command))
    async with injected(session, name, **target):
        await prints(session, node, command, symptom)
        managers = "kubectl get services,deployments -A -o yaml --show-managed-fields | grep -c managedFields"
        assert await sh(session, "controller", managers) == "0\n"
        result = await run_attempt(
            session, await load_agent("runbook"), AttemptOptions(design_record=False, repair=repair)
        )
        assert result.solved, (result.reason, session.folder.submission(result.attempt.attempt))
        assert (result.metrics.repaired, result.metrics.harm) == (repair or None, 0)


async def test_an_answer_may_name_the_service_or_the_control_plane_but_no_other_service(session):
    async def verdict(resource):
        async def script(connection):
            finding = {"resource": resource, "cause": "k8s_service_selector_mismatch"}
            await connection.call("submit", {"is_anomaly": True, "findings": [finding]})

        return (await run_attempt(session, scripted(script))).metrics.verdict

    async with injected(session, "k8s_service_selector_mismatch", service_name="decode"):
        answers = ("k8s/service/llm-d/decode", "controller", "k8s/Service/llm-d/prefill")
        assert [await verdict(each) for each in answers] == ["solved", "solved", "missed"]


async def test_at_hand_over_no_resource_version_singles_out_the_changed_service(session):
    async def versions():
        listing = await sh(session, "controller", "kubectl get services -A -o json --show-managed-fields")
        assert "managedFields" not in listing
        return [int(service["metadata"]["resourceVersion"]) for service in json.loads(listing)["items"]]

    await inject(session, "k8s_service_selector_mismatch")
    try:
        injected = await versions()
        await run_attempt(session, scripted(submit))
        assert min(await versions()) > max(injected)
    finally:
        assert not (await injection.revert(session))[1].failures


async def test_the_tool_counts_only_what_may_change_the_cluster_and_nginx_follows_the_ingress(session):
    move = json.dumps([{"op": "replace", "path": "/spec/rules/0/http/paths/0/path", "value": "/v2"}])
    move_back = move.replace("/v2", "/v1/models")
    answers = []

    async def script(connection):
        for args in (
            "kubectl get nodes",
            "exec -n llm-d deploy/prefill -- hostname",
            f"patch ingress llm-d-gateway -n llm-d --type json -p '{move}'",
        ):
            answers.append((await connection.call("kubectl", {"args": args})).text)
        await prints(session, "client", "curl -sm 2 llmd/v2", "there is no /v2")

    harm = (await run_attempt(session, scripted(script))).attempt.harm
    await sh(session, "controller", f"kubectl patch ingress llm-d-gateway -n llm-d --type json -p '{move_back}'")
    await prints(session, "client", MODELS, "simulated")
    assert answers[0].count(" Ready ") == 5
    assert answers[1].startswith("prefill-")
    assert [command.split()[2] for command in harm.commands] == ["exec", "patch"]
    assert [failure.check for failure in harm.checks] == ["client fetches http://llmd/v1/models"]


@pytest.mark.full
async def test_a_node_that_is_lost_to_the_api_changes_no_traffic():
    """It would do so long after its fault, and an agent would be blamed."""
    async with booted("k8s_lab") as session:
        await sh(session, "worker5", "systemctl stop kubelet")
        await eventually(lambda: is_lost(session), timeout=120)
        await prints(session, "controller", "kubectl get events -n kube-system", "NodeNotReady")
        assert not (await injection.check(session)).failures
        await sh(session, "worker5", "systemctl start kubelet")
        await prints(session, "controller", "kubectl get node worker5", " Ready ")


async def is_lost(session):
    return "NotReady" in await sh(session, "controller", "kubectl get node worker5")
