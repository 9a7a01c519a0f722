"""Compiling call statements: calls of actions, controls, methods and the architecture's functions."""

from . import syntax as s
from . import v1model as m
from .expressions import applied, constant_of, count_of, typed, value_of, whole_bytes
from .scope import Extern, Routine, Scope, Template, indented, unknown
from .source import CompileError, outside_subset
from .stores import store, store_number, writable
from .values import (
    BOOL,
    ERROR,
    INT,
    PACKET_IN,
    PACKET_OUT,
    Bits,
    Plain,
    Record,
    Stack,
    Value,
    as_bytes,
    blank,
    elements_of,
    fields_of,
    packed,
    part_of,
    slots_in,
    unpacked,
)

_WORD = Bits(32)


def call(node: s.Call, scope: Scope) -> list[str]:
    if table := applied(node, scope):
        return [f"{table.function}(v)"]
    if isinstance(node.callee, s.Name):
        action = scope.get(node.at.text)
        return (
            _routine(action, node, scope)
            if isinstance(action, Routine) and action.is_action
            else _function(node, scope)
        )
    if not isinstance(node.callee, s.Member):
        raise CompileError(node.at, "this can't be called")
    owner = scope.find(node.callee.base.at) if isinstance(node.callee.base, s.Name) else None
    if isinstance(owner, Routine) and not owner.is_action and node.at.text == "apply":
        return _routine(owner, node, scope)
    if isinstance(owner, Template):
        raise outside_subset(node.callee.base.at, "applying a control that has no instance")
    if isinstance(owner, Extern):
        return _extern(owner, node, scope)
    return _method(node.callee.base, node, scope)


def _routine(routine: Routine, node: s.Call, scope: Scope) -> list[str]:
    if len(node.arguments) != len(routine.parameters):
        raise CompileError(node.at, f"{routine.name} takes {len(routine.parameters)} arguments")
    if scope.place == "parser":
        raise CompileError(node.at, f"a parser can't call {routine.name}")
    before, afterwards = [], []
    for (parameter, place), argument in zip(routine.parameters, node.arguments, strict=True):
        given = typed(argument, place.type, scope).code
        before.append(f"{place.code} = {blank(place.type) if parameter.direction == 'out' else given}")
        if parameter.direction in ("out", "inout"):
            afterwards.append(store(argument, place, scope))
    running = [f"{routine.function}(v)"]
    if afterwards:  # out parameters are copied back even after an `exit`
        running = ["try:", *indented(running), "finally:", *indented(afterwards)]
    return before + running


def _extern(extern: Extern, node: s.Call, scope: Scope) -> list[str]:
    match extern.kind, node.at.text, node.arguments:
        case "counter", "count", [index]:
            return [f"{extern.code}.count({typed(index, _WORD, scope).code}, v[{m.PACKET_LENGTH}])"]
        case "direct_counter", "count", []:
            return []  # the counter's table already counts every hit
        case "register", "read", [target, index] if extern.cell:
            return [store(target, Value(extern.cell, f"{extern.code}.read({typed(index, _WORD, scope).code})"), scope)]
        case "register", "write", [index, value] if extern.cell:
            return [f"{extern.code}.write({typed(index, _WORD, scope).code}, {typed(value, extern.cell, scope).code})"]
    raise _no_method(extern.kind, node)


def _method(base: s.Expression, node: s.Call, scope: Scope) -> list[str]:
    owner = value_of(base, scope)
    match owner.type, node.at.text, node.arguments:
        case Record(is_header=True), "setValid" | "setInvalid" as verb, []:
            return [f"{part_of(writable(base, scope), 0, BOOL).code} = {int(verb == 'setValid')}"]
        case Stack() as stack, "push_front" | "pop_front" as verb, [count]:
            by = min(count_of(count, scope, 1, 1 << 16), stack.length) * (1 if verb == "push_front" else -1)
            return [f"shift(v, {writable(base, scope).slot}, {stack.length}, {slots_in(stack.element)}, {by})"]
        case _, "extract", [header] if owner.type == PACKET_IN:
            return _extract(header, scope)
        case _, "advance", [bits] if owner.type == PACKET_IN:
            return [f"advance(v, {typed(bits, _WORD, scope).code})"]
        case _, "emit", [what] if owner.type == PACKET_OUT:
            return _emit(value_of(what, scope), what)
    raise _no_method(str(owner.type), node)


