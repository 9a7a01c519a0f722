"""Compiling P4's operators and casts on type-checked values. Operations on constants are folded."""

from .source import CompileError, Token
from .values import BOOL, INT, LIST, Bits, Plain, Type, Value, fitted, literal

WIDEST = 2048  # bits

_ARITHMETIC = {
    "+": "{a} + {b} & {mask}",
    "-": "{a} - {b} & {mask}",
    "*": "{a} * {b} & {mask}",
    "/": "{a} // {b}",
    "%": "{a} % {b}",
    "&": "{a} & {b}",
    "|": "{a} | {b}",
    "^": "{a} ^ {b}",
    "|+|": "min({a} + {b}, {mask})",
    "|-|": "max({a} - {b}, 0)",
}


def operate(sign: Token, operands: list[Value]) -> Value:
    match sign.text, operands:
        case "!", [a]:
            return _result(BOOL, f"not {fitted(a, BOOL, sign).code}", a)
        case "-" | "+" | "~", [a]:
            return _result(a.type, f"{sign.text}{a.code} & {_mask(a, sign)}", a)
        case "?", [condition, a, b]:
            a, b = _alike(a, b, sign)
            if a.type == LIST or (a.type == INT and condition.constant is None):
                raise CompileError(sign, "neither branch has a width; give one, as in 8w1")
            return _result(a.type, f"{a.code} if {fitted(condition, BOOL, sign).code} else {b.code}", condition, a, b)
        case "&&" | "||", [a, b]:
            word = "and" if sign.text == "&&" else "or"
            return _result(BOOL, f"{fitted(a, BOOL, sign).code} {word} {fitted(b, BOOL, sign).code}", a, b)
        case "<<" | ">>", [a, b]:
            return _shifted(sign, a, b)
        case "++", [Value(type=Bits() as high) as a, Value(type=Bits() as low) as b]:
            return _result(Bits(high.width + low.width), f"{a.code} << {low.width} | {b.code}", a, b)
        case "==" | "!=" | "<" | ">" | "<=" | ">=", [a, b]:
            a, b = _alike(a, b, sign)
            if not (sign.text in ("==", "!=") and isinstance(a.type, Plain) and a.type != LIST):
                _mask(a, sign)
            return _result(BOOL, f"{a.code} {sign.text} {b.code}", a, b)
        case symbol, [a, b] if symbol in _ARITHMETIC:
            a, b = _alike(a, b, sign)
            if symbol in "/%" and (b.constant or 0) <= 0:
                raise CompileError(sign, "a divisor must be a constant above 0")
            if not (symbol in ("|+|", "|-|") and a.type == INT):
                return _result(a.type, _ARITHMETIC[symbol].format(a=a.code, b=b.code, mask=_mask(a, sign)), a, b)
    raise CompileError(sign, f"{sign.text} isn't defined on {' and '.join(str(value.type) for value in operands)}")


def cast(value: Value, type_: Type, at: Token) -> Value:
    if isinstance(type_, Bits) and (isinstance(value.type, Bits) or (value.type == BOOL and type_.width == 1)):
        return _result(type_, f"{value.code} & {type_.mask:#x}", value)
    if type_ == BOOL and (value.type == Bits(1) or (value.type == INT and value.constant in (0, 1))):
        return _result(BOOL, value.code, value)
    return fitted(value, type_, at)


def sliced(value: Value, high: int, low: int, at: Token) -> Value:
    if not (isinstance(value.type, Bits) and value.type.width > high >= low >= 0):
        raise CompileError(at, f"{value.type} has no bits [{high}:{low}]")
    part = Bits(high - low + 1)
    return _result(part, f"{value.code} >> {low} & {part.mask:#x}", value)


def _shifted(sign: Token, a: Value, b: Value) -> Value:
    _mask(b, sign)
    if (b.constant or 0) < 0 or (a.type == INT and (b.constant is None or b.constant > WIDEST)):
        raise CompileError(sign, "a value can't be shifted by that; give it a width, as in 8w1")
    return _result(a.type, f"{a.code} {sign.text} min({b.code}, {WIDEST}) & {_mask(a, sign)}", a, b)


def _alike(a: Value, b: Value, at: Token) -> tuple[Value, Value]:
    type_ = b.type if a.type == INT else a.type
    return fitted(a, type_, at), fitted(b, type_, at)


def _mask(value: Value, sign: Token) -> str:
    """The code for a number's bit mask. Raises CompileError if the value isn't a number."""
    if isinstance(value.type, Bits):
        return f"{value.type.mask:#x}"
    if value.type != INT:
        raise CompileError(sign, f"{sign.text} isn't defined on {value.type}")
    return "-1"


def _result(type_: Type, code: str, *operands: Value) -> Value:
    if all(operand.constant is not None for operand in operands):
        return literal(type_, eval(code))  # the code holds only numbers and operators that this module wrote
    return Value(type_, f"({code})")
