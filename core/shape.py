"""The shapes of incidents: the ways in which a cause can be hard to find from its symptom."""

from typing import Literal, get_args

from netdrill.core.errors import unknown

Shape = Literal["remote", "latent", "two_at_once", "masked", "gray", "intermittent", "healthy"]
SHAPES: tuple[Shape, ...] = get_args(Shape)

REMOTE_HOPS = 3  # the fewest links between a remote cause and the user who reports it


def shape_named(name: str) -> Shape:
    if (shape := name.strip().lower().replace("-", "_").replace(" ", "_")) not in SHAPES:
        raise unknown("shape", name, SHAPES)
    return shape
