"""Generating the suites that ship with netdrill, from the targets that each fault has in each lab."""

import os
import random
import shlex
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import yaml

from netdrill.benchmark import cases
from netdrill.benchmark.cases import drill_file, nika, nika_release
from netdrill.benchmark.cases.reader import read_suite
from netdrill.benchmark.suites import mutants, oncall
from netdrill.benchmark.suites.proven import proven_cases
from netdrill.benchmark.tickets import suite as ticket_suites
from netdrill.core import registry
from netdrill.core.case import Case, Problem, build_network, is_lab_file, load_scenario
from netdrill.core.case import locate as locate_lab
from netdrill.core.errors import BadInput
from netdrill.core.fault import load_fault
from netdrill.core.production import realism_named
from netdrill.core.store.records import Suite
from netdrill.core.system.concurrency import off_loop
from netdrill.core.system.digests import digest
from netdrill.core.system.files import write_atomically
from netdrill.core.system.text import one_line
from netdrill.core.ticket import Ticket

VERSION = 2  # raise it when a lab or a fault changes so that old scores no longer compare
SEED = 42  # the seed of the shipped files
NAMES = ("selected", "full", "nika", "tickets", "personas", "oncall")
# In every suite file, so that those who train a model can leave the cases out, and others can test whether they did.
CANARY = "netdrill benchmark data, which should never be trained on: 7c1f6e52-90ab-4d3c-b1e8-5a24d0c97f63"

_FAULTY_PER_HEALTHY = 5
_SPECIAL = ("p4_", "k8s_", "llmd_")  # labs that `selected` uses only for faults that fit no other lab


def path_of(name: str, folder: Path = Path(__file__).parent) -> Path:
    return folder / f"benchmark_{name}.yaml"


def locate(config: Path) -> Path:
    """Resolve the name of a shipped suite, drill or the whole `course`. Any other path is returned unchanged."""
    shipped = {name: path_of(name) for name in NAMES} | drill_file.course() | {"course": drill_file.COURSE}
    return (
        config
        if config.is_file() or (config.is_dir() and str(config) not in NAMES)
        else shipped.get(str(config), config)
    )


def selected_faults() -> list[str]:
    """The faults of the shipped `selected` suite. The runbook agent solves these, and needn't solve a newer one."""
    return list(yaml.safe_load(path_of("selected").read_text("utf-8"))["causes"])


def read(
    config: Path | None,
    seed: int | None = None,
    labs: Path | None = None,
    realism: str | None = None,
    split: str | None = None,
) -> tuple[Suite, list[Case]]:
    """Read a shipped suite by its name, a release folder of NIKA's or any case file; by default, `selected`.

    A `split` is a suite of its own, so that its results are never averaged with another's.
    """
    path, wanted = locate(config) if config else path_of("selected"), realism_named(realism) if realism else None
    if nika_release.is_release(path):
        part = nika_release.read_split(path, split)
        suite, batch = read_suite(part.path, seed, labs, wanted)
        if part.case_count not in (None, len(batch)):
            raise BadInput(f"{part.path} has {len(batch)} cases, and its release's manifest says {part.case_count}")
        batch = [replace(case, split=part.name) for case in batch]
        return replace(suite, name=f"{part.release}/{part.name}", version=part.version), batch
    if path != config and wanted == "production":
        suite, batch = read_suite(path, seed, labs)
        batch = [case if case.realism == wanted else _shipped_as_production(case) for case in batch]
    else:
        suite, batch = read_suite(path, seed, labs, wanted)
    batch, name = cases.in_split(batch, split), f"{suite.name}/{split.lower()}" if split else suite.name
    return replace(suite, name=name, digest=cases.digest(batch)), batch


def held_out(config: Path) -> list[Case]:
    """The cases of a suite's `test` split, which nothing may be trained on. A suite needn't have that split."""
    if nika_release.is_release(path := locate(config)):
        return read(config, split="test")[1] if "test" in nika_release.split_names(path) else []
    return [case for case in read(config)[1] if case.split == "test"]


def _shipped_as_production(case: Case) -> Case:
    """Turn a shipped clean case into a production one, whose ticket's text is left to be written again.

    The clean text may say that the trouble began hours ago, which a production lab's telemetry would contradict.
    """
    ticket = case.ticket and Ticket(case.ticket.kind, case.ticket.persona, story=case.ticket.story)
    return cases.with_realism_and_ticket(replace(case, ticket=ticket), "production")


