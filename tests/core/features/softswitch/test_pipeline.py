import pytest

from tests.support.p4 import Switch

TAGS = (
    "state start { p.extract(hdr.h); transition tag; } state tag { p.extract(hdr.tags.next); "
    "transition select(hdr.tags.last.last) { 1: accept; default: tag; } }"
)


def table(kind, more=""):
    return (
        "action to(bit<9> port) { s.egress_spec = port; } action drop() { mark_to_drop(s); } "
        f"table t {{ key = {{ hdr.h.a: {kind}; }} actions = {{ to; drop; }} default_action = drop(); {more} }}"
    )


def ports(switch, *keys):
    return [next((port for port, _ in switch(key, 0)), None) for key in keys]


@pytest.mark.parametrize(
    ("kind", "entries", "expected"),
    [
        ("exact", ["0x10 => 2", "0x11 => 3"], [2, 3, None, None]),
        ("lpm", ["0/0 => 4", "0x11/8 => 3", "0x1f/4 => 2"], [2, 3, 2, 4]),
        ("ternary", ["0x10&&&0xf0 => 2 20", "1&&&1 => 3 10"], [2, 3, 2, 3]),
        ("range", ["0x11->0x12 => 2 1", "0->0x11 => 3 2"], [3, 2, 2, None]),
    ],
)
def test_a_table_chooses_its_best_entry(kind, entries, expected):
    switch = Switch(local=table(kind), ingress="t.apply();")
    assert ports(switch, 0x10) == [None]
    switch.tell(*(f"table_add t to {entry}" for entry in entries))
    assert ports(switch, 0x10, 0x11, 0x12, 0x81) == expected


def test_entries_are_listed_changed_and_deleted_as_in_bmv2():
    switch = Switch(local=table("lpm"), ingress="t.apply();")
    assert switch.tell("table_add I.t to 0x10/4 => 258") == "Entry has been added with handle 0"
    assert switch.tell("table_dump t").splitlines()[3:7] == [
        "Dumping entry 0x0",
        "Match key:",
        "* h.a                 : LPM       10/4",
        "Action entry: I.to - 0102",
    ]
    for command, port in (("table_modify t to 0 5", 5), ("table_delete t 0", None), ("table_set_default t to 6", 6)):
        switch.tell(command)
        assert ports(switch, 0x10) == [port]


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("table_add u to 1 => 1", "Invalid table name (u)"),
        ("table_add t to 1 => 2", "DUPLICATE_ENTRY"),
        ("table_add t to 2 => 2", "TABLE_FULL"),
        ("table_add t to 256 => 1", "256 is not a value of 8 bits"),
        ("table_add t to 1 2 => 1", "needs 1 key fields"),
        ("table_add t to 2 =>", "needs 1 parameters"),
        ("table_delete t 9", "INVALID_HANDLE"),
        ("table_dump", "table_dump <table>"),
        ("__init__ a b", "Unknown syntax"),
    ],
)
def test_a_bad_command_says_why_and_changes_nothing(command, answer):
    switch = Switch(local=table("exact", "size = 1;"), ingress="t.apply();")
    switch.tell("table_add t to 1 => 3")
    assert answer in switch.tell(command)
    assert ports(switch, 1, 2) == [3, None]


def test_constant_entries_stay_and_a_switch_statement_follows_the_action():
    switch = Switch(
        local=table("ternary", "const entries = { 1 &&& 3: to(2); 1 &&& 1: to(3); }"),
        ingress="switch (t.apply().action_run) { drop: { s.egress_spec = 9; exit; } } hdr.h.b = 1;",
    )
    assert "IMMUTABLE" in switch.tell("table_clear t")
    assert [*switch(5, 0), *switch(3, 0), *switch(2, 0)] == [(2, [5, 1]), (3, [3, 1]), (9, [2, 0])]


def test_a_stack_is_parsed_shifted_and_overflows():
    pushing = "hdr.tags.push_front(1); hdr.tags[0] = { 0, 9 };"
    assert Switch(parser=TAGS, ingress=pushing)(0, 0, 1, 2, 131, 77) == [(1, [0, 0, 9, 1, 2, 77])]
    assert Switch(parser=TAGS, ingress="hdr.tags.pop_front(2);")(0, 0, 1, 2, 131, 77) == [(1, [0, 0, 131, 77])]
    sorting = (
        "s.egress_spec = s.parser_error == error.StackOutOfBounds ? 9w2 : s.parser_error == error.NoError ? 9w3 : 4;"
    )
    switch = Switch(parser=TAGS, ingress=sorting)
    assert [*switch(0, 0, 1, 2, 3, 4), *switch(0, 0, 129), *switch(0)] == [
        (2, [0, 0, 1, 2, 3, 4]),
        (3, [0, 0, 129]),
        (4, [0]),
    ]


