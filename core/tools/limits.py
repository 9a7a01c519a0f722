"""Limits on the size of what an agent may send.

All attempts of a process share one event loop, so slow work on one agent's input would hold up the others. These limits
are checked before anything else reads that input, in a time that doesn't grow with it.
"""

from collections.abc import Mapping

REQUEST_BYTES = 4 << 20  # the body of an HTTP request
CALL_CHARACTERS = 100_000  # all the text of one call
CALL_VALUES = 500  # its arguments, and the items of its lists and maps
PARSED_CHARACTERS = 4096  # text that is split as a shell would split it, which takes quadratic time
COMMANDS_AT_ONCE = 32  # of one attempt; more wait their turn. Each holds four of the process's file descriptors

_DEPTH = 32
_NAME_CHARACTERS = 200
_NUMBER_BITS = 1024


def refusal(tool: str, arguments: Mapping[str, object]) -> str | None:
    """Why a call is too large to be run or recorded, or None if it isn't."""
    if len(tool) > _NAME_CHARACTERS:
        return f"a tool's name may have {_NAME_CHARACTERS} characters"
    characters, values = 0, 0
    waiting: list[tuple[object, int]] = [(arguments, 0)]
    while waiting:
        value, depth = waiting.pop()
        if isinstance(value, Mapping | list | tuple):
            if (values := values + len(value)) > CALL_VALUES:
                return f"a call may have {CALL_VALUES} values, counting each item of a list"
            if depth > _DEPTH:
                return f"a call's arguments may be nested {_DEPTH} deep"
            members = [*value, *value.values()] if isinstance(value, Mapping) else value
            waiting += [(member, depth + 1) for member in members]
        elif isinstance(value, str) and (characters := characters + len(value)) > CALL_CHARACTERS:
            return f"the call is too long: its arguments may have {CALL_CHARACTERS:,} characters in all"
        elif isinstance(value, int) and value.bit_length() > _NUMBER_BITS:
            return f"a number may have {_NUMBER_BITS} bits"
    return None
