"""Compiling assignments to a field, a variable or a slice of their bits."""

from . import syntax as s
from .expressions import count_of, value_of
from .operators import WIDEST
from .scope import Scope
from .source import CompileError
from .values import Bits, Value, fitted


def store(target: s.Expression, value: Value, scope: Scope) -> str:
    place = value_of(target, scope)
    code = fitted(value, place.type, target.at).code
    if isinstance(target, s.Index) and target.low and isinstance(place.type, Bits):
        whole, low = value_of(target.base, scope), count_of(target.low, scope, 0, WIDEST)
        merged = f"({whole.code} & ~{place.type.mask << low:#x} | {code} << {low})"
        return store(target.base, Value(whole.type, merged), scope)
    return f"{writable(target, scope).code} = {code}"


def writable(target: s.Expression, scope: Scope) -> Value:
    if not (place := value_of(target, scope)).writable:
        raise CompileError(target.at, f"{target.at.text} can't be written to here")
    return place


def store_number(target: s.Expression, code: str, scope: Scope) -> str:
    """Compile the assignment of a number, truncated to the target's width."""
    if not isinstance(type_ := value_of(target, scope).type, Bits):
        raise CompileError(target.at, f"this has the type {type_}, where bits are needed")
    return store(target, Value(type_, f"({code} & {type_.mask:#x})"), scope)
