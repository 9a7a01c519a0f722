"""The P4 labs, from a shell and through their tools."""

import json
import re
from dataclasses import replace

import pytest

from netdrill.core.case import Case, build_network
from netdrill.core.lifecycle import injection
from netdrill.core.lifecycle.deployment import new_session, start
from netdrill.core.lifecycle.run import run_attempt
from netdrill.core.network import Scenario
from tests.support.labs import booted, eventually, scripted

SOURCE = "/etc/p4/l2_basic_forwarding_counter.p4"


async def ask(session, script):
    """Runs `script(call)` in an attempt, where `call` gives a tool's text."""

    async def work(connection):
        async def call(tool, **arguments):
            return (await connection.call(tool, arguments)).text

        await script(call)

    result = await run_attempt(session, scripted(work))
    assert result.outcome == "no_answer", result.reason


async def test_the_source_decides_what_is_forwarded_and_the_tools_show_it():
    async def look(call):
        async def on_s2(tool, **arguments):
            return await call(f"bmv2_{tool}", switch_name="s2", **arguments)

        assert "Inbound.dmac_forward" in await on_s2("show_tables")
        assert "EXACT     00000a000002" in await on_s2("table_dump", table_name="dmac_forward")
        assert "Invalid table name (none)" in await on_s2("table_dump", table_name="none")
        assert "Bad argument" in await on_s2("table_dump", table_name="x\ntable_clear dmac_forward")
        assert "Outbound.egress_port_counter [512]" in await on_s2("get_counter_arrays")
        assert await on_s2("get_register_arrays") == "s2 has no registers."
        assert "V1Switch" in await on_s2("read_p4_program")
        assert "choose from s1, s2, s3, s4" in await call("bmv2_get_log", switch_name="collector", rows=1)

        async def counted():
            text = await on_s2("counter_read", counter_name="ingress_port_counter", index=1)
            return [int(number) for number in re.search(r"\((\d+) bytes, (\d+) packets\)", text).groups()]

        before = await counted()
        await call("ping_pair", host_a="pc1", host_b="pc2", count=3, args="-i 0.01")
        assert [now - then for now, then in zip(await counted(), before, strict=True)] == [294, 3]

    async with booted("p4_counter") as session:
        assert "softswitch" in session.folder.record().software["simple_switch"]
        await ask(session, look)

        async def edited(expression):
            output = await session.exec("s2", f"sed -i '{expression}' {SOURCE}; systemctl restart bmv2")
            return output, [failure.check for failure in (await injection.check(session)).failures]

        _, failing = await edited("s/dmac_forward.apply();/& if (standard_metadata.packet_length > 500) drop();/")
        assert "pc1 → pc2 full-size ping (10.0.0.2)" in failing
        assert not [check for check in failing if "pc3" in check or "pc2 ping" in check]

        output, failing = await edited("s/> 500/> > 2000/")
        assert output.code
        assert "pc1 → pc2 ping (10.0.0.2)" in failing
        assert 'syntax error, unexpected ">"' in (await session.exec("s2", "cat /var/log/bmv2/bmv2.log")).text

        assert not (await edited("s/> > 2000/> 2000/"))[1]


async def test_telemetry_reaches_influxdb_with_the_path_that_was_taken():
    async def look(call):
        async def rows(tool, **arguments):
            [text] = json.loads(await call(f"influx_{tool}", **arguments))
            return text if tool == "get_measurements" else json.loads(text)

        async def paths():
            await call("ping_pair", host_a="pc1", host_b="pc2", count=2, args="-i 0.1")
            await call("ping_pair", host_a="pc1", host_b="collector", count=2, args="-i 0.1")
            found = await rows("query_measurement", measurement="flow_stat", limit=500)
            return len(ways := {(row["src_ip"], row["dst_ip"], row["path"]) for row in found}) >= 4 and ways

        assert await eventually(paths) == {
            ("10.0.0.1", "10.0.0.2", "1>3>2"),
            ("10.0.0.2", "10.0.0.1", "2>3>1"),
            ("10.0.0.1", "10.0.0.3", "1>4>2"),
            ("10.0.0.3", "10.0.0.1", "2>4>1"),
        }
        assert await rows("list_buckets") == [{"name": "int_bucket"}]
        assert (await rows("get_measurements")).split() == [
            *("flow_hop_latency", "flow_stat", "port_tx_utilization", "sw_queue_occupancy")
        ]
        assert (await rows("count_measurements", measurement="flow_hop_latency"))[0]["count_hop_latency_us"] >= 12
        assert len(await rows("query_measurement", measurement="flow_stat", limit=2, offset=1)) == 2
        assert await rows("query_measurement", measurement="none") == []
        assert "Bad argument" in await call("influx_count_measurements", measurement='x"; DROP DATABASE int_bucket')
        assert "Outbound.sent_bytes [512]" in await call("bmv2_get_register_arrays", switch_name="leaf1")
        sent = await call("bmv2_register_read", switch_name="leaf1", register_name="sent_bytes", index=2)
        assert int(sent.split()[-1]) > 0

    async with booted("p4_int") as session:
        await ask(session, look)


def _with_its_own_switch(_):
    """As if the image had p4c and BMv2. These only say so, and then run ours."""
    network = build_network("p4_bloom_filter")
    script = '#!/bin/sh\n[ "$1" = --version ] && echo 1.15 && exit\nexec /opt/p4/bin/{} "$@"\n'
    theirs = {f"/usr/bin/{name}": script.format(name) for name in ("p4c", "simple_switch", "simple_switch_CLI")}
    return replace(network, nodes=tuple(replace(n, files={**n.files, **theirs}) for n in network.nodes))


own_switch = Scenario("", _with_its_own_switch)


@pytest.mark.full
async def test_the_images_own_switch_is_used_if_it_has_one():
    async with new_session(Case(f"{__file__}:own_switch")) as session:
        await start(session)
        assert session.folder.record().software == {"simple_switch": "1.15"}
