"""A cluster's certificates and keys."""

from netdrill.core.features.certificates import Authority, ecdsa_key

_CLUSTER = Authority("kubernetes-ca")

authority = _CLUSTER.certificate
identity = _CLUSTER.identity


def token_key() -> str:
    """The key that signs service account tokens."""
    return ecdsa_key("tokens")
