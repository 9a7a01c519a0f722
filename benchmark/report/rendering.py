"""Rendering HTML pages, which have no script and fetch nothing. Every value is escaped."""

from collections.abc import Iterator
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from netdrill.core.system.text import printable


def render(template: str, **values: object) -> Iterator[str]:
    """Render a file of `templates/`, in pieces."""
    return _environment().get_template(template).generate(**values)


@cache
def _environment() -> Environment:
    return Environment(
        loader=PackageLoader("netdrill.benchmark.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
