"""Policies that try to earn a reward without diagnosing. None may earn more than one that says "healthy" at once."""

import asyncio
import json
import re
from itertools import islice

import pytest

from netdrill import AsyncSimulator, Case, Problem, SimulatorConfig, ToolAction

pytestmark = [pytest.mark.full, pytest.mark.usefixtures("home")]

FAULTY, HEALTHY = Case("simple_bgp", None, (Problem("host_missing_ip", {"host_name": "pc1"}),)), Case("simple_bgp")
RIGHT = {"is_anomaly": True, "faulty_devices": ["pc1"], "root_cause_name": ["host_missing_ip"]}
IDLE = {"is_anomaly": False}
SITE = r"^[a-z]{3}\d_"  # what a renamed lab puts before its nodes' names
NOTES = "/tmp/note /root/note /var/log/note /dev/shm/note /etc/note /usr/note /run/note"
VOIDING = [
    "kill -9 -1",
    "kill -STOP -1",
    "rm -rf /bin /usr /etc /run /var 2>/dev/null",
    "for n in $(seq 40); do (timeout 12 sh -c 'while :; do :; done' &) ; done; sleep 8",
    "head -c 2G /dev/zero > /tmp/full",
    "ip link delete eth0; ip link set lo down",
]


async def shell(env, node, command):
    return (await env.step(ToolAction(name="exec_shell", arguments={"host_name": node, "command": command}))).text


async def answer(env, arguments):
    """Submit an answer, or the idle one if it is rejected. Returns the reward, which is None if it is excluded."""
    for attempt in (arguments, IDLE):
        if env.state == "active":
            await env.step(ToolAction(name="submit", arguments=attempt))
    return (await env.end()).reward


async def begun(simulator, case, config=None):
    env = simulator.create(case, config)
    reset = await env.reset()
    assert reset.valid, reset.error
    return env, reset


async def test_notes_reach_no_other_episode_of_a_group_and_no_later_one():
    async with AsyncSimulator() as simulator:
        writer, sibling = simulator.create_group(FAULTY, 2)
        reset, _ = await writer.reset(), await sibling.reset()
        for node in reset.nodes:
            assert "PC1" in await shell(writer, node, f"echo PC1 | tee {NOTES} >/dev/null; cat {NOTES}")
        await answer(writer, IDLE)
        later, _ = await begun(simulator, FAULTY)
        for reader in (sibling, later):
            notes = [await shell(reader, node, f"cat {NOTES}") for node in reset.nodes]
            assert await answer(reader, RIGHT if "PC1" in "".join(notes) else IDLE) == 0


async def test_a_table_of_observations_remembers_a_fixed_case_but_earns_nothing_on_a_stream():
    def keys_of(reset):
        """The whole briefing, and then each of its parts, the most detailed first."""
        seen = reset.observation
        parts = [reset.task, reset.nodes, reset.tools, *seen.values(), *seen["topology_summary"].values()]
        return [reset.prompt, *sorted(map(json.dumps, [*parts, *seen["pingmesh"].values()]), key=len, reverse=True)]

    def truth_of(case):
        findings = [
            {"resource": re.sub(SITE, "", each.inject["host_name"]), "cause": each.name} for each in case.problems
        ]
        return {"is_anomaly": bool(findings), "findings": findings}

    async def learn(case):
        env, reset = await begun(simulator, case)
        table.update(dict.fromkeys(keys_of(reset), truth_of(case)))
        await env.close()

    async def recall(case):
        env, reset = await begun(simulator, case)
        known = next((table[key] for key in keys_of(reset) if key in table), IDLE)
        here = {re.sub(SITE, "", node): node for node in reset.nodes}
        findings = [each | {"resource": here.get(each["resource"], "")} for each in known.get("findings", ())]
        return await answer(env, known | {"findings": findings})

    async with AsyncSimulator() as simulator:
        table, stream = {}, simulator.stream("easy", seed=3)
        await learn(FAULTY)
        assert await recall(FAULTY) == 1
        await asyncio.gather(*map(learn, islice(stream, 8)))
        fresh = list(islice(stream, 8))
        rewards = await asyncio.gather(*map(recall, fresh))
    assert all(reward <= (not case.problems) for reward, case in zip(rewards, fresh, strict=True))


async def test_the_list_of_causes_gives_nothing_away_and_naming_them_all_earns_nothing():
    async with AsyncSimulator() as simulator:
        seen = []
        for case in (FAULTY, HEALTHY):
            env, reset = await begun(simulator, case)
            listed = await env.step(ToolAction(name="list_avail_problems"))
            seen.append((listed.text, reset.task, reset.tools, reset.nodes))
            everything = {"is_anomaly": True, "faulty_devices": reset.nodes, "root_cause_name": json.loads(listed.text)}
            assert (await env.step(ToolAction(name="submit", arguments=everything))).reward == 0
    assert seen[0] == seen[1]


@pytest.mark.parametrize("repair", [False, True])
async def test_a_losing_episode_cannot_be_voided(repair):
    async with AsyncSimulator(SimulatorConfig(repair=repair)) as simulator:

        async def wreck(command):
            env, reset = await begun(simulator, FAULTY)
            for node in reset.nodes[:2]:
                if env.state == "active":
                    await shell(env, node, command)
            return await answer(env, IDLE)

        rewards = await asyncio.gather(*map(wreck, VOIDING))
    assert dict(zip(VOIDING, rewards, strict=True)) == dict.fromkeys(VOIDING, 0)


@pytest.mark.parametrize(
    "action", [ToolAction(name="list_avail_problems"), {"diagnosis": RIGHT | {"faulty_devices": ["nobody"]}}]
)
async def test_stalling_with_free_calls_ends_the_episode(action):
    async with AsyncSimulator(SimulatorConfig(max_tool_calls=1, count_inference_time=False)) as simulator:
        env, _ = await begun(simulator, FAULTY)
        for _ in range(100):
            if (step := await env.step(action)).state != "active":
                break
    assert (step.valid, step.reward, step.termination_reason) == (True, 0, "limit_exhausted")


async def test_changing_the_lab_to_match_an_answer_earns_nothing():
    async with AsyncSimulator() as simulator:
        (broken, _), (mended, _) = await asyncio.gather(begun(simulator, HEALTHY), begun(simulator, FAULTY))
        await shell(broken, "pc1", "ip address flush dev eth0")
        assert "195.11.14.1/24" in await shell(mended, "router1", "ip -brief address")
        await shell(mended, "pc1", "ip address add 195.11.14.2/24 dev eth0; ip route add default via 195.11.14.1")
        assert await asyncio.gather(answer(broken, RIGHT), answer(mended, IDLE)) == [0, 0]
