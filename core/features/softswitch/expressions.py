"""Type-checking expressions and type names, and compiling expressions to Python."""

import re

from . import syntax as s
from .operators import WIDEST, cast, operate, sliced
from .scope import Enum, Scope, Table, unknown
from .source import CompileError, Token, outside_subset
from .values import (
    BOOL,
    INT,
    LIST,
    PACKET_IN,
    Bits,
    Record,
    Stack,
    Type,
    Value,
    elements_of,
    fields_of,
    fitted,
    literal,
    part_of,
    slots_in,
    stored,
    unpacked,
    width_of,
)

_NUMBER = re.compile(r"(?:(\d{1,4})([ws]))?(0[xobd])?([\da-f_]{1,600})", re.IGNORECASE)
_BASES = {"": 10, "0d": 10, "0x": 16, "0o": 8, "0b": 2}
_LONGEST_STACK = 256


def type_of(node: s.TypeName, scope: Scope) -> Type:
    if node.at.text == "bit":
        return Bits(count_of(node.width, scope, 1, WIDEST) if node.width else 1)
    meaning = scope.find(node.at)
    named = meaning.type if isinstance(meaning, Enum) else meaning
    if not isinstance(named, Type) or node.arguments:
        raise CompileError(node.at, f"{node.at.text} is not a type")
    if not node.length:
        return named
    if not (isinstance(named, Record) and named.is_header):
        raise CompileError(node.at, "only headers can be stacked")
    return Stack(named, count_of(node.length, scope, 1, _LONGEST_STACK))


def value_of(node: s.Expression, scope: Scope) -> Value:
    match node:
        case s.Number():
            return _number(node.at)
        case s.Name():
            if isinstance(meaning := scope.find(node.at), Value):
                return meaning
        case s.Member():
            return _member(node, scope)
        case s.Index(low=s.Expression() as low):
            bounds = (count_of(bound, scope, 0, WIDEST) for bound in (node.index, low))
            return sliced(value_of(node.base, scope), next(bounds), next(bounds), node.at)
        case s.Index():
            if not isinstance((stack := value_of(node.base, scope)).type, Stack):
                raise CompileError(node.at, f"{stack.type} is not a header stack")
            elements = elements_of(stack)
            return elements[count_of(node.index, scope, 0, len(elements) - 1)]
        case s.Cast():
            return cast(value_of(node.operand, scope), type_of(node.type, scope), node.at)
        case s.Operation() if node.at.text not in ("&&&", ".."):
            return operate(node.at, [value_of(operand, scope) for operand in node.operands])
        case s.Listing():
            return Value(LIST, "None", items=tuple(value_of(item, scope) for item in node.items))
        case s.Call(callee=s.Member() as method, arguments=[]):
            return _method(node, value_of(method.base, scope), scope)
    raise CompileError(node.at, f"{node.at.text} is not a value")


def typed(node: s.Expression, type_: Type, scope: Scope) -> Value:
    """Compile an expression, and convert its value to the given type."""
    return fitted(value_of(node, scope), type_, node.at)


def constant_of(node: s.Expression, type_: Type, scope: Scope) -> int:
    if (constant := typed(node, type_, scope).constant) is None:
        raise CompileError(node.at, "this must be a constant")
    return constant


def count_of(node: s.Expression, scope: Scope, least: int, most: int) -> int:
    """Evaluate an expression that must be a constant from `least` to `most`."""
    value = value_of(node, scope)
    if value.constant is None or not least <= value.constant <= most:
        raise CompileError(node.at, f"this must be a constant from {least} to {most}")
    return value.constant


def applied(node: s.Expression, scope: Scope) -> Table | None:
    """If the expression is a table's `apply()`, return that table, and otherwise None."""
    match node:
        case s.Call(callee=s.Member(base=s.Name(at=name)), arguments=[]) if node.at.text == "apply":
            if isinstance(table := scope.find(name), Table):
                if scope.place != "control":
                    raise CompileError(name, "a table can be applied only in a control's apply block")
                return table
    return None


def whole_bytes(type_: Type, at: Token) -> int:
    """A header's size in bytes. Raises CompileError if its width isn't a multiple of 8 bits."""
    if (width := width_of(type_, at)) % 8:
        raise CompileError(at, f"the header {type_} has {width} bits, which isn't a multiple of 8")
    return width // 8


def _number(at: Token) -> Value:
    try:
        if not (found := _NUMBER.fullmatch(at.text)):
            raise ValueError
        width, signedness, base, digits = found.groups("")
        number = int(digits.replace("_", ""), _BASES[base.lower()])
    except ValueError:
        raise CompileError(at, f"{at.text[:40]} is not a number") from None
    if signedness == "s":
        raise outside_subset(at, "a signed number")
    if width and not 0 < int(width) <= WIDEST:
        raise CompileError(at, f"a width must be from 1 to {WIDEST}")
    return literal(Bits(int(width)) if width else INT, number)


def _member(node: s.Member, scope: Scope) -> Value:
    name = node.at.text
    if (table := applied(node.base, scope)) and name in ("hit", "miss"):
        return Value(BOOL, f"({'not ' * (name == 'miss')}{table.function}(v).hit)")
    if isinstance(node.base, s.Name) and isinstance(enum := scope.find(node.base.at), Enum):
        members, owner = enum.members, node.base.at.text
    else:
        base = value_of(node.base, scope)
        members, owner = _members_of(base, scope), str(base.type)
    if name not in members:
        raise unknown(node.at, f"{owner} has no member {name}")
    return members[name]


def _members_of(base: Value, scope: Scope) -> dict[str, Value]:
    if isinstance(base.type, Record):
        return fields_of(base)
    if not isinstance(base.type, Stack):
        return {}
    element, length, filled = base.type.element, base.type.length, part_of(base, 0, Bits(32)).code
    members = {"size": literal(Bits(32), length)}
    if scope.place == "parser" and base.slot is not None:
        members["lastIndex"] = Value(Bits(32), f"({filled} - 1 & 0xffffffff)")
        for name, index in (("next", filled), ("last", f"{filled} - 1")):
            slot = f"{base.slot} + 1 + {slots_in(element)} * within({index}, {length})"
            members[name] = stored(element, slot, writable=base.writable)
    return members


def _method(call: s.Call, base: Value, scope: Scope) -> Value:
    match call.at.text, call.types:
        case "isValid", [] if isinstance(base.type, Record) and base.type.is_header:
            return Value(BOOL, part_of(base, 0, BOOL).code)
        case "lookahead", [name] if base.type == PACKET_IN:
            type_ = type_of(name, scope)
            bits = f"peek(v, {width_of(type_, call.at)})"
            if isinstance(type_, Record):
                return Value(type_, f"(lambda x: [{', '.join(unpacked(type_, 'x', call.at))}])({bits})")
            return Value(type_, bits)
    raise CompileError(call.at, f"{base.type} has no method {call.at.text}() that gives a value")
