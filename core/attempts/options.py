"""The options and limits of an attempt."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from netdrill.core.store.records import LIMITS

if TYPE_CHECKING:
    from netdrill.core.tools.servers import ToolServer

DEFAULT_TIME_LIMIT = 1800.0


@dataclass(frozen=True)
class AttemptOptions:
    design_record: bool = True
    time_limit: float = DEFAULT_TIME_LIMIT  # seconds
    pace: float = 0.0  # 1 slows the agent to a person's reading speed
    repair: bool = False
    settle_time: float | None = None  # seconds for a repair to take effect. By default, as long as a boot may take
    case_timeout: float | None = None  # seconds from the start of a case until its agent must have ended
    max_tool_calls: int | None = None  # for the record: the simulator keeps this limit itself
    result_bytes: int | None = None  # the most that a result has, before its next page
    servers: tuple["ToolServer", ...] = ()  # the user's own, whose tools join ours

    @property
    def limits(self) -> dict[str, float]:
        """The limits that are set, as they are recorded."""
        return {name: value for name in LIMITS if (value := getattr(self, name)) is not None}
