import pytest

from netdrill.core.errors import BadInput
from netdrill.scenarios.builder import Builder


@pytest.fixture
def network():
    """A ring of a, c, d and b, with e behind d. The links aren't in the order of the nodes."""
    lab = Builder("ring")
    for name in "abcde":
        lab.router(name, area=0)
    for pair in ("ac", "ab", "bd", "cd", "de"):
        lab.link(*pair)
    return lab.build("")


def test_distances_are_in_breadth_first_order_by_interface(network):
    """Intents and generated tickets depend on this order."""
    assert list(network.distances(["a"]).items()) == [("a", 0), ("c", 1), ("b", 1), ("d", 2), ("e", 3)]
    assert list(network.distances(["e", "a"]).items()) == [("e", 0), ("a", 0), ("d", 1), ("c", 1), ("b", 1)]
    assert network.distances([]) == {}


def test_distances_go_round_a_node_that_is_left_out(network):
    assert network.distances(["b"], without="d") == {"b": 0, "a": 1, "c": 2}
    assert network.distances(["b"])["e"] == 2


def test_an_unknown_origin_is_named(network):
    with pytest.raises(BadInput, match="no node 'z' in ring"):
        network.distances(["z"])
