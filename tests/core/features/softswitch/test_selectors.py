"""Action selectors, damaged entries and egress queues, on frames with no lab."""

import zlib

import pytest

from netdrill.core.features.softswitch.ports import Queue
from tests.support.p4 import Switch

TABLE = """
action_selector(HashAlgorithm.crc32, 32w4, 32w16) hops;
action send(bit<9> port) { s.egress_spec = port; }
action drop() { mark_to_drop(s); }
table t {
    key = { hdr.h.a: exact; hdr.h.b: selector; }
    actions = { send; drop; }
    implementation = hops;
    default_action = drop();
}
"""


@pytest.fixture
def switch():
    switch = Switch(local=TABLE, ingress="t.apply();")
    switch.tell(*(f"act_prof_create_member hops send {port}" for port in (4, 5, 6)), "act_prof_create_group hops")
    switch.tell("act_prof_add_member_to_group hops 1 0", "act_prof_add_member_to_group hops 0 0")
    switch.tell("table_indirect_add_with_group t 1 => 0", "table_indirect_add t 2 => 2")
    return switch


def ports(switch, key):
    return [port for flow in range(16) for port, _ in switch(key, flow)]


def test_the_hash_of_the_selector_keys_chooses_a_member(switch):
    assert ports(switch, 1) == [4 + zlib.crc32(bytes([flow])) % 2 for flow in range(16)]
    assert (set(ports(switch, 2)), ports(switch, 3)) == ({6}, [])
    assert "Index: group(0)" in switch.tell("table_dump t")


def test_a_change_of_a_member_or_a_group_moves_flows_at_once(switch):
    ports(switch, 1)
    switch.tell("act_prof_modify_member hops send 0 9")
    assert set(ports(switch, 1)) == {9, 5}
    switch.tell("act_prof_remove_member_from_group hops 1 0")
    assert set(ports(switch, 1)) == {9}
    switch.tell("act_prof_remove_member_from_group hops 0 0")
    assert ports(switch, 1) == []


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("table_add t send 3 => 1", "WRONG_TABLE_TYPE"),
        ("table_indirect_add t 3 => 7", "INVALID_MBR_HANDLE"),
        ("table_indirect_add t 3 =>", "needs one member handle"),
        ("table_indirect_modify_with_group t 0 7", "INVALID_GRP_HANDLE"),
        ("act_prof_add_member_to_group hops 0 0", "MBR_ALREADY_IN_GRP"),
        ("act_prof_remove_member_from_group hops 2 0", "MBR_NOT_IN_GRP"),
        ("act_prof_delete_member hops 2", "MBR_STILL_USED"),
        ("act_prof_delete_group hops 0", "GRP_STILL_USED"),
    ],
)
def test_a_bad_write_is_refused_and_changes_nothing(switch, command, answer):
    before = switch.tell("table_dump t")
    assert answer in switch.tell(command)
    assert switch.tell("table_dump t") == before


def test_a_damaged_entry_reads_as_it_was_written_and_matches_again_once_rewritten(switch):
    before = switch.tell("table_dump t")
    switch.tell("table_flip_bit t 1")
    assert (ports(switch, 2), switch.tell("table_dump t")) == ([], before)
    assert switch.tell("table_check_parity t") == "Parity error in entry 1"
    switch.tell("table_indirect_modify t 1 2")
    assert (set(ports(switch, 2)), switch.tell("table_check_parity t")) == ({6}, "No errors")


def test_a_queue_spaces_packets_by_its_rate_and_drops_those_beyond_its_depth():
    queue = Queue()
    queue.rate, queue.depth = 1000, 3
    for _ in range(5):
        queue.add([], now=50_000)
    assert [(due, ahead) for due, ahead, _ in queue.packets] == [(50_000, 0), (51_000, 1), (52_000, 2)]
    assert queue.dropped == 2