def test_a_parser_that_never_ends_is_stopped():
    switch = Switch(
        parser="state start { transition start; }",
        ingress="if (s.parser_error == error.ParserTimeout) s.egress_spec = 2;",
    )
    assert switch(1) == [(2, [1])]


def test_counters_and_registers_outlast_packets():
    switch = Switch(
        local="counter(4, CounterType.packets) c; register<bit<8>>(2) r; direct_counter(CounterType.bytes) d; "
        + table("exact", "counters = d;"),
        ingress="t.apply(); c.count(3); r.read(hdr.h.b, 1); r.write(1, hdr.h.b + 1);",
    )
    switch.tell("register_write r 1 255", "table_add t to 1 => 1")
    assert [*switch(1, 9), *switch(1, 9, 9), *switch(2, 9)] == [(1, [1, 255]), (1, [1, 0, 9])]
    assert switch.tell("counter_read c 3", "counter_read d 0", "register_read r").splitlines() == [
        "c[3]= (7 bytes, 3 packets)",
        "d[0]= (5 bytes, 2 packets)",
        "r= 0, 2",
    ]


@pytest.mark.parametrize(("algorithm", "check"), [("crc16", 0xBB3D), ("crc32", 0xCBF43926), ("csum16", 0xF62A)])
def test_a_hash_gives_its_published_check_value(algorithm, check):
    hashing = f"hash(hdr.h.sum, HashAlgorithm.{algorithm}, 32w0, {{ hdr.h.text }}, 64w1 << 32);"
    [(_, sent)] = Switch(fields="bit<72> text; bit<32> sum;", ingress=hashing)(*b"123456789", 0, 0, 0, 0)
    assert int.from_bytes(sent[9:]) == check


def test_a_checksum_is_verified_and_updated():
    over = "true, { hdr.h.a }, hdr.h.sum, HashAlgorithm.csum16"
    switch = Switch(
        fields="bit<16> a; bit<16> sum;",
        verify=f"verify_checksum({over});",
        ingress="hdr.h.a = hdr.h.a + 1; if (s.checksum_error == 1) mark_to_drop(s);",
        compute=f"update_checksum({over});",
    )
    assert [switch(0, 1, 255, 254), switch(0, 1, 255, 255)] == [[(1, [0, 2, 255, 253])], []]


def test_multicast_makes_a_copy_for_each_port_and_egress_may_drop_one():
    switch = Switch(
        ingress="s.mcast_grp = 5;",
        egress="hdr.h.a = (bit<8>) s.egress_rid; if (s.egress_port == s.ingress_port) mark_to_drop(s);",
    )
    assert switch(0, 0) == []
    switch.tell(
        "mc_mgrp_create 5",
        "mc_node_create 8 2 7",
        "mc_node_create 9 3",
        "mc_node_associate 5 0",
        "mc_node_associate 5 1",
    )
    assert switch(0, 0) == [(2, [8, 0]), (3, [9, 0])]


def test_an_ingress_clone_is_the_frame_as_it_came_with_only_its_field_list():
    switch = Switch(
        ingress="m.kept = 1; m.lost = 2; hdr.h.a = 5; clone_preserving_field_list(CloneType.I2E, 4, 1);",
        egress="hdr.h.b = m.kept + m.lost;",
    )
    assert switch(0, 0) == [(1, [5, 3])]
    switch.tell("mirroring_add 4 6")
    assert switch(0, 0) == [(6, [0, 1]), (1, [5, 3])]


def test_an_egress_clone_is_the_frame_as_it_left_and_cloning_is_bounded():
    switch = Switch(egress="hdr.h.a = hdr.h.a + 1; clone(CloneType.E2E, 4); if (s.instance_type == 2) truncate(1);")
    switch.tell("mirroring_add 4 6")
    assert switch(0, 0) == [(1, [1, 0]), *((6, [n]) for n in range(2, 18))]


def test_a_control_within_a_control_has_its_own_state_and_copies_out_even_on_exit():
    switch = Switch(
        top="control Add(inout bit<8> x) { register<bit<8>>(1) r; apply { bit<8> y; "
        "r.read(y, 0); x = x + y; if (x > 9) exit; } }",
        local="Add() one; Add() two;",
        ingress="one.apply(hdr.h.a); two.apply(hdr.h.b);",
    )
    switch.tell("register_write one.r 0 1", "register_write two.r 0 2")
    assert [*switch(0, 0), *switch(9, 0)] == [(1, [1, 2]), (1, [10, 0])]
