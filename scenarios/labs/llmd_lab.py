"""A Kubernetes cluster on one LAN, serving a simulated language model in two stages."""

from netdrill.core.features.web import Website
from netdrill.core.network import Network, Scenario, Size
from netdrill.scenarios.builder import Builder
from netdrill.scenarios.labs.cluster import App, Blueprint

BRIEF = (
    "A Kubernetes cluster, a client and a web server on one switch, which should all reach each other. The cluster "
    "serves a simulated language model at http://llmd/, with /v1/models and /v1/chat/completions, from the namespace "
    "llm-d. Its gateway pod passes the requests to its decode pods, which have its prefill pods read each prompt. By "
    "design there is no router, so no host has a default route."
)

CLUSTER = Blueprint(
    control_plane="controller",
    workers=[f"worker{n}" for n in range(1, 6)],
    host="llmd",
    address="200.0.0.240",
    apps={
        "prefill": App("llm-d", "inference.py", ["worker1", "worker2", "worker3"]),
        "decode": App("llm-d", "inference.py", ["worker4", "worker5"]),
        "llm-d-gateway": App(
            "llm-d",
            "inference_gateway.conf",
            ["worker2"],
            answers={"/v1/models": '"simulated"', "/v1/chat/completions": '"content": "Hello there"'},
            posts={"/v1/chat/completions": '{"messages": [{"role": "user", "content": "Hello there"}]}'},
            labels={"gateway.networking.k8s.io/gateway-name": "llm-d-gateway"},
        ),
    },
)


def build(size: Size | None) -> Network:
    lab = Builder("llmd_lab")
    lan = lab.lan(lab.node("switch", "switch", 0), "200.0.0.0/24", own=254, first=1)
    for name in (CLUSTER.control_plane, *CLUSTER.workers):
        lab.attach(name, lan, "server")
    lab.attach("client", lan)
    web = lab.attach("web", lan, "server")
    lab.plan(web, website=Website(f"http://{lab.ip(web)}/"))
    return CLUSTER.build(lab, BRIEF)


llmd_lab = Scenario("Kubernetes on one LAN, serving a simulated prefill/decode model", build)
