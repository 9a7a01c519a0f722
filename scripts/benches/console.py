"""Measures the console's speed, as a real process on a pseudo-terminal of 120 by 40, with 5,000 past sessions."""

import asyncio
import contextlib
import itertools
import os
import pty
import random
import sys
import termios
import time
from collections.abc import AsyncIterator
from dataclasses import replace
from pathlib import Path

from benches.table import p95, row

from netdrill.core import settings
from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.attempts.attempt import Attempt
from netdrill.core.attempts.participant import InProcessAgent, Participant
from netdrill.core.case import Case, Problem
from netdrill.core.lifecycle.deployment import new_session, start
from netdrill.core.lifecycle.run import run_attempt, run_case
from netdrill.core.sessions.session import Session
from netdrill.core.store import events
from netdrill.core.store.index import open_index
from netdrill.core.store.records import BatchMark
from netdrill.core.system.concurrency import first_of

PAST, RATE, MANY, IDLE = 5000, 200, 100_000, 30
LEAVE_SHELL = "\x1d"


class Console:
    """A running console process, driven through its pseudo-terminal."""

    def __init__(self, process: asyncio.subprocess.Process, terminal: int) -> None:
        self.process = process
        self._terminal = terminal
        self._shown = b""
        self._news = asyncio.Event()

    def read(self) -> None:
        self._shown = self._shown[-200_000:] + os.read(self._terminal, 1 << 16)
        self._news.set()

    async def until(self, words: str, keys: str = "") -> float:
        """Type `keys`, and return the seconds until `words` are written to the terminal."""
        self._shown, started = b"", time.perf_counter()
        os.write(self._terminal, keys.encode())
        try:
            async with asyncio.timeout(45):
                while words.encode() not in self._shown:
                    self._news.clear()
                    await self._news.wait()
        except TimeoutError:
            raise RuntimeError(f"after the keys {keys!r}, the console never showed {words!r}") from None
        return time.perf_counter() - started

    async def repeat(self, *moves: tuple[str, str], count: int = 100) -> list[float]:
        """Make these moves in turn, each some words to wait for and keys to type, and return their milliseconds."""
        samples = []
        for words, keys in moves * (count // len(moves)):
            await asyncio.sleep(random.uniform(0.1, 0.2))
            samples.append(1000 * await self.until(words, keys))
        return samples

    async def quit(self) -> float:
        await self.until("Quit", "q")
        started = time.perf_counter()
        await self.until("\x1b[?1049l", "y")
        await self.process.wait()
        return time.perf_counter() - started

    def cpu_seconds(self) -> float:
        stats = [(each / "stat").read_text().rpartition(")")[2].split() for each in self._processes()]
        return sum(int(fields[11]) + int(fields[12]) for fields in stats) / os.sysconf("SC_CLK_TCK")

    def megabytes(self) -> float:
        pages = sum(int((each / "statm").read_text().split()[1]) for each in self._processes())
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6

    async def idle_share(self) -> list[float]:
        await asyncio.sleep(3)
        before = self.cpu_seconds()
        await asyncio.sleep(IDLE)
        return [(self.cpu_seconds() - before) / IDLE * 100]

    def _processes(self) -> list[Path]:
        """The folders in /proc of the command, which is only the screen, and of the console's own process."""
        found = [Path(f"/proc/{self.process.pid}")]
        [socket] = (settings.state_dir() / "consoles").glob("*.sock")
        for command in Path("/proc").glob("[0-9]*/cmdline"):
            with contextlib.suppress(OSError):
                found += [command.parent] * (f"netdrill.console.tui\0{socket.stem}\0".encode() in command.read_bytes())
        return found


@contextlib.asynccontextmanager
async def opened() -> AsyncIterator[Console]:
    near, far = pty.openpty()
    termios.tcsetwinsize(far, (40, 120))
    process = await asyncio.create_subprocess_exec(Path(sys.prefix, "bin/netdrill"), stdin=far, stdout=far, stderr=far)
    console, loop = Console(process, near), asyncio.get_running_loop()
    loop.add_reader(near, console.read)
    try:
        yield console
    finally:
        if process.returncode is None:
            process.terminate()
        await process.wait()
        loop.remove_reader(near)
        os.close(near)
        os.close(far)


async def fill_index() -> None:
    """Fill the index with copies of one real session. Half are in batches of 100, and a fifth are unsolved."""
    real = (await run_case(Case("simple_bgp", None, (Problem("link_down"),)), await load_agent())).session.entry
    missed = (replace(real.scores[0], metrics=replace(real.scores[0].metrics, solved=False)),)
    async with open_index() as index:
        await index.put(
            replace(
                real,
                session_id=f"past-{n}",
                batch=BatchMark(str(n // 200), f"run {n // 200}", 100) if n % 2 else None,
                scores=real.scores if n % 5 else missed,
            )
            for n in range(PAST)
        )


def act(session: Session, number: int) -> None:
    """Emit two events, a tool call and its result, as an agent at work would."""
    node = session.network.nodes[30 + number % 100].name
    arguments = {"host_name": node, "command": "ip address"}
    session.emit(events.ToolCalled(attempt=1, call=number, tool="exec_shell", arguments=arguments, nodes=(node,)))
    session.emit(events.ToolReturned(attempt=1, call=number, status="ok", output="a line\n" * 100, seconds=0.01))


async def keep_acting(session: Session) -> None:
    started = time.perf_counter()
    for number in itertools.count():
        act(session, number)
        await asyncio.sleep(started + 2 * (number + 1) / RATE - time.perf_counter())


async def under_load(session: Session, console: Console, count: int = 100) -> None:
    repeated, arrivals = console.repeat, []
    await console.until("6 Workbench", "4f")  # in a lower pane, a row could scroll past between two frames
    for number in range(count):
        await asyncio.sleep(random.uniform(0.03, 0.1))
        session.emit(events.Reasoned(attempt=1, text=f"thought{number}."))
        arrivals.append(1000 * await console.until(f"thought{number}."))
    row("Event to screen", arrivals, "ms", 100, p95)
    await console.until("Topology", "f2")
    moves = await repeated((" dhcp_server", "G"), (" router_core_1\x1b", "g"))
    row("A key that moves on the topology", moves, "ms", 50, p95)
    row("A key that changes pane", await repeated((" sort", "1"), (" break down", "5")), "ms", 50, p95)
    await console.until(" sort", "1")
    orders = [(words, "o") for words in ("by misses", "by lab", "by fault ", "by calls", "by newest")]
    row("A key that sorts the sessions", await repeated(*orders), "ms", 50, p95)
    row("A key that opens or closes a dialog", await repeated(("Keys", "?"), ("Topology", "q")), "ms", 50, p95)


async def with_a_large_lab() -> None:
    async def sit(_: Attempt) -> None:
        async with opened() as console:
            await console.until("diagnosing")
            await first_of(under_load(session, console), keep_acting(session))
            sizes = []
            for tenth in range(10):
                for number in range(MANY // 20):
                    act(session, number)
                session.emit(events.Reasoned(attempt=1, text=f"tenth{tenth}."))
                await console.until(f"tenth{tenth}.")
                sizes.append(console.megabytes())
            row(f"Memory after each tenth of {MANY:,} events", sizes, "MB", None)

    async with new_session(Case("ospf_enterprise_dhcp", "l")) as session:
        await start(session)
        if (result := await run_attempt(session, Participant("bench", InProcessAgent(sit)))).outcome != "no_answer":
            sys.exit(result.reason)


async def with_a_full_workbench() -> None:
    """A production lab of 182 nodes, with four shells and a live graph."""
    async with new_session(Case("ospf_enterprise_dhcp", "l", realism="production")) as session:
        await start(session)
        async with opened() as console:
            await console.until("alerts")
            await console.until("Graph", "2m")
            await console.until("bit/s", "\r")
            for node in ("router_core_1", "router_core_2", "dns_server", "pc_1_1_1_1"):
                await console.until(f"root@{node}", f"2/{node}\rs")
                await console.until("quit", LEAVE_SHELL)
            await console.until("bit/s", "[[[[")
            row("Idle, with four shells and a live graph", await console.idle_share(), "% of a core", 3)
            for _ in range(4):
                await console.until("icmp_seq=2", "]\rclear; ping 127.0.0.1\r")
                await console.until("quit", LEAVE_SHELL)
            await console.until("bit/s", "[[[[")
            await console.until(" router_core_1\x1b", "2g")
            moves = await console.repeat((" dhcp_server", "G"), (" router_core_1\x1b", "g"))
            row("With a ping in each shell: a key that moves on the topology", moves, "ms", 50, p95)
            turns = await console.repeat(("icmp_seq", "]"), ("bit/s", "["))
            row("With a ping in each shell: a key that changes tab", turns, "ms", 50, p95)
            await console.until("packets transmitted", "]\r\x03")
            echoes = await console.repeat(("# Z", "\x7fZ"), ("# Y", "\x7fY"))
            row("With pings in three shells: a key that is typed in the fourth", echoes, "ms", 50, p95)
            await console.until("quit", LEAVE_SHELL)
            await console.quit()


async def with_a_small_lab(runs: int) -> None:
    async with new_session(Case("dc_clos_bgp")) as session:
        await start(session)
        async with opened() as console:
            await console.until("checks")
            row("Idle, checking a live lab", await console.idle_share(), "% of a core", 2)

        calls: asyncio.Queue[asyncio.StreamWriter] = asyncio.Queue()  # model requests, which are never answered
        async with await asyncio.start_server(lambda _, writer: calls.put_nowait(writer), "127.0.0.1", 0) as server:
            port, quits, keys = server.sockets[0].getsockname()[1], [], []
            os.environ |= {"CUSTOM_API_BASE": f"http://127.0.0.1:{port}/v1", "NETDRILL_LLM_PROVIDER": "custom"}
            for _ in range(runs):
                async with opened() as console:
                    await console.until("checks")
                    await console.until("Hand the lab", "a")
                    await console.until("starting", "llm\rsilent\r")
                    while calls.empty():
                        for words, key in ((" pc_0_1\x1b", "G"), (" super_spine_router_0\x1b", "g")):
                            keys.append(1000 * await console.until(words, key))
                            await asyncio.sleep(0.1)
                    quits.append(await console.quit())
                    calls.get_nowait().close()
        row("A key while LiteLLM loads", keys, "ms", 50, p95)
        row("Quitting during a model call", quits, "s", 2, max)


async def measure(runs: int) -> None:
    await fill_index()
    paints, lists, quits = [], [], []
    for _ in range(10):
        async with opened() as console:
            paints.append(await console.until("Topology"))
            lists.append(paints[-1] + await console.until("solved"))
    row("First paint", paints, "s", 1)
    row("The sessions are listed", lists, "s", None)
    for _ in range(runs):
        async with opened() as console:
            await console.until("solved")
            await console.until("Boot a lab", "n")
            await console.until("Pristine", "ospf_enterprise_dhcp/l\r")
            await console.until("booting", "\r")
            await asyncio.sleep(random.uniform(1, 5))
            quits.append(await console.quit())
    row("Quitting during a boot of 182 nodes", quits, "s", 2, max)
    await with_a_small_lab(runs)
    await with_a_large_lab()
    await with_a_full_workbench()
