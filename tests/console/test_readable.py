import json

from netdrill.console.tui.readable import readable
from netdrill.console.tui.state.view import View
from netdrill.core.store import events


def test_records_are_a_table_even_if_some_lack_a_field():
    rows = [{"name": "a", "nodes": ["r1", "r2"]}, {"name": "long", "nodes": [], "until": "noon"}]
    assert readable(json.dumps({"alerts": rows})).splitlines() == [
        "alerts:",
        "  name  nodes   until",
        "  a     r1, r2",
        "  long          noon",
    ]


def test_nested_records_are_indented_and_empty_columns_are_left_out():
    design = {"r1": {"bgp": {"asn": 1, "peers": [{"address": "10.0.0.2", "password": None}]}, "routes": {}}}
    assert readable(json.dumps(design)).splitlines() == [
        *("r1:", "  bgp:", "    asn: 1", "    peers:", "      address", "      10.0.0.2", "  routes: none")
    ]


def test_a_mesh_that_lists_only_its_first_rows_still_marks_every_host():
    hosts, dead = [f"pc{n}" for n in range(12)], ["pc0", "pc1", "pc2", "pc3"]
    failing = {host: 11 if host in dead else 4 for host in hosts}
    rows = [{"src": "pc4", "dst": "pc0", "status": "down", "loss_percent": 100.0}]
    report = {"coverage": "", "pairs": 132, "failing_pairs": 76, "hosts": dict.fromkeys(hosts), "results": rows}
    output = json.dumps(report | {"failing_by_source": failing, "failing_by_destination": failing})
    view = View()
    view.take(0, events.SessionStarted(lab="", nodes=(), links=(), secret=True))
    view.take(1, events.ToolCalled(attempt=1, call=1, tool="get_reachability", arguments={}))
    view.take(2, events.ToolReturned(attempt=1, call=1, status="ok", output=output, seconds=0))
    assert [view.health(events.NodeSketch(host, "host", 0, 1, 1)) for host in hosts] == ["down"] * 4 + ["hurt"] * 8
    assert "2  pc4  ✗" in readable(output, "get_reachability")
