"""A cluster's faults, NetworkPolicies and events, each seen from a shell. See also scenarios/test_kubernetes.py."""

import json
import re

import pytest

from netdrill.core.case import Problem, build_network
from netdrill.core.errors import BadInput
from netdrill.core.features.kubernetes.resources import live_resources
from netdrill.core.lab import must
from netdrill.core.lifecycle.run import run_attempt
from tests.support.labs import booted, eventually, injected, scripted, swept

pytestmark = pytest.mark.timeout(600)  # with the image to build

MODELS = "curl -sSm 2 llmd/v1/models"
GATEWAY = "gateway.networking.k8s.io/gateway-name=llm-d-gateway"
LOOKUP = "dig +time=1 +tries=1 decode.llm-d.svc.cluster.local"
PODS = "kubectl get pods --all-namespaces"
# By fault: its target; and a node, a command, and what that prints with the fault and never without.
SYMPTOMS = {
    "k8s_networkpolicy_deny": ({"pod_selector": GATEWAY}, "client", MODELS, "504 Gateway Time-out"),
    "k8s_clusterip_routing_broken": ({"host_name": "controller"}, "controller", "curl -Sm 1 10.43.0.102", "timed out"),
    "k8s_worker_apiserver_partition": ({"host_name": "worker3"}, "worker3", "curl -Sm 1 200.0.0.1:6443", "timed out"),
    "k8s_coredns_isolated": ({}, "worker1", LOOKUP, "timed out"),
    "k8s_coredns_forward_loop": ({}, "controller", PODS, "coredns.* (CrashLoopBackOff|Error)"),
    "k8s_readiness_probe_misconfig": ({"deployment_name": "decode"}, "client", MODELS, "502 Bad Gateway"),
    "k8s_deployment_replicas_zero": ({"deployment_name": "llm-d-gateway"}, "client", MODELS, "502 Bad|504 Gateway"),
    "k8s_node_noexecute_taint": ({"host_name": "worker2"}, "controller", PODS, "gateway.* Pending"),
    "k8s_ingress_class_mismatch": ({}, "client", MODELS, "404 Not Found"),
    "k8s_ingress_rate_limit_misconfig": ({}, "client", f"{MODELS}; {MODELS}; {MODELS}", "503 Service"),
    "lb_advertisement_missing": ({}, "client", "ping -c 1 -W 2 llmd", " 0 received"),
    "k8s_vxlan_neighbor_stale": (
        {"host_name": "worker3", "peer_name": "worker4"},
        "worker4",
        "ping -c 1 -W 2 10.42.3.1",
        " 0 received",
    ),
}
TESTED = set(SYMPTOMS)

DECODE, PREFILL = ({"podSelector": {"matchLabels": {"app": app}}} for app in ("decode", "prefill"))
NOT_DECODE = {"podSelector": {"matchExpressions": [{"key": "app", "operator": "NotIn", "values": ["decode"]}]}}
OTHER_NAMESPACE = {"namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": "default"}}}
# Policies, each with whether it lets a decode pod connect to the prefill Service.
POLICIES = [
    (PREFILL | {"ingress": [{"from": [DECODE], "ports": [{"port": 8000}]}]}, True),
    (PREFILL | {"ingress": [{"from": [NOT_DECODE]}]}, False),
    (PREFILL | {"ingress": [{"from": [{"namespaceSelector": {}}], "ports": [{"port": 7000, "endPort": 9000}]}]}, True),
    (PREFILL | {"ingress": [{"from": [OTHER_NAMESPACE | DECODE]}]}, False),
    (PREFILL | {"ingress": [{"from": [{"ipBlock": {"cidr": "10.42.0.0/16", "except": ["10.42.1.0/24"]}}]}]}, True),
    (PREFILL | {"ingress": [{"from": [{"ipBlock": {"cidr": "10.42.0.0/16", "except": ["10.42.4.0/23"]}}]}]}, False),
    (PREFILL | {"ingress": [{"ports": [{"port": "http"}]}]}, True),
    (PREFILL | {"ingress": [{"ports": [{"port": 8000, "protocol": "UDP"}, {"port": "metrics"}]}]}, False),
    (DECODE | {"policyTypes": ["Egress"], "egress": [{"to": [PREFILL]}]}, True),
    (DECODE | {"policyTypes": ["Egress"]}, False),
]


