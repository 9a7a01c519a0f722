"""Limited sight: the nodes that can't be entered, and what is out of date in the design record, as frozen data."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, cast, get_args

from netdrill.core.errors import unknown

Sight = Literal["full", "limited"]


@dataclass(frozen=True)
class RetiredHost:
    """A machine that the design record still lists."""

    name: str
    address: str
    gateway: str | None


@dataclass(frozen=True)
class Limits:
    """What an attempt can't see of a lab, or sees wrongly. No check concerns anything that is out of date."""

    no_login: tuple[str, ...] = ()
    retired_hosts: tuple[RetiredHost, ...] = ()
    retired_services: Mapping[str, str] = field(default_factory=dict)  # by node, one that the record still lists

    def __bool__(self) -> bool:
        return any(vars(self).values())


def sight_named(name: str) -> Sight:
    if (sight := name.strip().lower()) not in get_args(Sight):
        raise unknown("sight", name, get_args(Sight))
    return cast(Sight, sight)
