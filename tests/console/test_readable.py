import json

from netdrill.console.tui.readable import readable


def test_records_are_a_table_even_if_some_lack_a_field():
    rows = [{"name": "a", "nodes": ["r1", "r2"]}, {"name": "long", "nodes": [], "until": "noon"}]
    assert readable(json.dumps({"alerts": rows})).splitlines() == [
        "alerts:",
        "  name  nodes   until",
        "  a     r1, r2",
        "  long          noon",
    ]
