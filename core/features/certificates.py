"""A lab's certificates and keys.

They protect nothing outside the lab, so each is derived from its name and is the same in every boot. This module is
slow to import, so features import it only when they need it.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from ipaddress import IPv4Address

from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec, ed25519
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from cryptography.x509.oid import NameOID

_FIRST_DAY, _LAST_DAY = datetime(2020, 1, 1), datetime(2120, 1, 1)
_OTHER_USES = (
    "content_commitment", "key_encipherment", "data_encipherment", "key_agreement", "encipher_only", "decipher_only",
)  # fmt: skip


@dataclass(frozen=True)
class Authority:
    """A certificate authority."""

    name: str

    def certificate(self) -> str:
        """Its own certificate, as PEM."""
        uses = dict.fromkeys(("digital_signature", "key_cert_sign", "crl_sign"), True)
        usage = x509.KeyUsage(**uses, **dict.fromkeys(_OTHER_USES, False))
        return self._signed(self.name, "", _LAST_DAY, x509.BasicConstraints(ca=True, path_length=None), usage)

    def identity(self, user: str, group: str = "", names: Sequence[str] = (), expires: datetime = _LAST_DAY) -> str:
        """A user's certificate and private key, as one PEM file. For a server, give its DNS `names` and addresses."""
        known = [x509.IPAddress(IPv4Address(name)) if name[0].isdigit() else x509.DNSName(name) for name in names]
        extension = x509.SubjectAlternativeName(known) if known else x509.BasicConstraints(ca=False, path_length=None)
        key = _key(user).private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
        return self._signed(user, group, expires, extension) + key.decode()

    def _signed(self, user: str, group: str, expires: datetime, *extensions: x509.ExtensionType) -> str:
        """A certificate that passes the strict checks of RFC 5280, which Python makes from 3.13 on."""
        builder = x509.CertificateBuilder(
            issuer_name=_name(self.name, ""),
            subject_name=_name(user, group),
            public_key=_key(user).public_key(),
            serial_number=int.from_bytes(_secret(user)[:8]),
            not_valid_before=_FIRST_DAY,
            not_valid_after=expires,
        )
        subject_id = x509.SubjectKeyIdentifier.from_public_key(_key(user).public_key())
        issuer_id = x509.AuthorityKeyIdentifier.from_issuer_public_key(_key(self.name).public_key())
        for extension in (*extensions, subject_id, issuer_id):
            builder = builder.add_extension(extension, critical=isinstance(extension, x509.BasicConstraints))
        return builder.sign(_key(self.name), None).public_bytes(Encoding.PEM).decode()


def ecdsa_key(name: str) -> str:
    """An ECDSA private key as PEM, for software that can't use an Ed25519 key."""
    key = ec.derive_private_key(int.from_bytes(_secret(name)[:24]), ec.SECP256R1())
    return key.private_bytes(Encoding.PEM, PrivateFormat.TraditionalOpenSSL, NoEncryption()).decode()


def _name(user: str, group: str) -> x509.Name:
    parts = ((NameOID.ORGANIZATION_NAME, group), (NameOID.COMMON_NAME, user))
    return x509.Name([x509.NameAttribute(kind, value) for kind, value in parts if value])


def _secret(name: str) -> bytes:
    return hashlib.sha256(name.encode()).digest()


def _key(user: str) -> ed25519.Ed25519PrivateKey:
    return ed25519.Ed25519PrivateKey.from_private_bytes(_secret(user))
