"""The `human` agent: a person at a terminal prompt, who is recorded and scored like any other agent."""

import os
import sys

from netdrill.agents.connection import Answer, Connection, connect
from netdrill.core.agent_contract import FINISH_TOOL, FREEZE_TOOL, AgentOptions, Assignment, Traits
from netdrill.core.system.concurrency import off_loop
from netdrill.core.system.text import printable

_HELP = """\
NODE COMMAND               run a shell command in a node
causes                     list the root causes
design [NODE...]           show the design record
submit healthy             say that nothing is wrong
submit CAUSE NODE...       name the cause and the devices that have it; put a ; before each further cause
done                       end a repair, or give up"""


class Human:
    """You, at a prompt: run commands in the nodes, submit, and repair."""

    traits = Traits(uses_model=False, interactive=True)

    def __init__(self, options: AgentOptions) -> None:
        pass

    async def prepare(self) -> None:
        pass

    async def run(self, assignment: Assignment) -> None:
        _tell(f"\n{assignment.task}\n\n{_HELP}\n")
        async with connect(assignment) as connection:
            while (line := await _ask()) not in (None, "done"):
                word, _, rest = (line or "help").partition(" ")
                answer = await _run_line(connection, word, rest.strip())
                _tell("\n".join((answer.text.rstrip(), *answer.hints)))
                if word == "submit" and not answer.is_error and not assignment.repair:
                    return
            if assignment.repair:
                await connection.call(FINISH_TOOL, {})


async def _run_line(connection: Connection, word: str, rest: str) -> Answer:
    match word, rest.split():
        case "causes", [] if connection.is_nika_task:
            return await connection.call(FREEZE_TOOL, {})
        case "causes", []:
            listed = await connection.call("list_avail_problems", {})
            return Answer(listed.text.strip("[]").replace('"', ""), listed.is_error)
        case "design", nodes:
            return await connection.call("get_design_record", {"nodes": nodes})
        case "submit", ["healthy"]:
            return await connection.submit({"is_anomaly": False, "faulty_devices": [], "root_cause_name": []})
        case "submit", [causes, *_] if "," in causes:
            return Answer("Say which device has which cause, as in: submit link_down pc1; host_crash pc2", True)
        case "submit", _ if (groups := [part.split() for part in rest.split(";")]) and min(map(len, groups)) > 1:
            findings = [{"resource": node, "cause": cause} for cause, *nodes in groups for node in nodes]
            return await connection.submit({"is_anomaly": True, "findings": findings})
        case _, [_, *_] if word != "submit":
            return await connection.call("exec_shell", {"host_name": word, "command": rest})
    return Answer(_HELP, is_error=True)


def _tell(text: str, end: str = "\n") -> None:
    print(printable(text), end=end, file=sys.stderr, flush=True)  # stdout is for the result


async def _ask() -> str | None:
    """Read one line, or return None at the end of input. Later lines are left unread, for the next case."""

    def read() -> bytes:
        line = b""
        while not line.endswith(b"\n") and (byte := os.read(0, 1)):
            line += byte
        return line

    _tell("drill> ", end="")
    line = await off_loop(read)
    return line.decode(errors="replace").strip() if line else None
