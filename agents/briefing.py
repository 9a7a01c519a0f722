"""The prompts that a model is given in each phase. They are the same for the `llm` agent and for every adapter."""

from typing import NamedTuple

from netdrill.core.agent_contract import FREEZE_TOOL, AgentOptions, Assignment

_SUBMIT = (
    "Now call `submit` with your diagnosis. Name only the devices that hold the cause, not those that suffer "
    "from it. If there is more than one cause, pair each with its device in findings. If the network is healthy, "
    "set is_anomaly to false and leave the lists empty. Explain in diagnosis_text, and give a proposed_fix. The "
    "causes are:\n"
)
_SUBMIT_TO_NIKA = (
    "Your diagnosis is now frozen. Call `submit` with each root cause that your report establishes, as a `fault_type` "
    "from `fault_ontology` and a `resource_id` from `resources`, of that fault's `owner_kind`. If the network is "
    "healthy, set is_anomaly to false and give no root causes.\n"
)

_ROLE = (
    "You are a senior network engineer on call. Diagnose the network with the tools. Start from the symptoms, "
    "work through the layers, and compare what you see with the design and with similar devices. Redundancy "
    "can hide a failure, and the network may also be healthy: claim only what you have evidence for. Say briefly "
    "why you make each call. You have {steps} turns, and may make several calls in each. When you know, {end}"
)
_IN_PHASES = "reply with your diagnosis and no tool call; you will then be asked to submit it."
_AT_ONCE = "choose the causes from `{tool}`, and call `submit`."
_SKILLS = "You have these skills. When one fits what you see, read it with `read_skill`, and follow its method.\n"
_PLAYBOOK = """\
Follow this playbook. Start each reply with the number of the gate that you are at, and go on to the next only when \
you can quote the evidence that it asks for.
1. Confirm the symptom. Test whatever is reported, and survey the whole network. To pass: a flow that fails and one \
like it that works. If none fails, test what ping can't see (names, web pages, large packets, speed, routing \
sessions, error counters); if those hold too, go to gate 4 with "healthy" as your hypothesis.
2. Escalate by layer. Along the failing flow, check links, then addresses and neighbours, then routes, then filters, \
then services. To pass: the lowest layer and the first device at which what you see departs from the design.
3. Consult the family's method. {consult} To pass: one cause, and the observation that rules out each look-alike.
4. Verify. Predict something that you haven't yet seen and that holds only if you are right, and test it. To pass: \
the prediction holds, and the cause explains every failure. If not, go back to gate 2."""
_WITH_SKILLS = "Read the skill for that family with `read_skill`, and make the checks that it lists."
_WITHOUT_SKILLS = "List the causes that could give this picture, and make a check that tells them apart."
_REPAIR = (
    "Now repair what you found, with the tools, and see that it works. Change no more than you must. You have "
    "{steps} turns. When you are done, or if nothing needs repair, call `finish_repair`."
)


class SubmissionPrompt(NamedTuple):
    """The text that starts the submission phase, and the tool call whose result follows it."""

    text: str
    tool: str
    arguments: dict[str, object]


def submission(assignment: Assignment) -> SubmissionPrompt:
    if assignment.is_nika_task:
        return SubmissionPrompt(_SUBMIT_TO_NIKA, FREEZE_TOOL, {})
    return SubmissionPrompt(_SUBMIT, "list_avail_problems", {"with_definitions": True})


def role(options: AgentOptions, assignment: Assignment, *, in_phases: bool = True) -> str:
    """Return the system prompt. Without `in_phases`, the model is told to submit without waiting to be asked."""
    end = _IN_PHASES if in_phases else _AT_ONCE.format(tool=submission(assignment).tool)
    parts = [_ROLE.format(steps=options.max_steps, end=end)]
    if assignment.skills:
        parts.append(_SKILLS + assignment.skills)
    if options.playbook:
        parts.append(_PLAYBOOK.format(consult=_WITH_SKILLS if assignment.skills else _WITHOUT_SKILLS))
    return "\n\n".join(parts)


def repair(options: AgentOptions) -> str:
    """Return the prompt that starts the repair phase."""
    return _REPAIR.format(steps=options.max_steps)
