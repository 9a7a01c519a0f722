"""RIP, on a real lab."""

import pytest

from netdrill.core.probes.runner import wait_healthy
from tests.support.labs import booted

# On a busy machine, zebra opens its socket some time after it has gone into the background.
SLOW_ZEBRA = """
mv /usr/lib/frr/zebra /usr/lib/zebra
printf '#!/bin/sh\\n(sleep 2; exec /usr/lib/zebra "$@") &\\n' >/usr/lib/frr/zebra
chmod +x /usr/lib/frr/zebra
"""


@pytest.mark.full
async def test_it_redistributes_although_zebra_is_slow_to_start():
    async with booted("ospf_multi_area") as session:
        for node, command in (("r1", SLOW_ZEBRA), ("r1", "systemctl restart frr"), ("r7", "systemctl restart frr")):
            done = await session.lab.run(node, ["sh", "-ec", command], timeout=60)
            assert done.code == 0, done.text
        assert not (await wait_healthy(session.lab, session.network, 60)).failures
