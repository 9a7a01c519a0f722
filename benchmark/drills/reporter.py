"""The reporter of a drill's ticket, who answers three set questions.

The answers come from the complaint that the ticket was written from, so they are the same if the ticket is false.
"""

import re
import time
from collections.abc import Sequence
from dataclasses import replace

from netdrill.benchmark.tickets.complaint import Complaint, Evidence, complaint_of
from netdrill.benchmark.tickets.dice import Dice
from netdrill.core.checks import Burst, Check, Fetch, Reach, Resolve
from netdrill.core.network import Network
from netdrill.core.store.records import FaultRecord

QUESTIONS = ("Which machine is it?", "Since when?", "What exactly fails?")


def answers_to_questions(network: Network, complaint: Complaint, span: tuple[float, float] | None) -> dict[str, str]:
    """The reporter's answer to each question. `span` is when the trouble began, if the ticket's text allows for it."""
    return dict(zip(QUESTIONS, (_machine(network, complaint), _since(span), _failures(complaint)), strict=True))


def complaint_behind(text: str, network: Network, faults: Sequence[FaultRecord], seed: int) -> Complaint:
    """A complaint that fits the ticket of a drill file. If it can be, it is from a PC that the text names."""
    failing = {failure.id: failure.reason for fault in faults for failure in fault.broken}
    evidence = Evidence(
        network=network,
        failing=failing,
        unsure=frozenset(failing).union(*(fault.disturbed for fault in faults)),
        intermittent=any(fault.change.cycle for fault in faults),
        slowed=frozenset(failure.id for fault in faults if fault.degrades for failure in fault.broken),
        too_large=frozenset(c.id for c in network.intent if isinstance(c, Reach) and c.full_size and c.id in failing),
        silent=frozenset(),
        faults={},
        involved=frozenset(),
    )
    unnamed = frozenset(node.name for node in network.nodes if not re.search(rf"\b{re.escape(node.name)}\b", text))
    dice = Dice(f"reporter/{seed}")
    named = complaint_of(replace(evidence, silent=unnamed), dice)
    return named if named.reporter else complaint_of(evidence, dice)


def _machine(network: Network, complaint: Complaint) -> str:
    if name := complaint.reporter:
        return f"It is {name}. Its address is {network.address(name, name)}."
    nodes = " and ".join(dict.fromkeys(symptom.check.node for symptom in complaint.symptoms))
    return f"No user's machine that I know of. The monitoring saw it from {nodes}."


def _since(span: tuple[float, float] | None) -> str:
    if not span:
        return "I can't be more exact than the ticket is."
    worked, reported = (time.strftime("%H:%M:%S", time.gmtime(moment)) for moment in span)
    return f"It still worked at {worked} UTC, and had failed by {reported}, when I reported it."


def _failures(complaint: Complaint) -> str:
    sentences = [f"{_test(symptom.check)} fails." for symptom in complaint.symptoms]
    sentences += [f"{_test(complaint.still_works)} works."] if complaint.still_works else []
    return " ".join([*sentences, *["It comes and goes."] * complaint.intermittent])


def _test(check: Check) -> str:
    """A check as something that the trainee can repeat."""
    match check:
        case Reach():
            payload = 1452 if ":" in check.address else 1472
            return f"On {check.node}, `ping {f'-M do -s {payload} ' * check.full_size}{check.address}`"
        case Burst():
            return f"On {check.node}, a test of loss and delay to {check.address}"
        case Resolve():
            return f"On {check.node}, a prompt look-up of {check.name}"
        case Fetch():
            return f"On {check.node}, a prompt fetch of {check.url}"
    return f"The test '{check}'"
