"""The positions and sizes of the panes, for a given terminal size."""

from collections.abc import Callable
from typing import NamedTuple

from textual.geometry import Region, Size

PANES = ("sessions", "topology", "faults", "agent", "scores", "workbench")
DRILL_PANES = ("topology", "faults", "agent", "workbench")

_LEAST = Size(100, 26)  # the smallest size that shows several panes at once
_LEAST_MAP = 9  # rows
_TWO_ACROSS, _TWO_DOWN = 130, 18  # the least width or height that the Agent pane and the workbench can share


class MapNeeds(NamedTuple):
    """How the topology would be drawn in a pane of some width."""

    height: int
    legibility: int  # higher is better


def fits_all(size: Size) -> bool:
    return size.width >= _LEAST.width and size.height >= _LEAST.height


def alone(size: Size, name: str, *, twins: bool) -> dict[str, Region]:
    """Give one pane the whole area. With `twins`, the Agent pane is split in two."""
    return _with_twin({name: size.region}, twins)


def for_watching(
    size: Size, map_needs: Callable[[int], MapNeeds], current: str, *, twins: bool, workbench: bool
) -> dict[str, Region]:
    """Sessions, faults and scores are at the left, and the map is above the Agent pane and the workbench."""
    side, topology, rest = _around_map(size, min(max(size.width * 30 // 100, 34), 52), map_needs)
    sessions, lower = side.split_horizontal(side.height * 28 // 100)
    faults, scores = lower.split_horizontal(lower.height * 44 // 100)
    places = {"sessions": sessions, "topology": topology, "faults": faults, "scores": scores}
    if not workbench and current != "workbench":
        places["agent"] = rest
    elif rest.width >= _TWO_ACROSS and not twins:
        places["agent"], places["workbench"] = rest.split_vertical(rest.width // 2)
    elif rest.height >= _TWO_DOWN:
        places["agent"], places["workbench"] = rest.split_horizontal(rest.height // 2)
    else:
        places["workbench" if current == "workbench" else "agent"] = rest
    return _with_twin(places, twins)


def for_drill(size: Size, map_needs: Callable[[int], MapNeeds]) -> dict[str, Region]:
    """The ticket is above the timeline, and the map is above the workbench."""
    side, topology, workbench = _around_map(size, min(size.width * 38 // 100, 72), map_needs, share=50)
    ticket, timeline = side.split_horizontal(min(side.height * 42 // 100, 18))
    return {"faults": ticket, "topology": topology, "agent": timeline, "workbench": workbench}


def _around_map(
    size: Size, side_width: int, map_needs: Callable[[int], MapNeeds], share: int = 60
) -> tuple[Region, Region, Region]:
    """Return a column at the left, the map, and the room under the map.

    The map gets the height that it needs, up to `share` percent. It is as wide as the screen if that helps to read it.
    """
    is_across = map_needs(size.width).legibility > map_needs(size.width - side_width).legibility
    needed = map_needs(size.width - side_width * (not is_across)).height
    height = min(max(needed, _LEAST_MAP), size.height * share // 100)
    if is_across:
        topology, lower = size.region.split_horizontal(height)
        side, rest = lower.split_vertical(side_width)
    else:
        side, middle = size.region.split_vertical(side_width)
        topology, rest = middle.split_horizontal(height)
    return side, topology, rest


def _with_twin(places: dict[str, Region], twins: bool) -> dict[str, Region]:
    if twins and "agent" in places:
        places["agent"], places["twin"] = places["agent"].split_vertical(places["agent"].width // 2)
    return places
