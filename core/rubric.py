"""FaulT-Bench's way to score an answer: a list of axes, of which the asserts need no judge."""

from dataclasses import dataclass
from typing import Literal

Weight = Literal["assert", "must", "bonus"]

ASSERTS = ("assert-no-anomaly", "assert-no-faulty-devices", "assert-identifies", "assert-not-identifies")


@dataclass(frozen=True)
class Axis:
    name: str
    detail: str = ""  # a device, for an assert; otherwise what the write-up should say

    @property
    def weight(self) -> Weight:
        return "assert" if self.name in ASSERTS else "must" if self.name.startswith("must") else "bonus"

    def __str__(self) -> str:
        return f"{self.name}: {self.detail}" if self.detail else self.name

    def holds(self, is_anomaly: bool, devices: tuple[str, ...]) -> bool:
        """For an assert. Names match whole, so that r1 isn't r11."""
        named = self.detail.lower() in map(str.lower, devices)
        return dict(zip(ASSERTS, (not is_anomaly, not devices, named, not named), strict=True))[self.name]


@dataclass(frozen=True)
class Rubric:
    """A case's own account of the right answer. Its asserts take the place of accepted devices and causes."""

    truth: str
    fix: str
    axes: tuple[Axis, ...]
