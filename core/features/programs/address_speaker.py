#!/usr/bin/python3 -SB
"""Holds the site's address on the loopback while MetalLB's objects say that it is advertised.

Its arguments are the API's address, the authority's certificate, its own, and the site's address.
"""

import subprocess
import sys
from ipaddress import IPv4Address, IPv4Network
from typing import Any

from kube_watch import follow  # type: ignore[import-not-found]

Object = dict[str, Any]

OBJECTS = "/apis/metallb.io/v1beta1/namespaces/metallb-system"


def contains(addresses: str, address: IPv4Address) -> bool:
    """Whether an entry of a pool, which is a prefix or FIRST-LAST, has the address."""
    first, dash, last = map(str.strip, addresses.partition("-"))
    try:
        return IPv4Address(first) <= address <= IPv4Address(last) if dash else address in IPv4Network(first, False)
    except ValueError:
        return False


def is_advertised(address: IPv4Address, pools: list[Object], advertisements: list[Object]) -> bool:
    """Whether an advertisement covers a pool that has the address. One that names no pool covers them all."""
    named = [each.get("spec", {}).get("ipAddressPools") for each in advertisements]
    return any(
        contains(addresses, address)
        for pool in pools
        if any(not names or pool["metadata"]["name"] in names for names in named)
        for addresses in pool.get("spec", {}).get("addresses", ())
    )


def main() -> None:
    address, held = IPv4Address(sys.argv[4]), None

    def announce(pools: list[Object], advertisements: list[Object]) -> None:
        nonlocal held
        if (wanted := is_advertised(address, pools, advertisements)) != held:
            subprocess.run(["ip", "address", "replace" if wanted else "delete", f"{address}/32", "dev", "lo"])
            print(f"{'announcing' if wanted else 'withdrawing'} {address}", flush=True)
            held = wanted

    follow([f"{OBJECTS}/ipaddresspools", f"{OBJECTS}/l2advertisements"], announce)


if __name__ == "__main__":
    main()
