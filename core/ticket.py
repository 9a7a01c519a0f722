"""The trouble ticket with which an incident begins. It may be vague, wrong, or about a fault that doesn't exist."""

from dataclasses import dataclass, field
from typing import Literal, get_args

Kind = Literal["correct", "wrong_device", "wrong_cause", "false_premise"]
Persona = Literal["standard", "novice", "novice-confident", "naive", "naive-unsure", "naive-no-detail"]

KINDS: tuple[Kind, ...] = get_args(Kind)
PERSONAS: tuple[Persona, ...] = get_args(Persona)


@dataclass(frozen=True)
class Ticket:
    """A trouble ticket. An agent sees only its text, which is empty until the ticket has been written."""

    kind: Kind
    persona: Persona = "standard"
    text: str = ""
    decoy: str | None = None  # the innocent device that it blames
    symptoms: tuple[str, ...] = field(default=(), kw_only=True)  # the ids of the checks that it reports as failing
    story: str | None = None  # shared by every persona's version of one incident, so that they can be compared
    generated: bool = False  # netdrill wrote its text for this run, so the text isn't part of the case's id
