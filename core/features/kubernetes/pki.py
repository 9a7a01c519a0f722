"""A cluster's certificates and keys.

They protect nothing outside the lab, so each is derived from its name and is the same in every boot.
"""

import hashlib
from collections.abc import Sequence
from datetime import datetime
from ipaddress import IPv4Address

from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec, ed25519
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from cryptography.x509.oid import NameOID

_AUTHORITY = "kubernetes-ca"
_OTHER_USES = (
    "content_commitment", "key_encipherment", "data_encipherment", "key_agreement", "encipher_only", "decipher_only",
)  # fmt: skip


def authority() -> str:
    """The certificate of the cluster's CA, as PEM."""
    uses = dict.fromkeys(("digital_signature", "key_cert_sign", "crl_sign"), True) | dict.fromkeys(_OTHER_USES, False)
    return _certificate(_AUTHORITY, "", x509.BasicConstraints(ca=True, path_length=None), x509.KeyUsage(**uses))


def identity(user: str, group: str = "", names: Sequence[str] = ()) -> str:
    """A user's certificate and private key, as one PEM file.

    For a server, `names` gives its DNS names and addresses.
    """
    known = [x509.IPAddress(IPv4Address(name)) if name[0].isdigit() else x509.DNSName(name) for name in names]
    extension = x509.SubjectAlternativeName(known) if known else x509.BasicConstraints(ca=False, path_length=None)
    key = _key(user).private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    return _certificate(user, group, extension) + key.decode()


def token_key() -> str:
    """The ECDSA key that signs service account tokens. Kubernetes can't use an Ed25519 key for that."""
    key = ec.derive_private_key(int.from_bytes(_secret("tokens")[:24]), ec.SECP256R1())
    return key.private_bytes(Encoding.PEM, PrivateFormat.TraditionalOpenSSL, NoEncryption()).decode()


def _certificate(user: str, group: str, *extensions: x509.ExtensionType) -> str:
    """A certificate that passes the strict checks of RFC 5280, which Python makes from 3.13 on."""
    builder = x509.CertificateBuilder(
        issuer_name=_name(_AUTHORITY, ""),
        subject_name=_name(user, group),
        public_key=_key(user).public_key(),
        serial_number=int.from_bytes(_secret(user)[:8]),
        not_valid_before=datetime(2020, 1, 1),
        not_valid_after=datetime(2120, 1, 1),
    )
    subject_id = x509.SubjectKeyIdentifier.from_public_key(_key(user).public_key())
    issuer_id = x509.AuthorityKeyIdentifier.from_issuer_public_key(_key(_AUTHORITY).public_key())
    for extension in (*extensions, subject_id, issuer_id):
        builder = builder.add_extension(extension, critical=isinstance(extension, x509.BasicConstraints))
    return builder.sign(_key(_AUTHORITY), None).public_bytes(Encoding.PEM).decode()


def _name(user: str, group: str) -> x509.Name:
    parts = ((NameOID.ORGANIZATION_NAME, group), (NameOID.COMMON_NAME, user))
    return x509.Name([x509.NameAttribute(kind, value) for kind, value in parts if value])


def _secret(name: str) -> bytes:
    return hashlib.sha256(name.encode()).digest()


def _key(user: str) -> ed25519.Ed25519PrivateKey:
    return ed25519.Ed25519PrivateKey.from_private_bytes(_secret(user))
