"""The `netdrill simulator` command, which serves cases over HTTP as environments with reset and step."""

from pathlib import Path
from typing import Annotated

import typer

from netdrill.console.cli import options
from netdrill.console.cli.output import note, say, say_json
from netdrill.console.cli.running import command, group, on_signal
from netdrill.core.system.text import counted

app = group("Offer cases as environments, with reset and step.")


@app.command()
@command
async def serve(
    config: Annotated[
        Path | None, typer.Option("--config", help="A suite's name, or a case file. The streams are always served.")
    ] = None,
    port: Annotated[int, typer.Option("--port", min=0, max=65535, help="0 is any that is free.")] = 8765,
    calls: Annotated[int, typer.Option("--max-tool-calls", min=0, help="For each episode.")] = 20,
    seconds: Annotated[float, typer.Option("--max-agent-seconds", callback=options.seconds, help="Likewise.")] = 300,
    count_inference_time: Annotated[
        bool, typer.Option(help="Whether those seconds include the time between calls, or only the calls.")
    ] = True,
    size: Annotated[int, typer.Option("--max-tool-result-bytes", min=1024, help="For each result.")] = 8192,
    labs: Annotated[int | None, typer.Option("--max-active-runtimes", min=1, help="Default: 8 labs a core.")] = None,
    lease: Annotated[
        float, typer.Option("--lease", callback=options.seconds, help="Seconds for which an idle environment is kept.")
    ] = 900,
    warm: Annotated[bool, typer.Option(help="Prepare labs ahead of time. No lab is ever used twice.")] = True,
    realism: options.CasesRealism = None,
    split: options.Split = None,
    no_design: options.NoDesign = False,
    repair: options.Repair = False,
    backend: options.Backend = None,
    result_dir: options.ResultDir = None,
    address: Annotated[
        str | None, typer.Option("--ray", help="Run the labs on the Ray cluster at HOST:PORT, or `auto`.")
    ] = None,
    openenv: Annotated[bool, typer.Option("--openenv", help="Serve OpenEnv's protocol too.")] = False,
    as_json: options.Json = False,
) -> None:
    """Serve environments over HTTP and MCP on loopback, until a signal. NETDRILL_SIMULATOR_TOKEN sets the token."""
    import asyncio
    import hashlib
    import secrets

    from netdrill.benchmark import suites
    from netdrill.benchmark.simulator.catalogue import Catalogue
    from netdrill.benchmark.simulator.models import SimulatorConfig
    from netdrill.benchmark.simulator.service import Service
    from netdrill.benchmark.simulator.simulator import AsyncSimulator
    from netdrill.core import settings
    from netdrill.core.errors import BadInput
    from netdrill.core.system import extras
    from netdrill.core.system.concurrency import first_of, off_loop
    from netdrill.core.system.local_server import serving

    if not config and (realism or split):
        raise BadInput("--realism and --split are for a suite; give one with --config")
    if openenv:
        await off_loop(lambda: extras.require("openenv"))
    limits = SimulatorConfig(
        max_tool_calls=calls,
        max_agent_seconds=seconds,
        count_inference_time=count_inference_time,
        max_tool_result_bytes=size,
        max_active_runtimes=labs,
        warm=warm,
        design_record=not no_design,
        repair=repair,
    )
    token, leave = settings.setting("SIMULATOR_TOKEN") or secrets.token_urlsafe(32), asyncio.Event()
    async with AsyncSimulator(limits, result_dir=result_dir, backend=backend, ray=address) as simulator:
        batch = simulator.load_all(config, realism, split=split) if config else []
        held_out = suites.held_out(config) if config and any(case.split for case in batch) else []
        catalogue = Catalogue(simulator, batch, held_out)
        service = Service(simulator, catalogue, token, lease)
        # OpenEnv's clients send no token, so its address holds a secret.
        openenv_path = f"/openenv/{hashlib.sha256(token.encode()).hexdigest()[:32]}"
        if openenv:
            from netdrill.benchmark.integrations.openenv import openenv_app

            service.app.mount(openenv_path, openenv_app(simulator, catalogue))
        async with serving(service.app, port, service.mcp.running, websockets=openenv) as url:
            on_signal(lambda _: leave.set())
            if as_json:
                say_json(
                    {"url": url, "token": token} | ({"openenv_url": url + openenv_path} if openenv else {}),
                    one_line=True,
                )
            else:
                say(
                    f"URL:     {url}\nHeader:  Authorization: Bearer {token}"
                    + f"\nOpenEnv: {url}{openenv_path}" * openenv
                )
            note(f"Serving {counted(len(batch), 'case')} and the streams; {url}/docs has the routes. Ctrl-C ends it.")
            await first_of(leave.wait(), service.leases.expire())
