"""Flags that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from netdrill.core.errors import BadInput

_DAY = 86_400


def seconds(value: float | None) -> float | None:
    """Validate a flag that gives a duration in seconds."""
    if value is not None and not 0 < value <= _DAY:
        raise typer.BadParameter(f"give seconds, above 0 and up to {_DAY}")
    return value


Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Yes = Annotated[bool, typer.Option("-y", "--yes", help="Don't ask.")]
SessionId = Annotated[str | None, typer.Option("--session_id", help="Default: the only open session.")]
ResultDir = Annotated[Path | None, typer.Option("--result_dir", help="Default: ./results.")]
Size = Annotated[str | None, typer.Option("-s", "--size", help="s, m or l. Default: s, if the lab has sizes.")]
Labs = Annotated[
    Path | None, typer.Option("--labs", help="A folder of Kathará labs, for the `Topology:` of FaulT-Bench's files.")
]
Backend = Annotated[
    str | None, typer.Option("--backend", help="embedded, kathara or containerlab. Default: the first that works.")
]
_REALISM = "clean, or production for oddities, traffic, telemetry and a change history."
Realism = Annotated[str, typer.Option("--realism", help=_REALISM)]
CasesRealism = Annotated[str | None, typer.Option("--realism", help=f"{_REALISM} Default: the file's, or clean.")]
Split = Annotated[str | None, typer.Option("--split", help="Only this part of the suite, such as dev or test.")]
Seed = Annotated[int | None, typer.Option("--seed", help="Chooses the fault parameters that are left out.")]
Set = Annotated[list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="A fault parameter. Repeatable.")]
Timeout = Annotated[float, typer.Option("--timeout", callback=seconds, help="Seconds.")]

Agent = Annotated[
    str | None,
    typer.Option(
        "-a",
        "--agent",
        help="A name from `agent list`, FILE.py:NAME or 'cmd:COMMAND'. Default: runbook, or llm if there is a model.",
    ),
]
Model = Annotated[str | None, typer.Option("-m", "--model", help="Any LiteLLM model name.")]
Provider = Annotated[str | None, typer.Option("-p", "--provider", help="openai, deepseek, ollama, custom, ...")]
MaxSteps = Annotated[int | None, typer.Option("-n", "--max-steps", help="Model turns in each phase. Default: 20.")]
Effort = Annotated[str | None, typer.Option("-e", "--reasoning-effort", help="Such as low, medium or high.")]
Temperature = Annotated[
    float | None, typer.Option("--temperature", help="The model's, from 0 to 2. Default: the service's own.")
]
SamplingSeed = Annotated[
    int | None, typer.Option("--sampling-seed", help="Seeds the model's sampling. Refused if the service can't.")
]
Skills = Annotated[
    str | None, typer.Option("--skills", metavar="DIR", help="A folder of skills, or `netdrill` for ours.")
]
NoSkills = Annotated[bool, typer.Option("--no-skills", help="Give the agent no skills.")]
Playbook = Annotated[bool, typer.Option("--playbook", help="Have the model follow a phase-gated method.")]
NoSandbox = Annotated[bool, typer.Option("--no-sandbox", help="Let a command agent see your files and network.")]
Share = Annotated[
    list[str] | None, typer.Option("--share", metavar="PATH", help="Also show this in the sandbox. Repeatable.")
]
McpConfig = Annotated[Path | None, typer.Option("--mcp-config", help="A JSON file of your own MCP servers.")]
NoDesign = Annotated[bool, typer.Option("--no-design", help="Withhold the design record, as NIKA does.")]
TimeLimit = Annotated[
    float | None, typer.Option("--time-limit", callback=seconds, help="Seconds for the agent. Default: 1800.")
]
CaseTimeout = Annotated[
    float | None,
    typer.Option("--case-timeout", callback=seconds, help="Seconds for a case, from its boot to its agent's end."),
]
Price = Annotated[
    str | None,
    typer.Option("--price", metavar="IN,OUT", help="The model's dollars for a million input and output tokens."),
]
Repair = Annotated[bool, typer.Option("--repair", help="Have the lab fixed too, and grade that as on call.")]
SettleTime = Annotated[
    float | None,
    typer.Option("--settle-time", callback=seconds, help="Seconds for a repair to take effect. Default: 30 + nodes."),
]
Ticket = Annotated[
    str,
    typer.Option(
        "--ticket",
        metavar="KIND",
        show_default=False,
        help="correct, wrong_device, wrong_cause, false_premise or none.",
    ),
]
Persona = Annotated[
    str,
    typer.Option(
        "--persona",
        show_default=False,
        help="standard, novice, novice-confident, naive, naive-unsure or naive-no-detail.",
    ),
]
TicketText = Annotated[str, typer.Option("--ticket-text", show_default=False, help="A ticket in your own words.")]
TicketSeed = Annotated[int, typer.Option("--seed", help="Chooses the ticket's wording.")]


def parameters(pairs: list[str] | None) -> dict[str, str]:
    """Parse `--set KEY=VALUE` flags into a dictionary."""
    found: dict[str, str] = {}
    for pair in pairs or ():
        key, _, value = map(str.strip, pair.partition("="))
        if not key or not value:
            raise BadInput(f"--set takes KEY=VALUE, such as host_name=pc1, not {pair!r}")
        if found.setdefault(key, value) != value:
            raise BadInput(f"--set gives {key} twice, as {found[key]!r} and {value!r}")
    return found
