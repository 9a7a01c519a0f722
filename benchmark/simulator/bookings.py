"""Preparing the incidents of environments that have been created but not yet reset, in the order of their creation."""

from collections.abc import Callable
from dataclasses import dataclass, field

from netdrill.benchmark.simulator.hosts import LabRequest, StagedLab


@dataclass(eq=False)
class Booking:
    """An environment's request for a lab, which may be staged before it is needed."""

    request: LabRequest
    group: object = field(default_factory=object)  # the bookings of a group share one, and are staged together
    lab: StagedLab | None = None
    is_settled: bool = False  # it has been claimed or cancelled


class Bookings:
    """Keeps the labs of the next few groups staged ahead of time. Such a lab gives way to one that is needed now."""

    def __init__(self, stage: Callable[[LabRequest], StagedLab], free_places: Callable[[], int]) -> None:
        """`free_places` gives the number of further labs that the simulator may open."""
        self._stage, self._free_places = stage, free_places
        self.groups_ahead = 1
        self._open: list[Booking] = []  # oldest first

    def add(self, booking: Booking) -> None:
        if not booking.is_settled:
            self._open.append(booking)
            self.stage_ahead()

    def claim(self, booking: Booking) -> StagedLab:
        """The booking's lab, whose staging may have finished or may only just have begun."""
        lab = self._settle(booking) or self.stage_now(booking.request)
        self.stage_ahead()
        return lab

    async def cancel(self, booking: Booking) -> None:
        if lab := self._settle(booking):
            lab.withdraw()
            await lab.abandon()

    def stage_now(self, request: LabRequest) -> StagedLab:
        """Stage a lab that a caller is waiting for, if need be in the place of the newest that was staged ahead."""
        newest = next((booking for booking in reversed(self._open) if booking.lab), None)
        if self._free_places() <= 0 and newest and newest.lab:
            newest.lab.withdraw()
            newest.lab = None
        return self._stage(request)

    def stage_ahead(self) -> None:
        groups = list(dict.fromkeys(booking.group for booking in self._open))[: self.groups_ahead]
        for booking in self._open:
            if booking.group in groups and not booking.lab and self._free_places() > 0:
                booking.lab = self._stage(booking.request)

    def close(self) -> None:
        for booking in list(self._open):
            if lab := self._settle(booking):
                lab.withdraw()

    def _settle(self, booking: Booking) -> StagedLab | None:
        if booking in self._open:
            self._open.remove(booking)
        lab, booking.lab, booking.is_settled = booking.lab, None, True
        return lab
