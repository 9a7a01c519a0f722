#!/usr/bin/python3 -SB
"""Keeps nginx in step with the cluster's Ingresses. It takes their paths as prefixes, and ignores their hosts.

Its arguments are the API's address, the authority's certificate, its own, and the address of the cluster's DNS.
"""

import re
import subprocess
import sys
from pathlib import Path
from typing import Any

from kube_watch import follow  # type: ignore[import-not-found]

CLASS = "nginx"  # it serves the Ingresses of this class, and those that name none
LOCATIONS = Path("/run/ingress/locations.conf")  # included in nginx's `server` block
ZONES = Path("/run/ingress/zones.http")  # included in its `http` block


def number(ingress: dict[str, Any], annotation: str) -> int:
    """The value of one of ingress-nginx's annotations, or 0 if it is missing or isn't a number."""
    value = ingress["metadata"].get("annotations", {}).get(f"nginx.ingress.kubernetes.io/{annotation}", "")
    return int(value) if re.fullmatch(r"[0-9]{1,6}", value) else 0


def configuration(ingresses: list[dict[str, Any]], dns: str) -> dict[Path, str]:
    locations, zones = {}, []
    for ingress in (each for each in ingresses if each["spec"].get("ingressClassName", CLASS) == CLASS):
        namespace, limit = ingress["metadata"]["namespace"], ""
        if rate := number(ingress, "limit-rpm"):
            zone = f"{namespace}_{ingress['metadata']['name']}_rpm"
            zones.append(f"limit_req_zone $binary_remote_addr zone={zone}:1m rate={rate}r/m;\n")
            limit = f"limit_req zone={zone} burst={rate * (number(ingress, 'limit-burst-multiplier') or 5)} nodelay; "
        for path in (p for rule in ingress["spec"].get("rules", ()) for p in rule.get("http", {}).get("paths", ())):
            service, prefix = path["backend"].get("service"), path.get("path", "/")
            if service and "number" in service["port"] and re.fullmatch(r"/[\w./-]*", prefix):
                upstream = f"{service['name']}.{namespace}.svc.cluster.local:{service['port']['number']}"
                # A variable makes nginx look the name up for each request.
                locations[prefix] = f"{limit}set $service {upstream}; proxy_pass http://$service;"
    lines = [f"resolver {dns} valid=1s ipv6=off;", "resolver_timeout 1s;", "proxy_connect_timeout 1s;"]
    lines += (f"location {prefix} {{ {body} }}" for prefix, body in sorted(locations.items()))
    return {ZONES: "".join(sorted(zones)), LOCATIONS: "\n".join(lines) + "\n"}


def configure(ingresses: list[dict[str, Any]]) -> None:
    files = configuration(ingresses, dns=sys.argv[4])
    if any(not path.exists() or path.read_text() != text for path, text in files.items()):
        for path, text in files.items():
            path.write_text(text)
        subprocess.run(["pkill", "-HUP", "--oldest", "--exact", "nginx"], check=False)
        print("nginx has new locations", flush=True)


if __name__ == "__main__":
    LOCATIONS.parent.mkdir(exist_ok=True)
    follow(["/apis/networking.k8s.io/v1/ingresses"], configure)
