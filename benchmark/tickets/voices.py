"""Writing one incident's ticket in each persona.

Every phrase is drawn independently, so two personas' tickets differ only in the intended way.
"""

from dataclasses import dataclass
from urllib.parse import urlsplit

from netdrill.benchmark.tickets import phrases
from netdrill.benchmark.tickets.complaint import Complaint, Symptom
from netdrill.benchmark.tickets.dice import Dice
from netdrill.benchmark.tickets.guesses import Cause
from netdrill.core.network import Network, Node
from netdrill.core.ticket import Persona

_NUMBERS = range(1000, 10_000, 37)
_NOUNS = {"host": "computer", "backend": "server"}  # any other role is its own noun


@dataclass(frozen=True)
class Story:
    """The facts of one ticket, which are the same in every persona."""

    network: Network
    complaint: Complaint
    cause: Cause  # a wrong cause, which the naive personas always believe in
    blames_cause: bool
    decoy: Node | None
    dice: Dice


def tell(story: Story, persona: Persona) -> str:
    """Write a ticket's text in a persona."""
    if persona == "standard":
        sentences = _standard(story)
    elif persona.startswith("novice"):
        sentences = _novice(story, demanding=persona == "novice-confident")
    else:
        sentences = _naive(story, sure=persona == "naive", named=persona != "naive-no-detail")
    return " ".join(filter(None, sentences))


def _standard(story: Story) -> list[str]:
    pick, complaint = story.dice.pick, story.complaint
    number = pick("number", _NUMBERS)
    told = [pick("technical", phrases.TECHNICAL[s.trouble]).format(**_identifiers(s)) for s in complaint.symptoms]
    symptoms = ", and ".join(told)
    if reporter := complaint.reporter:
        me = f"{reporter} ({story.network.address(reporter, reporter)})"
        opening = pick("heading", phrases.HEADINGS), pick("report", phrases.REPORTS).format(me=me, symptoms=symptoms)
    else:
        opening = pick("heading", phrases.ALERT_HEADINGS), f"{symptoms}. {pick('note', phrases.ALERT_NOTES)}"
    return [
        opening[0].format(number=number),
        opening[1],
        *_when(story),
        pick("contrast", phrases.CONTRASTS).format(other=complaint.still_works.peer) if complaint.still_works else "",
        pick("blame", phrases.DEVICE_BLAMES).format(decoy=story.decoy.name) if story.decoy else "",
        pick("blame", phrases.CAUSE_BLAMES).format(cause=story.cause.technical) if story.blames_cause else "",
        pick("request", phrases.REQUESTS),
    ]


def _novice(story: Story, *, demanding: bool) -> list[str]:
    opening, closing = story.dice.pick("tone", phrases.MEEK_AND_DEMANDING)[demanding]
    claim = _claim(story, named=True, with_cause=story.blames_cause)
    hearsay = story.dice.pick("hearsay", phrases.HEARSAY).format(claim=claim) if claim else ""
    return [opening, _in_lay_words(story, named=True), *_when(story), hearsay, closing]


def _naive(story: Story, *, sure: bool, named: bool) -> list[str]:
    pick = story.dice.pick
    belief = pick("belief", phrases.SURE_AND_UNSURE)[not sure].format(claim=_claim(story, named=named, with_cause=True))
    opening, closing = pick("opening", phrases.URGENT_OPENINGS), pick("closing", phrases.URGENT_CLOSINGS)
    return [opening, _in_lay_words(story, named=named), *_when(story), belief, closing]


def _when(story: Story) -> list[str]:
    pick = story.dice.pick
    since = pick("since", phrases.SINCE_JUST_NOW if story.network.production else phrases.SINCE)
    time = pick("time", phrases.TIMES).format(since=since)
    return [time, pick("bouts", phrases.COMING_AND_GOING) if story.complaint.intermittent else ""]


def _claim(story: Story, *, named: bool, with_cause: bool) -> str:
    device = f"the {_noun(story.decoy)}{f' ({story.decoy.name})' * named} is broken" if story.decoy else ""
    return " and ".join(filter(None, (device, story.cause.lay * with_cause)))


def _in_lay_words(story: Story, *, named: bool) -> str:
    complaint, told = story.complaint, list[str]()
    for symptom in complaint.symptoms:
        slots, node = _identifiers(symptom), story.network.node(symptom.check.node)
        me = "my computer" if complaint.reporter else f"our {_noun(node)}"
        far = _noun(story.network.node(slots["peer"] or node.name))
        peer = f"the other {far}" if far == _noun(node) else f"the {far}"
        site = "the web site"
        if named:
            me, peer, site = f"{me} ({node.name})", f"{peer} ({slots['peer']})", f"{site} ({slots['site']})"
        me = "my computer" if told and complaint.reporter else me
        told.append(story.dice.pick("lay", phrases.LAY[symptom.trouble]).format(me=me, peer=peer, site=site))
    symptoms = ", and ".join(told)
    if complaint.reporter:
        return f"{symptoms[0].upper()}{symptoms[1:]}."
    return story.dice.pick("alert", phrases.LAY_ALERTS).format(symptoms=symptoms)


def _identifiers(symptom: Symptom) -> dict[str, str]:
    known = {name: value if isinstance(value, str) else "" for name, value in vars(symptom.check).items()}
    return known | {"me": known["node"], "site": known.get("name") or urlsplit(known.get("url", "")).hostname or ""}


def _noun(node: Node) -> str:
    return _NOUNS.get(node.role, node.role)