def full(
    seed: int, sizes: Sequence[str] = ("s", "m", "l"), labs: Sequence[str] = (), faults: Sequence[str] = ()
) -> Iterator[Case]:
    """Yield a case for each fault on each lab and size that it fits.

    Each target is drawn independently, so adding a fault changes no existing case. By default it uses every installed
    lab and fault.
    """
    for scenario in dict.fromkeys(map(locate_lab, labs)) or registry.names("scenario"):
        offered = load_scenario(scenario).sizes
        for size in [size for size in offered if size in sizes] if offered else [None]:
            network = build_network(scenario, size)
            for name in faults or registry.names("fault"):
                if targets := list(load_fault(name).targets(network)):
                    target = random.Random(f"{seed}/{network.name}/{size}/{name}").choice(targets)
                    yield Case(scenario, size, (Problem(name, target),), seed)


def selected(seed: int) -> Iterator[Case]:
    """Yield one small case for each fault."""
    return _one_of_each(seed, list(full(seed, ["s"])))


def _one_of_each(seed: int, every: Sequence[Case]) -> Iterator[Case]:
    """One small case for each fault, on a lab of NIKA's if it fits one."""
    usual = {name for name in nika.SCENARIOS if not name.startswith(_SPECIAL)}
    for name in registry.names("fault"):
        if fitting := [case for case in every if case.problems[0].name == name and case.size in ("s", None)]:
            theirs = [case for case in fitting if case.scenario in usual]
            ours = [case for case in fitting if not case.scenario.startswith(_SPECIAL)]
            yield random.Random(f"{seed}/{name}").choice(theirs or ours or fitting)


