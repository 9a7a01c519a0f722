"""An agent for the audit that knows the answer, and repairs the lab with only the tools and logins of any agent."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from netdrill.core.agent_contract import FINISH_TOOL
from netdrill.core.attempts.attempt import Attempt
from netdrill.core.change import Run, Step, Write
from netdrill.core.lab import OUTSIDE


@dataclass
class KnownRepair:
    """Undoes each fault that can be repaired, mitigates the others, and submits the truth."""

    errors: list[str] = field(default_factory=list)  # of the commands that failed, which needn't spoil the repair

    async def run(self, attempt: Attempt) -> None:
        record = attempt.session.folder.record()
        undoing = [step for fault in reversed(record.active_faults) if fault.repairable for step in fault.change.undo]
        mitigating = [step for fault in record.active_faults if not fault.repairable for step in fault.mitigation]
        for node, command in _commands([*undoing, *mitigating]):
            result = await attempt.call("exec_shell", {"host_name": node, "command": command})
            if result.status != "ok" or "[exit code" in result.text or "[TIMEOUT]" in result.text:
                self.errors.append(f"{node}: {result.text[-200:]}")
        truth = record.truth()
        findings = [vars(finding) for finding in truth.findings]
        await attempt.call("submit", {"is_anomaly": truth.is_anomaly, "findings": findings})
        await attempt.call(FINISH_TOOL, {})


def _commands(steps: Sequence[Step]) -> Iterator[tuple[str, str]]:
    """The steps that an operator could take, as shell commands by node. What is done outside the nodes is left out."""
    for step in steps:
        if isinstance(step, Write):
            yield step.node, f"printf %s {shlex.quote(step.text)} >{shlex.quote(step.path)}"
        elif isinstance(step, Run) and step.node != OUTSIDE:
            yield step.node, f"printf %s {shlex.quote(step.stdin)} | " * bool(step.stdin) + shlex.join(step.argv)
