import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from netdrill.core.case import build_network
from netdrill.core.features.p4 import P4
from netdrill.core.features.softswitch.commands import Commands, execute
from netdrill.core.features.softswitch.pipeline import Pipeline
from netdrill.core.features.softswitch.source import CompileError
from tests.support.p4 import LINES, Switch, compiled, source

OCTETS = st.integers(0, 255)
# With how tightly each binds, by the language's specification.
OPERATORS = {
    "|": (0, lambda a, b: a | b),
    "^": (1, lambda a, b: a ^ b),
    "&": (2, lambda a, b: a & b),
    "<<": (3, lambda a, b: a << b),
    ">>": (3, lambda a, b: a >> b),
    "+": (4, lambda a, b: a + b),
    "-": (4, lambda a, b: a - b),
    "|+|": (4, lambda a, b: min(a + b, 255)),
    "|-|": (4, lambda a, b: max(a - b, 0)),
    "*": (5, lambda a, b: a * b),
}
TREES = st.recursive(
    st.sampled_from("ab") | OCTETS,
    lambda inner: st.tuples(st.sampled_from(sorted(OPERATORS)), inner, inner) | st.tuples(st.sampled_from("~-"), inner),
    max_leaves=8,
)
BUSY = source(
    top="enum bit<8> K { one = 1 } const bit<8> TWO = 2; action flip(inout bit<8> x) { x = ~x; }",
    parser="state start { p.extract(hdr.h); transition select(hdr.h.a, p.lookahead<bit<4>>()) { (1..3, _): more; "
    "default: accept; } } state more { p.extract(hdr.tags.next); transition accept; }",
    local="register<bit<8>>(4) r; action set(bit<8> v) { hdr.h.b[3:0] = v[7:4]; } table t { key = { hdr.h.a: lpm; } "
    "actions = { set; } const entries = { K.one: set(TWO); } }",
    ingress="if (t.apply().hit && hdr.h.isValid()) { flip(hdr.h.a); } else { r.read(m.kept, 1); "
    "hdr.tags.pop_front(1); }",
)
WORDS = re.findall(r"#.*\n|\w+|\.\.|&&|\S", BUSY)


def spelt(tree, at_least=0):
    """With only the brackets that are needed."""
    match tree:
        case sign, a, b:
            level = OPERATORS[sign][0]
            text = f"{spelt(a, level)} {sign} {spelt(b, level + 1)}"
            return f"({text})" if level < at_least else text
        case sign, a:
            return f"{sign} {spelt(a, 9)}"
    return f"hdr.h.{tree}" if isinstance(tree, str) else f"8w{tree:#x}"


def worked_out(tree, **fields):
    match tree:
        case sign, a, b:
            return OPERATORS[sign][1](worked_out(a, **fields), worked_out(b, **fields)) % 256
        case sign, a:
            return (-worked_out(a, **fields) - (sign == "~")) % 256
    return fields.get(tree, tree)


@settings(max_examples=60)
@given(TREES, OCTETS, OCTETS)
def test_an_expression_is_read_by_p4s_precedence_and_wraps(tree, a, b):
    assert Switch(ingress=f"hdr.h.a = {spelt(tree)};")(a, b) == [(1, [worked_out(tree, a=a, b=b), b])]


@settings(max_examples=40)
@given(st.lists(st.integers(1, 70), min_size=1, max_size=6), st.binary(min_size=60, max_size=60), st.data())
def test_a_field_is_where_its_header_puts_it(widths, frame, data):
    widths = [*widths, 8 - sum(widths) % 8]
    n = data.draw(st.integers(0, len(widths) - 1))
    fields = " ".join(f"bit<{width}> f{number};" for number, width in enumerate(widths))
    [(_, sent)] = Switch(fields=fields, ingress=f"hdr.h.f{n} = ~hdr.h.f{n};")(*frame)
    assert int.from_bytes(sent) ^ int.from_bytes(frame) == (1 << widths[n]) - 1 << 480 - sum(widths[: n + 1])


@settings(max_examples=15)
@given(st.randoms())
def test_spaces_comments_and_the_way_a_file_was_saved_change_nothing(dice):
    gaps = (" ", "\t", "\n", " /* } é\n */ ", " // ;\n")
    text = "".join(word + (dice.choice(gaps) if word[0] != "#" else "") for word in WORDS)
    saved = text.replace("\n", dice.choice(("\n", "\r\n", "\r"))).encode(dice.choice(("utf-8", "utf-8-sig", "cp1252")))
    assert compiled(saved) == compiled(BUSY)


