#!/usr/bin/python3 -SB
"""Keeps nginx in step with the cluster's Ingresses. It takes their paths as prefixes, and ignores their hosts.

Its arguments are the API's address, the authority's certificate, its own, and the address of the cluster's DNS.
"""

import http.client
import json
import os
import re
import ssl
import subprocess
import sys
import time
import urllib.request
from pathlib import Path
from typing import Any

LOCATIONS = Path("/run/ingress/locations.conf")


def configuration(ingresses: list[dict[str, Any]], dns: str) -> str:
    upstreams = {}
    for ingress in ingresses:
        for path in (p for rule in ingress["spec"].get("rules", ()) for p in rule.get("http", {}).get("paths", ())):
            service, prefix = path["backend"].get("service"), path.get("path", "/")
            if service and "number" in service["port"] and re.fullmatch(r"/[\w./-]*", prefix):
                name = f"{service['name']}.{ingress['metadata']['namespace']}.svc.cluster.local"
                upstreams[prefix] = f"{name}:{service['port']['number']}"
    lines = [f"resolver {dns} valid=1s ipv6=off;", "resolver_timeout 1s;", "proxy_connect_timeout 1s;"]
    for prefix, upstream in sorted(upstreams.items()):  # a variable makes nginx look the name up for each request
        lines.append(f"location {prefix} {{ set $service {upstream}; proxy_pass http://$service; }}")
    return "\n".join(lines) + "\n"


def follow(url: str, context: ssl.SSLContext, dns: str) -> None:
    """Until something changes."""
    with urllib.request.urlopen(url, context=context, timeout=10) as answer:
        listing = json.load(answer)
    if (text := configuration(listing["items"], dns)) != (LOCATIONS.read_text() if LOCATIONS.exists() else ""):
        LOCATIONS.write_text(text)
        subprocess.run(["pkill", "-HUP", "--oldest", "--exact", "nginx"], check=False)
        print("nginx has new locations", flush=True)
    watch = f"{url}?watch=1&timeoutSeconds=20&resourceVersion={listing['metadata']['resourceVersion']}"
    with urllib.request.urlopen(watch, context=context, timeout=30) as changes:
        changes.readline()


def main() -> None:
    api, authority, identity, dns = sys.argv[1:]
    context = ssl.create_default_context(cafile=authority)
    context.load_cert_chain(identity)
    os.makedirs(LOCATIONS.parent, exist_ok=True)
    while True:
        try:
            follow(f"{api}/apis/networking.k8s.io/v1/ingresses", context, dns)
        except (OSError, http.client.HTTPException, ValueError) as error:
            print(f"can't read the Ingresses: {error}", flush=True)
            time.sleep(1)


if __name__ == "__main__":
    main()
