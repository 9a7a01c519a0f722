"""nginx, as a web server and as a load balancer."""

from collections.abc import Iterator
from urllib.parse import urlsplit

from netdrill.core.network import Network, Node
from netdrill.scenarios.software.service import Service, daemons, text

_ARTICLES = 25  # to a kilobyte


def title(network: Network, node: Node) -> str:
    """Of the site that a node serves. A backend serves its balancer's."""
    front = next((n for n in network.nodes if n.website and node.name in n.website.backends), node)
    assert front.website
    return f"<title>{urlsplit(front.website.url).hostname}</title>"


def services(network: Network, node: Node) -> Iterator[Service]:
    if not node.website:
        return
    files, upstream = {}, []
    if backends := node.website.backends:
        members = (f"        server {network.address(name, node.name)} max_fails=0;" for name in backends)
        upstream = ["    upstream pool {", *members, "    }"]
        content = "location / { proxy_pass http://pool; proxy_connect_timeout 1s; }"
    else:
        articles = (f"<p>Article {n + 1} has yet to be written.</p>" for n in range(_ARTICLES * node.website.kilobytes))
        files["/var/www/html/index.html"] = text("<!doctype html>", title(network, node), *articles)
        content = "root /var/www/html;"
    files["/etc/nginx/nginx.conf"] = text(
        "daemon off;",
        "user www-data;",
        "worker_processes 1;",
        "error_log stderr notice;",
        "events { worker_connections 128; }",
        "http {",
        "    default_type text/html;",
        "    access_log /var/log/nginx/access.log;",
        *upstream,
        "    server {",
        f"        listen {node.tunnel.address.partition('/')[0] + ':' if node.tunnel else ''}80;",
        f"        {content}",
        *["        include /run/ingress/*.conf;"] * bool(node.kubelet),
        "    }",
        "}",
    )
    yield daemons("nginx", ["mkdir -p /var/lib/nginx", "launch nginx", "await listening 80"], files)
