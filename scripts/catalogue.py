"""Rewrites the tables in docs/reference/catalogue.md from the registry, and the schemas of labs and drills."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from netdrill.benchmark.cases.drill_format import DrillFile
from netdrill.core import registry
from netdrill.core.case import build_network, load_scenario
from netdrill.core.fault import load_fault
from netdrill.core.system.yaml_models import schema_of
from netdrill.scenarios.imports import drawing

DOCS = Path(__file__).parent.parent / "docs"
PAGE = DOCS / "reference/catalogue.md"
SCHEMA = DOCS / "lab.schema.json"


def labs() -> Iterator[list[str]]:
    for name in registry.names("scenario"):
        scenario = load_scenario(name)
        counts = (f"{size or ''} {len(build_network(name, size).nodes)}".strip() for size in scenario.sizes or [None])
        yield [f"`{name}`", ", ".join(counts), scenario.summary]


def faults() -> Iterator[list[str]]:
    for name in registry.names("fault"):
        fault = load_fault(name)
        parameters = (
            f"`{key}`" + ("" if field.is_required() or field.default is None else f" ({field.default})")
            for key, field in fault.model_fields.items()
            if key != "host_name"
        )
        yield [
            f"`{name}`",
            fault.definition(),
            str(fault.tags),
            fault.fits,
            fault.evidence,
            ", ".join(parameters),
        ]


def with_table(page: str, heading: str, rows: Iterable[list[str]]) -> str:
    table = re.compile(rf"(^\| {heading} \|.*\n\|-.*\n)(\|.*\n)*", re.MULTILINE)
    return table.sub(lambda found: found[1] + "".join(f"| {' | '.join(row)} |\n" for row in rows), page, count=1)


def rewritten() -> str:
    return with_table(with_table(PAGE.read_text(), "Lab", labs()), "Fault", faults())


if __name__ == "__main__":
    PAGE.write_text(rewritten())
    SCHEMA.write_text(json.dumps(drawing.schema(), indent=2) + "\n")
    (DOCS / "drill.schema.json").write_text(json.dumps(schema_of(DrillFile), indent=2) + "\n")
