"""How an incident went during one attempt: its impact over time, and the changes that caused it and fixed it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Impact:
    """What was failing from one moment on."""

    seconds: float  # since the hand-over
    hosts: int  # those whose own traffic was failing
    checks: int


@dataclass(frozen=True)
class ConfigDiff:
    """The lines of one node's configuration file that differ between two moments."""

    node: str
    file: str  # its path, or a name for what isn't a file
    removed: tuple[str, ...]
    added: tuple[str, ...]

    def __str__(self) -> str:
        lines = (*(f"- {line}" for line in self.removed), *(f"+ {line}" for line in self.added))
        return "\n".join([f"@@ {self.file}", *lines])


@dataclass(frozen=True)
class IncidentLog:
    """The content of `incident_log.json`, which is written for an attempt that was asked for a repair."""

    impact: tuple[Impact, ...]  # at the hand-over, and then at each change
    cause: tuple[ConfigDiff, ...]  # from the healthy lab to the hand-over
    fix: tuple[ConfigDiff, ...]  # from the hand-over to the end of the attempt
