"""The services of a cluster's components, and the credentials with which they call the Kubernetes API."""

import yaml

from netdrill.core.feature import Service
from netdrill.core.features.kubernetes import pki
from netdrill.core.features.kubernetes.addresses import api
from netdrill.core.features.service import daemons
from netdrill.core.network import Node

HOME = "/etc/kubernetes"
AUTHORITY = f"{HOME}/pki/ca.crt"

_TRUSTED = "/etc/ssl/certs/ca-certificates.crt"  # the certificates that curl trusts
_LIMIT_THREADS = "export GOMAXPROCS=2"  # or each daemon would have a thread for every core of a large machine


def key_of(part: str) -> str:
    """The path of the file that holds a component's certificate and key."""
    return f"{HOME}/pki/{part}.pem"


def credentials(control_plane: Node, part: str, identity: str, path: str = "") -> dict[str, str]:
    """A component's kubeconfig, key and CA files. The kubeconfig is at `path`, or else in HOME under its name."""
    config = {
        "apiVersion": "v1",
        "kind": "Config",
        "clusters": [{"name": "lab", "cluster": {"server": api(control_plane), "certificate-authority": AUTHORITY}}],
        "users": [{"name": part, "user": dict.fromkeys(("client-certificate", "client-key"), key_of(part))}],
        "contexts": [{"name": "lab", "context": {"cluster": "lab", "user": part}}],
        "current-context": "lab",
    }
    files = {path or f"{HOME}/{part}.conf": yaml.safe_dump(config), key_of(part): identity}
    return files | dict.fromkeys((AUTHORITY, _TRUSTED), pki.authority())


def daemon(name: str, flags: dict[str, object], files: dict[str, str], *then: str) -> Service:
    """A service that launches the program `name` with `flags`, and then runs the shell lines `then`."""
    options = "".join(f" \\\n        --{flag}={value}" for flag, value in flags.items())
    return daemons(name, [_LIMIT_THREADS, f"launch {name}{options}", *then], files)
