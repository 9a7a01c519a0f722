"""With limited sight, some nodes have no login, and the design record lists things that are gone."""

import json

import pytest

from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.case import Problem, build_network
from netdrill.core.errors import NotApplicable
from netdrill.core.lifecycle.run import run_attempt
from netdrill.core.realism.draw import with_realism
from netdrill.core.realism.sight import with_sight
from tests.support.labs import booted, scripted, submit


def test_providers_never_have_a_login_or_a_history_and_our_own_routers_always_do():
    clean = build_network("internet_edge")
    for seed in range(5):
        network = with_realism(with_sight(clean, "limited", seed), "production", seed)
        denied = set(network.limits.no_login)
        assert {"isp_a", "isp_b", "internet"} <= denied
        assert all(network.node(name).role == "host" or network.node(name).is_external for name in denied)
        assert not denied & {name for change in network.production.changes for name in change.edits}
        assert Problem("ip_forwarding_disabled").resolve_target(network, seed).host_name not in denied
    assert with_sight(clean, "full", 0) is clean
    with pytest.raises(NotApplicable, match="isp_a has no login"):
        Problem("frr_service_down", {"host_name": "isp_a"}).resolve_target(network, 0)


@pytest.mark.usefixtures("home")
async def test_no_tool_enters_a_node_without_a_login_and_nothing_outdated_is_a_fault():
    seen = {}

    async def look(connection):
        seen["shell"] = await connection.whole_result("exec_shell", {"host_name": pc, "command": "hostname"})
        seen["file"] = await connection.whole_result("cat_file", {"host_name": pc, "file_path": "/etc/hostname"})
        seen["many"] = json.loads(await connection.whole_result("exec_shell_many", {"command": "echo entered"}))
        seen["design"] = json.loads(await connection.whole_result("get_design_record", {}))["nodes"]
        await submit(connection)

    async with booted("office_firewall", sight="limited") as session:
        [pc], [retired] = session.network.limits.no_login, session.network.limits.retired_hosts
        looked = await run_attempt(session, scripted(look))
        assert (await run_attempt(session, await load_agent("runbook"))).solved
    assert all(f"you have no login on {pc}" in seen[tool] for tool in ("shell", "file"))
    assert [group["nodes"] == [pc] for group in seen["many"]["results"]] == [True, False]
    assert seen["design"][retired.name]["interfaces"]["eth0"]["address"] == retired.address
    assert f"Nodes on which you have no login: {pc}\n" in looked.attempt.task_description
    assert "may be out of date" in looked.attempt.task_description
