"""The conditions under which an on-call case is fair, besides its evidence being within reach.

A promise must be broken, with a reason to look. Every answer that the evidence allows must be accepted. And a known
repair, made with the agent's own tools, must resolve it.
"""

import re
from collections.abc import Iterator, Sequence

from netdrill.benchmark import cases
from netdrill.benchmark.audit.known_repair import KnownRepair
from netdrill.benchmark.tickets.writer import for_session
from netdrill.core import registry
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.attempts.participant import InProcessAgent, Participant
from netdrill.core.case import Case
from netdrill.core.errors import BadInput
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, load_fault
from netdrill.core.lab import Output
from netdrill.core.lifecycle import injection, production
from netdrill.core.lifecycle.run import run_attempt
from netdrill.core.postconditions import run_script
from netdrill.core.sessions.session import Session
from netdrill.core.system.concurrency import together
from netdrill.core.telemetry.alerts import list_alerts
from netdrill.core.ticket import Ticket

# Many causes share a symptom, so a command that sends or counts traffic says nothing about which of them is meant.
_SHOWS_A_SYMPTOM = re.compile(r"\b(ping|dig|curl|nstat|ss|carrier_changes|tc -s|ip -s)\b")


class Fairness:
    """Checks the fairness of one case, in the lab in which it is being audited."""

    def __init__(self, session: Session, case: Case, faults: Sequence[Fault]) -> None:
        self._session, self._case, self._faults = session, case, faults
        self._rivals: list[tuple[Fault, EvidenceCommand]] = []  # other causes, whose evidence the healthy lab lacks
        self._usual_alerts: set[tuple[str, str, str]] = set()

    async def look_at_healthy_lab(self) -> None:
        if self._case.repair:
            rivals = list(self._other_causes())
            shown = await self._shown(rivals)
            self._rivals = [rival for rival in rivals if rival not in shown]
            self._usual_alerts = set() if self._case.ticket else await self._alerts()

    async def ticket(self) -> Ticket | None:
        """The case's ticket. If a faulty case's has no text yet, it is written."""
        wanted = self._case.ticket
        return await for_session(self._session, wanted, self._case.seed) if wanted and self._faults else wanted

    async def no_reason_to_look(self, ticket: Ticket | None) -> list[str]:
        """Complain unless each fault breaks a promise of the lab, and the ticket or a new alert reports the trouble."""
        promised = {check.id for check in cases.network_of(self._case.scenario, self._case.size).intent}
        records = self._session.folder.record().active_faults
        unpromised = (each for each in records if promised.isdisjoint(injection.checks_broken_by([each])))
        complaints = [f"{each.problem_name} breaks nothing that the lab promises" for each in unpromised]
        if ticket:
            await injection.confirm_ticket(self._session, ticket, await injection.check(self._session))
        elif records and await self._alerts() <= self._usual_alerts:
            complaints.append("there is no ticket, and no alert that a healthy lab lacks")
        return complaints

    async def unaccepted_answers(self) -> list[str]:
        """Complain of each other cause whose own evidence now shows on a faulty node, unless it is accepted."""
        shown = await self._shown(self._rivals)
        return list(dict.fromkeys(f"{command} shows {rival.id} too, which isn't accepted" for rival, command in shown))

    async def failed_repair(self) -> list[str]:
        """Have the case answered and repaired as we know it can be, and complain unless that resolves it."""
        session, agent = self._session, KnownRepair()
        result = await run_attempt(
            session, Participant("audit-repair", InProcessAgent(agent.run)), AttemptOptions(repair=True)
        )
        if result.metrics.resolved:
            return []
        harm = [f"it breaks {failure.check}" for failure in (result.attempt.harm.checks if result.attempt.harm else ())]
        return [*filter(None, (result.reason, str(result.attempt.repair or ""))), *harm, *agent.errors] or ["it failed"]

    def _other_causes(self) -> Iterator[tuple[Fault, EvidenceCommand]]:
        """The unaccepted causes that could be on a faulty node, each with its evidence command.

        An intermittent fault looks like a steady one for a moment, and is told from it by watching, so it has none.
        """
        network = self._session.network
        for fault in (each for each in self._faults if not each.is_intermittent):
            accepted = {fault.id, *fault.equivalent_causes()}
            for kind in (
                load_fault(name) for name in self._case.causes or registry.names("fault") if name not in accepted
            ):
                try:
                    rivals = list(kind.at_every_target(network, {"host_name": fault.host_name}, 0))
                except BadInput:  # it doesn't fit that node
                    continue
                for rival in rivals:
                    command = rival.evidence_command(network)
                    if command and command.node == fault.host_name and not _SHOWS_A_SYMPTOM.search(command.command):
                        yield rival, command

    async def _shown(self, rivals: Sequence[tuple[Fault, EvidenceCommand]]) -> list[tuple[Fault, EvidenceCommand]]:
        """The rivals whose evidence shows. A command that fails, as vtysh does without FRR, shows nothing."""
        scripts = list(dict.fromkeys((command.node, command.command) for _, command in rivals))
        results = await together((run_script(self._session.lab, *each) for each in scripts), limit=4)
        outputs: dict[tuple[str, str], Output] = dict(zip(scripts, results, strict=True))
        return [
            (rival, command)
            for rival, command in rivals
            if not (command.lacks and outputs[command.node, command.command].code)
            and command.is_in(outputs[command.node, command.command].text)
        ]

    async def _alerts(self) -> set[tuple[str, str, str]]:
        lab, network = self._session.lab, self._session.network
        await production.take_sample(lab, network)
        found = await list_alerts(lab, network) if network.production else []
        return {(alert.name, alert.node, alert.subject) for alert in found}
