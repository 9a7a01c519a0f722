"""Splitting long tool results into pages. Joined without their closing notes, the pages give the whole result."""

from typing import Annotated

from pydantic import Field

from netdrill.core.agent_contract import MORE_MARK
from netdrill.core.errors import BadInput, some
from netdrill.core.tools.tool import Toolset, Workbench

PAGE = 16_000
_KEPT = 16
_NOTE = 120  # bytes reserved for a page's closing note


class Page(str):
    """A tool's result that is already one page long, and mustn't be cut again."""


def first_page(bench: Workbench, call: int, text: str) -> str:
    """Return a result whole if it fits on a page. Otherwise keep it, and return its first page."""
    if isinstance(text, Page) or (len(text) <= PAGE and _fitting(text, bench.result_bytes) == text):
        return text
    bench.long_results[call] = text
    if len(bench.long_results) > _KEPT:
        del bench.long_results[min(bench.long_results)]
    return _page(bench, call, 0)


async def get_more_output(
    bench: Workbench,
    result_id: Annotated[int, Field(description="The result that was cut")],
    offset: Annotated[int, Field(ge=0, description="Where the page starts")],
) -> str:
    """The next page of a result that was cut. Its closing note gives both arguments."""
    if result_id not in bench.long_results:
        raise BadInput(f"no cut result has the id {result_id}; those kept are: {some(map(str, bench.long_results))}")
    return _page(bench, result_id, offset)


def _fitting(text: str, size: int | None) -> str:
    while size and (over := len(text.encode(errors="replace")) - size) > 0:
        text = text[: -max(over // 4, 1)]  # a character has up to four bytes
    return text


def _page(bench: Workbench, call: int, offset: int) -> Page:
    text = bench.long_results[call]
    end = offset + len(_fitting(text[offset : offset + PAGE], bench.result_bytes and bench.result_bytes - _NOTE))
    note = f"{MORE_MARK}{len(text) - end} more characters; call get_more_output(result_id={call}, offset={end})]"
    return Page(text[offset:end] + (note if end < len(text) else ""))


TOOLS = Toolset(get_more_output)