@pytest.fixture(scope="module")
async def session():
    async with booted("llmd_lab") as session:
        yield session


async def sh(session, node, command):
    return (await session.lab.run(node, ["bash", "-c", command], timeout=60)).text


@pytest.mark.parametrize("name", swept(SYMPTOMS, quick=[]))
async def test_a_fault_shows_and_reverts(session, name):
    target, node, command, symptom = SYMPTOMS[name]

    async def shows():
        return re.search(symptom, await sh(session, node, command))

    assert not await shows()
    async with injected(session, name, **target):
        await eventually(shows)


@pytest.mark.full
async def test_a_policy_allows_what_its_rules_say_and_nothing_else(session):
    async def becomes(is_allowed):
        connect = "kubectl exec -n llm-d deploy/decode -- curl -sSm 1 10.43.0.101"

        async def has():
            return ("there is no /" if is_allowed else "timed out") in await sh(session, "controller", connect)

        await eventually(has)

    policy = {"apiVersion": "networking.k8s.io/v1", "kind": "NetworkPolicy", "metadata": {"name": "trial"}}
    try:
        for spec, is_allowed in POLICIES:  # the verdicts alternate, so none can be left over from the policy before
            text = json.dumps(policy | {"spec": spec})
            await must(session.lab, "controller", ["kubectl", "apply", "-n", "llm-d", "-f", "-"], stdin=text)
            await becomes(is_allowed)
        listed = await live_resources(session.lab, session.network)
        assert listed[0].id == "k8s/NetworkPolicy/llm-d/trial"
    finally:
        await sh(session, "controller", "kubectl delete networkpolicy trial -n llm-d")
    await becomes(True)


@pytest.mark.full
async def test_the_same_services_are_listed_when_the_api_is_out_of_reach(session):
    listed = await live_resources(session.lab, session.network)
    assert {"k8s/Service/kube-system/kube-dns", "k8s/Service/llm-d/decode"} < {each.id for each in listed}
    await sh(session, "controller", "mv ~/.kube/config ~/.kube/away")
    try:
        assert "refused" in await sh(session, "controller", "kubectl get services")
        assert await live_resources(session.lab, session.network) == listed
    finally:
        await sh(session, "controller", "mv ~/.kube/away ~/.kube/config")


@pytest.mark.full
async def test_the_tool_lists_the_newest_events_of_a_namespace(session):
    answers = []

    async def script(connection):
        for arguments in (
            {"namespace": "llm-d", "field_selector": "reason=Scheduled", "limit": 2},
            {"all_namespaces": True, "limit": 10},
            {"field_selector": "colour=red"},
            {"namespace": "--help me"},
        ):
            answers.append((await connection.call("k8s_list_events", arguments)).text)

    await run_attempt(session, scripted(script))
    scheduled, everything = map(json.loads, answers[:2])
    assert [(each["namespace"], each["reason"]) for each in scheduled["events"]] == [("llm-d", "Scheduled")] * 2
    assert 6 <= scheduled["total"] < everything["total"]
    assert (times := [each["time"] for each in everything["events"]]) == sorted(times, reverse=True)
    assert "not supported" in answers[2]
    assert "namespace: String should match" in answers[3]


def test_a_services_namespace_may_be_left_out_or_choose_the_service():
    for given in ({"service_name": "word"}, {"namespace": "word-ns"}):
        fault = Problem("k8s_service_selector_mismatch", given).resolve_target(network := build_network("k8s_lab"), 0)
        assert fault.resources(network)[0][0].id == "k8s/Service/word-ns/word"


@pytest.mark.parametrize(
    ("name", "given", "message"),
    [
        ("k8s_networkpolicy_deny", {"pod_selector": "app=nothing"}, "can't hurt"),
        ("k8s_networkpolicy_deny", {"policy_name": "--all"}, "policy_name"),
        ("k8s_clusterip_routing_broken", {"service_cidr": "10.96.0.0/12"}, "within 10.43.0.0/16"),
        ("k8s_worker_apiserver_partition", {"apiserver_port": "443"}, "listens on 6443"),
        ("k8s_node_noexecute_taint", {"taint_key": "a b"}, "taint_key"),
    ],
)
def test_a_parameter_that_would_break_nothing_is_refused(name, given, message):
    with pytest.raises(BadInput, match=message):
        Problem(name, given).resolve_target(build_network("k8s_lab"), 0)
