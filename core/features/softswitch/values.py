"""P4 types, and type-checked values: each value is a type and the Python code that computes it."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from .source import CompileError, Token


@dataclass(frozen=True)
class Bits:
    width: int

    @property
    def mask(self) -> int:
        return (1 << self.width) - 1

    def __str__(self) -> str:
        return f"bit<{self.width}>"


@dataclass(frozen=True)
class Plain:
    """A P4 type that has no width or fields, such as `bool` or an enum."""

    name: str

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Record:
    """A header or struct type. A header's first slot says whether it is valid."""

    name: str
    fields: dict[str, Type] = field(compare=False)
    is_header: bool = False
    # The @field_list numbers of each field.
    field_lists: dict[str, list[int]] = field(default_factory=dict, compare=False)

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Stack:
    """A header stack type. Its first slot holds the index of `next`."""

    element: Record
    length: int

    def __str__(self) -> str:
        return f"{self.element}[{self.length}]"


Type = Bits | Plain | Record | Stack

BOOL, INT, LIST, ERROR = Plain("bool"), Plain("int"), Plain("list"), Plain("error")
PACKET_IN, PACKET_OUT = Plain("packet_in"), Plain("packet_out")


@dataclass(frozen=True)
class Value:
    """A type-checked expression: its P4 type, and the Python code that computes it."""

    type: Type
    code: str  # for a header, a struct or a stack, this code gives a sequence of all its slots
    constant: int | None = None
    slot: str | None = None  # code for the index of its first slot, if it is stored
    writable: bool = False
    items: tuple[Value, ...] = ()  # the items, if it is a list


def slots_in(type_: Type) -> int:
    match type_:
        case Record():
            return type_.is_header + sum(map(slots_in, type_.fields.values()))
        case Stack():
            return 1 + type_.length * slots_in(type_.element)
    return 1


def width_of(type_: Type, at: Token) -> int:
    """The width of a type on the wire, in bits."""
    match type_:
        case Bits():
            return type_.width
        case Record():
            return sum(width_of(part, at) for part in type_.fields.values())
    if type_ != BOOL:
        raise CompileError(at, f"a value of the type {type_} has no width")
    return 1


def key_width(type_: Type, at: Token) -> int:
    """The width in bits of a value that a table or a `select` matches on."""
    if isinstance(type_, Record | Stack) or type_ in (INT, LIST, PACKET_IN, PACKET_OUT):
        raise CompileError(at, f"a value of the type {type_} can't be matched")
    return type_.width if isinstance(type_, Bits) else 1 if type_ == BOOL else 32


def literal(type_: Type, number: int) -> Value:
    number = number & type_.mask if isinstance(type_, Bits) else int(number)
    return Value(type_, f"({number:#x})" if number < 0 else f"{number:#x}", number)


def stored(type_: Type, slot: str, *, writable: bool = True) -> Value:
    """The value that is kept in a packet's state, starting at `slot`."""
    span = f":{after(slot, slots_in(type_))}" if isinstance(type_, Record | Stack) else ""
    return Value(type_, f"v[{slot}{span}]", slot=slot, writable=writable)


def blank(type_: Type) -> str:
    """Code for a value that hasn't been set. Its headers are invalid."""
    return f"[0] * {slots_in(type_)}" if isinstance(type_, Record | Stack) else "0"


def after(slot: str, count: int) -> str:
    """Code for the index of the slot that is `count` places after `slot`."""
    return str(int(slot) + count) if slot.isdigit() else f"{slot} + {count}"


def part_of(whole: Value, offset: int, type_: Type) -> Value:
    """The field or element that starts `offset` slots into a header, a struct or a stack."""
    if whole.slot is not None:
        return stored(type_, after(whole.slot, offset), writable=whole.writable)
    span = f":{offset + slots_in(type_)}" if isinstance(type_, Record | Stack) else ""
    return Value(type_, f"{whole.code}[{offset}{span}]")


def fields_of(whole: Value) -> dict[str, Value]:
    assert isinstance(whole.type, Record)
    fields, offset = {}, int(whole.type.is_header)
    for name, type_ in whole.type.fields.items():
        fields[name] = part_of(whole, offset, type_)
        offset += slots_in(type_)
    return fields


def elements_of(stack: Value) -> list[Value]:
    assert isinstance(stack.type, Stack)
    element = stack.type.element
    return [part_of(stack, 1 + n * slots_in(element), element) for n in range(stack.type.length)]


def fitted(value: Value, type_: Type, at: Token) -> Value:
    """Convert a value to a type, as P4 does implicitly: an unsized number to bits, or a list to a header or struct."""
    if value.type == INT and isinstance(type_, Bits) and value.constant is not None:
        return literal(type_, value.constant)
    if value.type == LIST and isinstance(type_, Record) and len(value.items) == len(type_.fields):
        parts = [fitted(item, part, at) for item, part in zip(value.items, type_.fields.values(), strict=True)]
        codes = ["*" * isinstance(part.type, Record | Stack) + part.code for part in parts]
        return Value(type_, f"[{', '.join(['1'] * type_.is_header + codes)}]")
    if value.type != type_:
        raise CompileError(at, f"this has the type {value.type}, where {type_} is needed")
    return replace(value, writable=False)


def packed(value: Value, at: Token) -> tuple[str, int]:
    """Return code that concatenates a value's bits into one number, and the number of bits."""
    parts = value.items if value.type == LIST else fields_of(value).values() if isinstance(value.type, Record) else None
    if parts is None:
        return value.code, width_of(value.type, at)
    shifted, width = [], 0
    for code, own in reversed([packed(part, at) for part in parts]):
        shifted.append(f"{code} << {width}" if width else code)
        width += own
    return f"({' | '.join(shifted) or 0})", width


def as_bytes(value: Value, at: Token) -> str:
    """Code for a value's bits as the input of a hash, padded with zeros to whole bytes."""
    bits, width = packed(value, at)
    return f"({bits} << {-width % 8}).to_bytes({-(-width // 8)}, 'big')"


def unpacked(type_: Type, number: str, at: Token, below: int = 0) -> list[str]:
    """The inverse of `packed`: code for each slot of a type, from a variable that holds its bits."""
    if not isinstance(type_, Record):
        return [f"{number} >> {below} & {Bits(width_of(type_, at)).mask:#x}"]
    codes: list[str] = []
    for part in reversed(type_.fields.values()):
        codes[:0] = unpacked(part, number, at, below)
        below += width_of(part, at)
    return ["1"] * type_.is_header + codes
