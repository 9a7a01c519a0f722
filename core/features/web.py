"""A web site on nginx, as a web server or as a load balancer."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self
from urllib.parse import urlsplit

from netdrill.core.checks import Check, Fetch, Resolve
from netdrill.core.feature import Feature, Service
from netdrill.core.features import dns, tls
from netdrill.core.features.service import daemons, text
from netdrill.core.features.vpn import Tunnel
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Node
from netdrill.core.oddity import Draw, Insertion, Oddity

CONFIG = "/etc/nginx/nginx.conf"
DOWNLOADS = {"small.bin": 16, "large.bin": 32 * 1024}  # files with which to measure a transfer, and their kB

_ARTICLES = 25  # paragraphs in each kilobyte of a page


@dataclass(frozen=True)
class Website(Feature):
    """A web server, or a load balancer if it has `backends`. With an https URL it has a certificate."""

    key, order = "website", 100

    url: str
    backends: tuple[str, ...] = ()  # the nodes that it balances over
    kilobytes: int = 4  # the approximate size of its page
    downloads: Mapping[str, int] = field(default_factory=dict)  # the kB of each file that it serves besides that

    @property
    def has_tls(self) -> bool:
        return self.url.startswith("https:")

    @property
    def port(self) -> int:
        return 443 if self.has_tls else 80

    def heading(self) -> str:
        return "Load Balancers" if self.backends else "Web Servers"

    def design(self) -> object:
        return {name: value for name, value in vars(self).items() if value or name != "downloads"}

    def startup(self, network: Network, node: Node) -> str:
        """Make the downloads. They are sparse files, which take no memory."""
        return text(*(f"truncate --size {size}K /var/www/html/{name}" for name, size in self.downloads.items()))

    def services(self, network: Network, node: Node) -> Iterator[Service]:
        files, upstream = {}, []
        if backends := self.backends:
            members = (f"        server {network.address(name, node.name)} max_fails=0;" for name in backends)
            upstream = ["    upstream pool {", *members, "    }"]
            content = "location / { proxy_pass http://pool; proxy_connect_timeout 1s; }"
        else:
            articles = (f"<p>Article {n + 1} has yet to be written.</p>" for n in range(_ARTICLES * self.kilobytes))
            files["/var/www/html/index.html"] = text("<!doctype html>", title(network, node), *articles)
            content = "root /var/www/html;"
        listening = node.feature(Tunnel).address.partition("/")[0] + ":" if node.has(Tunnel) else ""
        files |= tls.certificate_files(urlsplit(self.url).hostname or "") if self.has_tls else {}
        files[CONFIG] = text(
            "daemon off;",
            "user www-data;",
            "worker_processes 1;",
            "error_log stderr notice;",
            "events { worker_connections 128; }",
            "http {",
            "    default_type text/html;",
            "    access_log /var/log/nginx/access.log;",
            *upstream,
            *["    include /run/ingress/*.http;"] * node.is_clustered,
            "    server {",
            f"        listen {listening}{self.port}{' ssl' * self.has_tls};",
            *(f"        ssl_{what} {tls.CURRENT};" for what in ("certificate", "certificate_key") if self.has_tls),
            f"        {content}",
            *["        include /run/ingress/*.conf;"] * node.is_clustered,
            "    }",
            "}",
        )
        yield daemons("nginx", ["mkdir -p /var/lib/nginx", "launch nginx", f"await listening {self.port}"], files)

    def oddities(self, network: Network, node: Node, draw: Draw) -> Iterator[Oddity]:
        """A rate limit on a path that the front page isn't under."""
        location = f"location /{draw.choice(('downloads', 'isos', 'archive'))}/ {{"
        lines = text(f"        {location}", f"            limit_rate {draw.choice((64, 200, 500))}k;", "        }")
        block = Insertion(CONFIG, lines, after="server {")
        yield Oddity(kind="rate_limit", message="Limit download speed", search_texts=(location,), insertions=(block,))

    @classmethod
    def checks(cls, network: Network) -> Iterator[Check]:
        """Check that clients can resolve and fetch their sites, and that each load balancer can fetch its backends."""
        clients = network.with_role("host")
        sites = [node for node in network.endpoints if node.has(cls)]
        audiences: dict[tuple[str, ...], list[Node]] = defaultdict(list)
        for site in sorted(sites, key=lambda site: site.has(Tunnel)):
            audiences[tuple(client.name for client in clients if may_visit(network, client, site))].append(site)
        visits = [
            *(visit for names, theirs in audiences.items() for visit in _visits([*map(network.node, names)], theirs)),
            *((site, network.node(name)) for site in sites for name in site.feature(cls).backends),
        ]
        for client, site in visits:
            url, records = site.feature(cls).url, dns.records(network, client)
            if (name := urlsplit(url).hostname) in records:
                yield Resolve(node=client.name, peer=records[name][0], name=name, address=records[name][1])
            yield Fetch(node=client.name, peer=site.name, url=url, text=title(network, site))

    @classmethod
    async def observe(cls, lab: Lab, network: Network, node: Node) -> Self | None:
        return cls(f"http://{ip}/") if "nginx" in node.services and (ip := node.interfaces[0].ip) else None


@dataclass(frozen=True)
class TrustedAuthority(Feature):
    """The lab's certificate authority, which every node trusts if some site uses TLS."""

    key, order = "trusted_authority", 99

    @classmethod
    def implied(cls, network: Network, node: Node) -> Self | None:
        return cls() if any(site.has_tls for _, site in network.having(Website)) else None

    def files(self, network: Network, node: Node) -> dict[str, str]:
        return tls.trust_files()


def may_visit(network: Network, client: Node, site: Node) -> bool:
    """Whether a client should be able to fetch a site.

    A VPN's site is for members only, and a firewall may block it.
    """
    return site.has(Website) and (client.has(Tunnel) or not site.has(Tunnel)) and not network.keeps_apart(client, site)


def title(network: Network, node: Node) -> str:
    """The title of the page that a node serves. A backend serves its balancer's."""
    front = next((site for _, site in network.having(Website) if node.name in site.backends), node.feature(Website))
    return f"<title>{urlsplit(front.url).hostname}</title>"


def _visits(clients: Sequence[Node], sites: Sequence[Node]) -> Iterator[tuple[Node, Node]]:
    """Pair clients with sites, so that every client visits a site and every site has two visitors if possible."""
    for n in range(max(len(clients), 2 * len(sites)) if clients and sites else 0):
        yield clients[n % len(clients)], sites[n // 2 % len(sites)]