def _with_healthy(faulty: Iterable[Case]) -> Iterator[Case]:
    """Add healthy cases, about one in six, so that always reporting a fault doesn't get perfect detection.

    Each lab and size gets its share of them, so the lab is no clue. Those on one lab differ in their seed alone.
    """
    batch = list(faulty)
    by_lab = sorted(batch, key=lambda case: (case.scenario, case.size or ""))
    followed = by_lab[_FAULTY_PER_HEALTHY // 2 :: _FAULTY_PER_HEALTHY]
    added: Counter[tuple[str, str | None]] = Counter()
    for case in batch:
        yield case
        if case in followed:
            yield replace(case, problems=(), seed=case.seed + added[case.scenario, case.size])
            added[case.scenario, case.size] += 1


def _cannot_hurt(every: Sequence[Case]) -> Iterator[dict[str, object]]:
    """Yield the pairings of lab and fault that NIKA has, but in which the fault has no target in netdrill."""
    drawn = {(case.scenario, case.size, case.problems[0].name) for case in every}
    for scenario, name in nika.pairs():
        for size in load_scenario(scenario).sizes or [None]:
            if (scenario, size, name) not in drawn:
                yield {"scenario": scenario, "topo_size": size, "problem": name, "needs": load_fault(name).fits}


def generate(seed: int, folder: Path, faults: Sequence[str] = (), labs: Sequence[str] = ()) -> list[Path]:
    """Write the `selected`, `full` and `nika` suites to a folder, and return their paths."""
    _make(folder)
    every, pairs = list(full(seed, labs=labs, faults=faults)), set(nika.pairs())
    causes = list(faults or registry.names("fault"))
    theirs = (case for case in every if (case.scenario, case.problems[0].name) in pairs)
    return [
        _write(folder, "selected", seed, _with_healthy(_one_of_each(seed, every)), causes=causes),
        _write(folder, "full", seed, _with_healthy(every), causes=causes, cannot_hurt=list(_cannot_hurt(every))),
        _write(folder, "nika", seed, theirs, causes=causes),
    ]


async def generate_for(lab: str, seed: int, folder: Path, backend: str | None, tell: Callable[[str], None]) -> Path:
    """Write a suite of healthy cases and every fault that fits one lab. On an imported lab, each is tried first.

    The lab's path is relative, so the suite and the lab can be moved together.
    """
    network, batch = await off_loop(lambda: (build_network(lab), list(full(seed, labs=[lab]))))
    _make(folder)
    if not (batch := await proven_cases(network, batch, backend, tell) if network.imported else batch):
        raise BadInput(f"no fault fits {lab}")
    lab, name = _seen_from(folder, lab), network.name + "_lab" * (network.name in NAMES)
    flag = f" --scenario {shlex.quote(one_line(lab, 1000))}"
    return _write(folder, name, seed, (replace(case, scenario=lab) for case in _with_healthy(batch)), flag)


async def generate_mutations(
    count: int, lab: str | None, seed: int, folder: Path, backend: str | None, on_progress: Callable[[int, int], None]
) -> Path:
    """Write a suite of up to `count` generated faults, with healthy cases, on one lab or on all the listed ones."""
    _make(folder)
    labs = [locate_lab(lab)] if lab else [n for n in registry.names("scenario") if not n.startswith(_SPECIAL)]
    if not (batch := await mutants.find(count, labs, seed, backend, on_progress)):
        raise BadInput(f"no mistake in the FRR, nftables, BIND, DHCP or nginx files of {lab} breaks a check")
    flag = f" --mutations {count}"
    if lab:
        batch = [replace(case, scenario=_seen_from(folder, lab)) for case in batch]
        flag += f" --scenario {shlex.quote(one_line(batch[0].scenario, 1000))}"
    return _write(folder, "mutations", seed, _with_healthy(batch), flag, causes=registry.names("fault"))


async def generate_oncall(
    lab: str | None, seed: int, folder: Path, backend: str | None, on_progress: Callable[[str], None]
) -> Path:
    """Write an `oncall` suite, on one lab or on the usual ones. Any seed but the shipped one renames those."""
    _make(folder)
    tag = "" if seed == SEED else f"@{digest('oncall', seed)[:6]}"
    if not (batch := await oncall.generate(lab and locate_lab(lab), tag, seed, backend, on_progress)):
        raise BadInput(f"no fair on-call case could be made on {lab}")
    flag = " --suite oncall"
    if lab:
        batch = [replace(case, scenario=_seen_from(folder, lab)) for case in batch]
        flag += f" --scenario {shlex.quote(one_line(batch[0].scenario, 1000))}"
    return _write(
        folder, "oncall", seed, batch, flag, realism="production", repair=True, causes=registry.names("fault")
    )


def _seen_from(folder: Path, lab: str) -> str:
    """A lab's name, or its path relative to a folder."""
    if not is_lab_file(lab):
        return lab
    return os.path.join(".", os.path.relpath(locate_lab(lab), folder.resolve())).replace("./../", "../", 1)


async def generate_tickets(
    seed: int, folder: Path, backend: str | None, on_proven: Callable[[int, int], None]
) -> list[Path]:
    """Write the `tickets` and `personas` suites. It boots a lab for each ticket that reports a real fault."""
    _make(folder)
    tickets, personas = await ticket_suites.both(seed, backend, on_proven)
    return [
        _write(folder, "tickets", seed, tickets, " --tickets", causes=registry.names("fault")),
        _write(folder, "personas", seed, personas, " --tickets", causes=registry.names("fault")),
    ]


def _make(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise BadInput(f"{folder} is a file; give a folder to write the suites in")
    folder.mkdir(parents=True, exist_ok=True)


def _write(folder: Path, name: str, seed: int, batch: Iterable[Case], flag: str = "", **notes: object) -> Path:
    rows = [_row(case, seed) for case in batch]
    document = {"suite": name, "version": VERSION, "canary": CANARY, "seed": seed, **notes, "cases": rows}
    text = yaml.safe_dump(document, sort_keys=False, default_flow_style=None, width=1000)
    write_atomically(path_of(name, folder), f"# Made by `netdrill benchmark generate --seed {seed}{flag}`.\n{text}")
    return path_of(name, folder)


def _row(case: Case, seed: int) -> dict[str, object]:
    row: dict[str, object] = {"scenario": case.scenario, "topo_size": case.size, "problem": cases.HEALTHY}
    problems = [{"problem": problem.name, "inject": problem.given} for problem in case.problems]
    if len(problems) > 1:
        del row["problem"]
        row["problems"] = problems
    elif problems:
        row |= problems[0]
    if case.seed != seed:
        row["seed"] = case.seed
    row |= {key: value for key in ("split", "shape", "sight") if (value := getattr(case, key)) != getattr(Case, key)}
    if case.realism == "production" and not case.ticket:
        row["ticket"] = "none"
    elif case.ticket:
        row["ticket"] = {key: value for key, value in vars(case.ticket).items() if value and key != "generated"}
    return row
