from itertools import product

import pytest

from netdrill.console.tui.drawing import ends_of, lay_out
from netdrill.core.case import build_network
from netdrill.core.events import NodeSketch


def drawn(scenario, size, width):
    network = build_network(scenario, size)
    nodes = tuple(NodeSketch(node.name, node.role, node.tier, 0, 0) for node in network.nodes)
    return network, lay_out(nodes, tuple(map(str, network.links)), width)


@pytest.mark.parametrize("width", [24, 44, 76, 120, 196])
@pytest.mark.parametrize(
    ("scenario", "size"), [("simple_bgp", None), *product(["dc_clos_bgp", "ospf_enterprise_dhcp", "sdn_clos"], "sml")]
)
def test_every_node_has_a_place_of_its_own_on_screen(scenario, size, width):
    network, drawing = drawn(scenario, size, width)
    cells = [(x + n, y) for name, (x, y) in drawing.nodes.items() for n in range(len(name) + 2 if drawing.named else 1)]
    assert len(drawing.nodes) == len(network.nodes)
    assert len(set(cells)) == len(cells)
    assert all(0 <= x < width and 0 <= y < drawing.height for x, y in cells)
    assert not set(cells) & drawing.strokes(set()).keys()


@pytest.mark.parametrize("scenario", ["simple_bgp", "dc_clos_bgp"])
def test_on_a_small_lab_every_link_is_drawn_and_can_be_seen_to_fail(scenario):
    network, drawing = drawn(scenario, None, 52)
    assert not any(broken for _, broken in drawing.strokes(set()).values())
    for link in map(str, network.links):
        assert {y for _, y in (drawing.paths[link][0], drawing.paths[link][-1])} == {
            drawing.nodes[end][1] for end in ends_of(link)
        }
        assert {"┊", "┄"} & {stroke for stroke, _ in drawing.strokes({link}).values()}


def test_a_row_of_marks_holds_one_kind_of_node():
    _, drawing = drawn("ospf_enterprise_dhcp", "m", 76)
    assert all(name.startswith(drawing.captions[0, y]) for name, (_, y) in drawing.nodes.items())
