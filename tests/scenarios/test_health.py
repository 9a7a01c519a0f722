"""Every lab boots to health, and nothing in it looks like a fault."""

import pytest

from netdrill.core import registry
from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.case import load_scenario
from netdrill.core.lifecycle.run import run_attempt
from netdrill.core.production import REALISMS
from tests.support.labs import booted, scripted, swept
from tests.support.load import busy_cores

LABS = registry.names("scenario")
QUICK = ("min3clos", "p4_int")  # the quick run boots the other kinds of lab in test_symptoms.py


async def assert_healthy(session, design_record=True):
    result = await run_attempt(session, await load_agent("runbook"), AttemptOptions(design_record=design_record))
    assert result.solved, (result.reason, session.folder.submission(result.attempt.attempt))


@pytest.mark.parametrize("scenario", swept(LABS, QUICK))
async def test_a_small_lab_is_healthy_and_offers_the_tools_that_fit(scenario):
    offered = set()

    async def look(connection):
        offered.update(tool.name for tool in await connection.tools())

    async with booted(scenario) as session:
        await assert_healthy(session, design_record=False)
        await run_attempt(session, scripted(look))
    assert ("ovs_dump_flows" in offered) == scenario.startswith("sdn")
    assert ("bmv2_get_log" in offered) == scenario.startswith("p4")
    assert ("influx_list_buckets" in offered) == (scenario in ("p4_int", "p4_dc_gateway"))
    assert ("frr_exec" in offered) != scenario.startswith(("sdn", "p4", "llmd"))
    assert ("kubectl" in offered) == scenario.startswith(("k8s", "llmd"))
    assert ("sdn_onos_rest" in offered) == (scenario == "sdn_l3_clos")
    assert ("dns_lookup" in offered) == scenario.replace("dc_clos_bgp", "").startswith(
        ("ospf_enterprise", "dc_clos", "office", "campus", "college", "evpn", "internet")
    )


@pytest.mark.full
@pytest.mark.parametrize("realism", REALISMS)
@pytest.mark.parametrize(("scenario", "size"), [(lab, size) for lab in LABS for size in load_scenario(lab).sizes[1:]])
async def test_a_larger_lab_is_healthy(scenario, size, realism):
    async with booted(scenario, size, realism=realism) as session:
        await assert_healthy(session)


@pytest.mark.full
@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("scenario", LABS)
async def test_a_small_production_lab_is_healthy_and_the_runbook_raises_no_false_alarm(scenario, seed):
    async with booted(scenario, realism="production", seed=seed) as session:
        await assert_healthy(session, design_record=bool(seed % 2))


@pytest.mark.full
@pytest.mark.parametrize("scenario", LABS)
async def test_a_small_lab_is_healthy_ten_times_running_on_busy_cores(scenario):
    with busy_cores():
        for _ in range(10):
            async with booted(scenario) as session:
                await assert_healthy(session)
