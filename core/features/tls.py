"""The certificates of web sites that use TLS."""

from datetime import datetime
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from netdrill.core.features.certificates import Authority

# As on most real servers, the certificate from before the last renewal is still there.
CURRENT, PREVIOUS = "/etc/nginx/tls/site-2.pem", "/etc/nginx/tls/site-1.pem"

_RENEWED = datetime(2025, 6, 1)


def certificate_files(name: str) -> dict[str, str]:
    """A site's present and previous certificates, each with its key, by path."""
    authority = _authority()
    return {
        PREVIOUS: authority.identity(name, names=[name], expires=_RENEWED),
        CURRENT: authority.identity(name, names=[name]),
    }


def trust_files() -> dict[str, str]:
    """The file with which a node trusts those certificates, by path."""
    return {"/etc/ssl/certs/ca-certificates.crt": _authority().certificate()}


def _authority() -> "Authority":
    from netdrill.core.features.certificates import Authority

    return Authority("Example Root CA")
