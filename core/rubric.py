"""FaulT-Bench's rubrics. A rubric is a list of axes; the asserts among them are scored without a judge."""

from dataclasses import dataclass
from typing import Literal

Weight = Literal["assert", "must", "bonus"]

ASSERTS = ("assert-no-anomaly", "assert-no-faulty-devices", "assert-identifies", "assert-not-identifies")


@dataclass(frozen=True)
class Axis:
    """One criterion of a rubric."""

    name: str
    detail: str = ""  # a device, for an assert; otherwise what the write-up should say

    @property
    def weight(self) -> Weight:
        return "assert" if self.name in ASSERTS else "must" if self.name.startswith("must") else "bonus"

    def __str__(self) -> str:
        return f"{self.name}: {self.detail}" if self.detail else self.name

    def holds(self, is_anomaly: bool, devices: tuple[str, ...]) -> bool:
        """Whether an answer meets this assert. Device names must match whole, so r1 doesn't match r11."""
        named = self.detail.lower() in map(str.lower, devices)
        return dict(zip(ASSERTS, (not is_anomaly, not devices, named, not named), strict=True))[self.name]


@dataclass(frozen=True)
class Rubric:
    """A case's own description of the right answer. Its asserts replace the accepted devices and causes in scoring."""

    truth: str
    fix: str
    axes: tuple[Axis, ...]
