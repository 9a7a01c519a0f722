"""A stand-in for the `containerlab` command, which can't be installed where the tests run.

It makes real containers and veth pairs from the parts of a topology file that netdrill writes, refuses the rest, and
names, labels and lists them as Containerlab 0.79 does. An SR Linux node is the node image, with the stand-in for
`sr_cli` in sr_cli.py.
"""

import argparse
import json
import os
import shlex
import shutil
from pathlib import Path

import docker
import yaml

SR_CLI = "#!/usr/bin/python3 -I\n" + Path(__file__).with_name("sr_cli.py").read_text()
KNOWN = {"kind", "image", "image-pull-policy", "entrypoint", "restart-policy", "privileged", "cap-add", "memory"}
KNOWN |= {"devices", "network-mode"}


def start(client, lab, name, node, image):
    assert node.keys() <= KNOWN, node
    container = client.containers.run(
        node["image"] if node["kind"] == "linux" else image,
        entrypoint=shlex.split(node.get("entrypoint", "sleep infinity")),
        name=f"clab-{lab}-{name}",
        hostname=name,
        labels={"containerlab": lab, "clab-node-name": name},
        environment={"CLAB_LABEL_CONTAINERLAB": lab},
        network_mode=node["network-mode"],
        cap_add=node.get("cap-add"),
        devices=node.get("devices"),
        mem_limit=node.get("memory", "0").replace("MiB", "m"),
        tty=True,
        detach=True,
    )
    if node["kind"] == "nokia_srlinux":
        install = 'mkdir -p "${1%/*}" && printf %s "$2" >"$1" && chmod +x "$1"'
        container.exec_run(["sh", "-c", install, "sh", "/opt/srlinux/bin/sr_cli", SR_CLI])
    container.reload()
    return container


def deploy(client, plan, folder):
    lab, nodes = plan["name"], plan["topology"]["nodes"]
    folder.mkdir()
    image = next(node["image"] for node in nodes.values() if node["kind"] == "linux")
    made = {name: start(client, lab, name, node, image) for name, node in nodes.items()}
    commands = []
    for link in plan["topology"].get("links", ()):
        a, b = (f"name {e['interface']} address {e['mac']} mtu 9500 netns {e['node']}" for e in link["endpoints"])
        commands.append(f"ip link add {a} type {link['type']} peer {b}")
        commands += [f"nsenter --net=/run/netns/{e['node']} ip link set {e['interface']} up" for e in link["endpoints"]]
    client.containers.run(
        image,
        ["sh", "-ec", "\n".join(commands)],
        volumes=[f"{c.attrs['NetworkSettings']['SandboxKey']}:/run/netns/{name}" for name, c in made.items()],
        cap_add=["NET_ADMIN", "SYS_ADMIN"],
        labels={"containerlab": lab},
        network_mode="none",
        remove=True,
    )
    rows = [{"lab_name": lab, "name": c.name, "container_id": c.id[:12], "state": c.status} for c in made.values()]
    print(json.dumps({lab: rows}, indent=2))


def main():
    parser = argparse.ArgumentParser(allow_abbrev=False)
    verbs = parser.add_subparsers(dest="verb", required=True)
    verbs.add_parser("version").add_argument("--json", action="store_true", required=True)
    deploying, destroying = verbs.add_parser("deploy"), verbs.add_parser("destroy")
    for verb in (deploying, destroying):
        verb.add_argument("--topo", type=Path, required=True)
        verb.add_argument("--runtime", choices=["docker"])
    deploying.add_argument("--format", choices=["json"], required=True)
    for flag in ("--cleanup", "--keep-mgmt-net"):
        destroying.add_argument(flag, action="store_true", required=True)
    given = parser.parse_args()
    if given.verb == "version":
        print(json.dumps({"version": "0.79.0"}))
        return
    client, plan = docker.from_env(version="1.41"), yaml.safe_load(given.topo.read_text())
    folder = Path(os.environ["CLAB_LABDIR_BASE"], f"clab-{plan['name']}")
    if given.verb == "deploy":
        deploy(client, plan, folder)
    else:
        for container in client.containers.list(all=True, filters={"label": f"containerlab={plan['name']}"}):
            container.remove(force=True)
        shutil.rmtree(folder)


if __name__ == "__main__":
    main()