@given(
    st.integers(2, len(WORDS) - 1), st.sampled_from(["", "0", "\0", "/*", '"', *sorted(set(WORDS[2:]))]), st.binary()
)
def test_a_mangled_program_is_refused_with_its_line_or_else_runs(at, word, frame):
    try:
        pipeline = Pipeline(compiled(" ".join([*WORDS[:at], word, *WORDS[at + 1 :]])))
    except CompileError as error:
        assert re.match(r"t\.p4\(3\): error: ", str(error))  # noqa: PT017 - it may as well compile
    else:
        assert len(pipeline.process(frame, 1)) <= 1


@pytest.mark.parametrize(
    ("part", "text", "message"),
    [
        ("parser", "states start { transition accept; }", 'syntax error, unexpected "{"'),
        ("parser", "state start { transition nowhere; }", "there is no state nowhere"),
        ("parser", "state begin { transition accept; }", "no state named start"),
        ("fields", "bit<8> a; bit<8> a;", "duplicate declaration of a in header h_t"),
        ("fields", "varbit<8> a;", "varbit is outside the subset"),
        ("fields", "int<8> a;", "int is outside the subset"),
        ("top", "control Ingress() { apply { } }", "duplicate declaration of Ingress"),
        ("local", "table t { key = { hdr.h: exact; } actions = { NoAction; } }", "h_t can't be matched"),
        ("parser", "state start { transition select(hdr.h) { default: accept; } }", "h_t can't be matched"),
        ("parser", "state start { NoAction(); transition accept; }", "a parser can't call NoAction"),
        ("ingress", "packet_in p; p.advance(8);", "outside the subset"),
        ("top", "#if 1", "#if is outside the subset"),
        ("top", "#define F(x) x", "a macro with parameters is outside the subset"),
        ("top", '#include "absent.p4"', "absent.p4 can't be read"),
        ("top", '#include "t.p4"', "includes itself"),
        ("local", "meter(4, MeterType.bytes) policer;", "meter is outside the subset"),
        ("local", "table t { key = { hdr.h.a: selector; } actions = { NoAction; } }", "needs an action_selector"),
        ("local", "action a(bit<8> x) { x = 1; }", "x can't be written to"),
        ("ingress", "recirculate_preserving_field_list(1);", "outside the subset"),
        ("ingress", "hdr.h.c = 1;", "h_t has no member c"),
        ("ingress", "s.egress_spec = hdr.h.a;", "the type bit<8>, where bit<9> is needed"),
        ("ingress", "if (hdr.h.a) { }", "where bool is needed"),
        ("ingress", "hdr.tags[3].setValid();", "a constant from 0 to 2"),
        ("ingress", "hdr.h.a = hdr.h.a / hdr.h.b;", "a divisor must be a constant"),
        ("ingress", "hdr.h.a = 1 << 99999999999;", "can't be shifted"),
    ],
)
def test_an_error_names_its_line_and_cause(part, text, message):
    with pytest.raises(CompileError, match=re.escape(message)) as raised:
        compiled(source(**{part: text}))
    assert str(raised.value).startswith(f"t.p4({LINES[part]}): error: ")
    assert text in str(raised.value)


@pytest.mark.parametrize(
    ("text", "value"),
    [("0x0d", 13), ("0d13", 13), ("8w0b1_01", 5), ("0o17", 15), ("(T)(bit<4>) 0x1f", 15), ("(T) ~4w1", 14)],
)
def test_numbers_and_casts(text, value):
    assert Switch(top="typedef bit<8> T;", ingress=f"hdr.h.a = {text};")(0, 0) == [(1, [value, 0])]


def test_an_out_header_starts_invalid():
    assert Switch(local="action clear(out h_t h) { }", ingress="clear(hdr.h);")(1, 2, 3) == [(1, [3])]


def test_deep_nesting_is_an_error_like_any_other():
    with pytest.raises(CompileError, match="nested too deeply"):
        compiled(source(ingress=f"hdr.h.a = {'(' * 2000}1{')' * 2000};"))


@pytest.mark.parametrize("lab", ["p4_bloom_filter", "p4_counter", "p4_int", "p4_mpls"])
def test_a_labs_program_takes_all_its_entries_and_drops_junk(lab):
    switches = build_network(lab).with_role("switch")
    program = compiled(switches[0].files[switches[0].feature(P4).program])
    for switch in switches:
        commands = Commands(pipeline := Pipeline(program), None)
        assert not [
            entry for entry in switch.feature(P4).entries if re.match(r"Error|Invalid|\*", execute(commands, entry))
        ]
    for kind in (b"", b"\x08\x00", b"\x08\x06", b"\x88\x47", b"\x88\xb5"):
        for length in (0, 3, 300):
            assert pipeline.process(bytes(12) + kind + b"\xfe" * length, 1) == []
