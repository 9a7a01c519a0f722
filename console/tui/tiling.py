"""The positions and sizes of the panes, for a given terminal size."""

from textual.geometry import Region, Size

PANES = ("sessions", "topology", "faults", "agent", "scores")

_LEAST = Size(100, 26)  # the smallest size that shows all five panes at once
_WIDE = 170  # the least width at which the panes form three columns


def fits_all(size: Size) -> bool:
    return size.width >= _LEAST.width and size.height >= _LEAST.height


def tile(size: Size, map_height: int, only: str | None, *, twins: bool) -> dict[str, Region]:
    """Return each pane's region, or give the whole area to the pane named `only`.

    The topology gets the height that its map needs, within limits. With `twins`, the Agent pane is split in two.
    """
    places = {only: size.region} if only else _all(size.region, map_height)
    if twins and "agent" in places:
        places["agent"], places["twin"] = places["agent"].split_vertical(places["agent"].width // 2)
    return places


def _all(whole: Region, map_height: int) -> dict[str, Region]:
    if whole.width >= _WIDE:
        sessions, rest = whole.split_vertical(whole.width * 21 // 100)
        middle, side = rest.split_vertical(-(whole.width * 24 // 100))
        faults, scores = side.split_horizontal(side.height * 36 // 100)
    else:
        side, middle = whole.split_vertical(max(whole.width * 30 // 100, 34))
        sessions, rest = side.split_horizontal(side.height * 28 // 100)
        faults, scores = rest.split_horizontal(rest.height * 44 // 100)
    topology, agent = middle.split_horizontal(min(max(map_height, middle.height * 36 // 100), middle.height * 6 // 10))
    return dict(zip(PANES, (sessions, topology, faults, agent, scores), strict=True))
