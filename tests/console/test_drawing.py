from itertools import pairwise

import pytest

from netdrill.benchmark.cases import network_of
from netdrill.console.tui.map.drawing import ends_of, lay_out
from netdrill.core import registry
from netdrill.core.case import load_scenario
from netdrill.core.store.events import NodeSketch

LABS = [(name, size) for name in registry.names("scenario") for size in load_scenario(name).sizes or [None]]


@pytest.mark.parametrize("width", [62, 76, 106])  # the pane's, on terminals of 100, 80 and 200 columns
@pytest.mark.parametrize(("scenario", "size"), LABS)
def test_every_node_and_link_is_drawn_within_the_pane(scenario, size, width):
    network = network_of(scenario, size)
    nodes = tuple(NodeSketch(node.name, node.role, node.tier, 0, 0) for node in network.nodes)
    drawing = lay_out(nodes, tuple(map(str, network.links)), width)
    taken = {
        name: [(x + n, y) for n in range(len(drawing.labels[name]) + 2 if drawing.labels[name] else 1)]
        for name, (x, y) in drawing.nodes.items()
    }
    cells = [cell for own in taken.values() for cell in own]
    assert len(taken) == len(network.nodes)
    assert len(set(cells)) == len(cells)
    assert all(0 <= x < width and 0 <= y < drawing.height <= 19 for x, y in (*cells, *drawing.strokes))
    assert not set(cells) & drawing.strokes.keys()
    for link in map(str, network.links):
        path = drawing.paths[link]
        assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(path)), link
        assert drawing.marker_cell(link)
        if size in ("s", None):
            assert all(any(near(end, cell) for end in (path[0], path[-1]) for cell in taken[n]) for n in ends_of(link))
    if size in ("s", None) and width >= 76:
        assert all(drawing.labels.values())
        pairs = {frozenset((link.a.node, link.b.node)) for link in network.links}  # a port-channel is one line
        assert len({frozenset(path) for path in drawing.paths.values()}) == len(pairs)


def near(a, b):
    return abs(a[0] - b[0]) <= 1 and a[1] == b[1]
