"""Plays groups on a Ray cluster of two nodes, kills one node during a group, and prints the rewards."""

import json
import os

from netdrill import Case, Problem, Simulator, ToolAction
from tests.support.ray_nodes import kill_node, two_nodes

CASE = Case("simple_bgp", None, (Problem("host_missing_ip", {"host_name": "pc1"}),))
RIGHT = {"is_anomaly": True, "faulty_devices": ["pc1"], "root_cause_name": ["host_missing_ip"]}


def begun(size):
    group = simulator.create_group(CASE, size)
    assert all(env.reset().valid for env in group)
    return group


def reward(env, answer=RIGHT):
    return env.step(ToolAction(name="submit", arguments=answer)).reward


with two_nodes() as (cluster, doomed), Simulator(ray=cluster.address) as simulator:
    rewards = {"whole": list(map(reward, begun(4), [RIGHT, {"is_anomaly": False}] * 2))}
    pair = begun(2)
    kill_node(cluster, doomed)
    rewards["halved"] = sorted(map(reward, pair), key=lambda each: each is None)
    rewards["after"] = simulator.run(lambda _: RIGHT, CASE).reward
    simulator.create(CASE)  # never reset, so it leaves no result
print(json.dumps(rewards), flush=True)
os._exit(0)