def _extract(node: s.Expression, scope: Scope) -> list[str]:
    header = writable(node, scope)
    if not (isinstance(header.type, Record) and header.type.is_header):
        raise CompileError(node.at, f"only a header can be extracted, and this is a {header.type}")
    # The header's slot is computed first, so that a full stack stops the parser before it consumes any bytes.
    lines = [
        f"at = {header.slot}",
        f"x = take(v, {whole_bytes(header.type, node.at)})",
        f"v[at:at + {slots_in(header.type)}] = [{', '.join(unpacked(header.type, 'x', node.at))}]",
    ]
    if isinstance(node, s.Member) and isinstance((stack := value_of(node.base, scope)).type, Stack):
        lines.append(f"v[{stack.slot}] += {int(node.at.text == 'next')}")
    return lines


def _emit(value: Value, node: s.Expression) -> list[str]:
    match value.type:
        case Record(is_header=True):
            data = f"{packed(value, node.at)[0]}.to_bytes({whole_bytes(value.type, node.at)}, 'big')"
            return [f"if {part_of(value, 0, BOOL).code}:", f"    v[{m.EMITTED}] += {data}"]
        case Record() | Stack():
            parts = fields_of(value).values() if isinstance(value.type, Record) else elements_of(value)
            return [line for part in parts for line in _emit(part, node)]
    raise CompileError(node.at, f"only headers can be emitted, and this holds a {value.type}")


def _function(node: s.Call, scope: Scope) -> list[str]:
    def number(argument: s.Expression) -> str:
        value = value_of(argument, scope)
        return value.code if isinstance(value.type, Bits) else typed(argument, INT, scope).code

    match node.at.text, node.arguments:
        case "mark_to_drop", [standard]:
            if str((place := writable(standard, scope)).type) != "standard_metadata_t":
                raise CompileError(standard.at, "mark_to_drop takes the standard metadata")
            fields = fields_of(place)
            return [f"{fields['egress_spec'].code} = {m.DROP_PORT}", f"{fields['mcast_grp'].code} = 0"]
        case "verify", [condition, error] if scope.place == "parser":
            rejecting = f"    raise Reject({typed(error, ERROR, scope).code})"
            return [f"if not {typed(condition, BOOL, scope).code}:", rejecting]
        case "hash", [target, algorithm, base, data, limit]:
            return [
                store_number(
                    target, f"{number(base)} + {_hash(algorithm, data, scope)} % ({number(limit)} or 1)", scope
                )
            ]
        case "random", [target, low, high]:
            return [store_number(target, f"between({number(low)}, {number(high)})", scope)]
        case "truncate", [length]:
            return [f"v[{m.TRUNCATE}] = {typed(length, _WORD, scope).code}"]
        case "clone", [kind, session]:
            return _clone(kind, session, "None", scope)
        case "clone_preserving_field_list", [kind, session, fields_kept]:
            return _clone(kind, session, typed(fields_kept, Bits(8), scope).code, scope)
        case name, [condition, data, field, algorithm] if name.removesuffix("_with_payload").endswith("_checksum"):
            digest = _hash(algorithm, data, scope, with_payload=name.endswith("_with_payload"))
            holds = typed(condition, BOOL, scope).code
            if name.startswith("update_checksum"):
                return [f"if {holds}:", f"    {store_number(field, digest, scope)}"]
            if name.startswith("verify_checksum"):
                return [f"if {holds} and {number(field)} != {digest}:", f"    v[{m.CHECKSUM_ERROR}] = 1"]
    raise unknown(node.at, f"there is no function or action {node.at.text} of {len(node.arguments)} arguments here")


def _clone(kind: s.Expression, session: s.Expression, fields_kept: str, scope: Scope) -> list[str]:
    # Only checked: the kind of clone depends on where it is called, as in BMv2.
    constant_of(kind, Plain("CloneType"), scope)
    return [f"v[{m.CLONE}] = ({typed(session, _WORD, scope).code}, {fields_kept})"]


def _hash(algorithm: s.Expression, data: s.Expression, scope: Scope, *, with_payload: bool = False) -> str:
    function = m.ENUMS["HashAlgorithm"][constant_of(algorithm, Plain("HashAlgorithm"), scope)]
    payload = f" + v[{m.FRAME}][v[{m.OFFSET}]:]" * with_payload
    return f"{function}({as_bytes(value_of(data, scope), data.at)}{payload})"


def _no_method(owner: str, node: s.Call) -> CompileError:
    if node.at.text == "extract" and len(node.arguments) == 2:
        return outside_subset(node.at, "a header of variable length")
    return CompileError(node.at, f"{owner} has no method {node.at.text} of {len(node.arguments)} arguments")
