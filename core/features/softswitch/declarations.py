"""Compiling declarations of types, tables, action selectors, counters and registers."""

from typing import Any

from . import syntax as s
from . import v1model
from .expressions import constant_of, count_of, type_of, value_of
from .scope import Enum, Extern, Routine, Scope, Table, duplicate, unknown
from .source import CompileError, outside_subset
from .statements import matches
from .values import BOOL, ERROR, LIST, Bits, Plain, Record, Type, Value, as_bytes, key_width, literal

_USUAL_SIZE, _LARGEST = 1024, 1 << 24


def record(node: s.Record, scope: Scope) -> Record:
    fields: dict[str, Type] = {}
    for field in node.fields:
        if field.at.text in fields:
            raise CompileError(field.at, f"duplicate declaration of {field.at.text} in {_kind(node)} {node.at.text}")
        fields[field.at.text] = type_ = type_of(field.type, scope)
        if node.is_header and not (isinstance(type_, Bits) or type_ == BOOL):
            raise CompileError(field.at, f"the header {node.at.text} can't hold a {type_}")
    lists = {field.at.text: [count_of(n, scope, 0, 255) for n in field.field_lists] for field in node.fields}
    return Record(node.at.text, fields, node.is_header, lists)


def _kind(node: s.Record) -> str:
    return "header" if node.is_header else "struct"


def enumeration(node: s.Enumeration, scope: Scope) -> None:
    """Declare an enum, or add members to the built-in `error` type."""
    enum = scope.get(node.at.text)
    if not (isinstance(enum, Enum) and enum.type == ERROR):
        scope.declare(node.at, enum := Enum(type_of(node.base, scope) if node.base else Plain(node.at.text), {}))
    for name, value in node.members:
        if name.text in enum.members:
            raise duplicate(name)
        if bool(value) != bool(node.base):
            raise CompileError(name, "an enum's members have values if, and only if, it has a width")
        enum.members[name.text] = literal(
            enum.type, constant_of(value, enum.type, scope) if value else len(enum.members)
        )


def extern(node: s.Instance, scope: Scope) -> Extern:
    kind, name, publish = node.type.at.text, scope.path + node.at.text, scope.module.publish
    match kind, node.type.arguments, node.arguments:
        case "counter" | "direct_counter", [], [*sizes, counted] if len(sizes) == (kind == "counter"):
            constant_of(counted, Plain("CounterType"), scope)  # only checked: BMv2 counts both packets and bytes anyway
            size = count_of(sizes[0], scope, 1, _LARGEST) if sizes else 1 << 32
            return Extern(kind, name, publish("counter_arrays", name=name, size=size, is_direct=not sizes))
        case "register", [cell], [length] if isinstance(bits := type_of(cell, scope), Bits):
            size = count_of(length, scope, 1, _LARGEST)
            return Extern(kind, name, publish("register_arrays", name=name, size=size, bitwidth=bits.width), bits)
        case "action_selector", [], [algorithm, length, width]:
            function = v1model.ENUMS["HashAlgorithm"][constant_of(algorithm, Plain("HashAlgorithm"), scope)]
            code = publish("action_profiles", name=name, size=count_of(length, scope, 1, _LARGEST))
            return Extern(kind, name, code, algorithm=function, hash_width=count_of(width, scope, 1, 64))
    raise unknown(node.type.at, f"{kind} can't be instantiated like this")


def table(node: s.Table, scope: Scope) -> Table:
    given = {}
    for part in node.properties:
        if part.at.text in given:
            raise duplicate(part.at)
        given[part.at.text] = part
    keys = listed.keys if isinstance(listed := given.get("key"), s.Keys) else []
    hashed = [(key, kind) for key, kind in keys if kind.text == "selector"]
    keys = [(key, kind) for key, kind in keys if kind.text != "selector"]
    if not isinstance(offered := given.get("actions"), s.Actions):
        raise CompileError(node.at, f"the table {node.at.text} has no actions")
    values = [value_of(key, scope) for key, _ in keys]
    actions = [_action(action, scope) for action in offered.actions]

    def chosen(call: s.Expression) -> list[Any]:
        action, arguments = _action(call, scope), call.arguments if isinstance(call, s.Call) else []
        if not any(action is known for known in actions) or len(arguments) != len(action.parameters):
            raise CompileError(call.at, f"{call.at.text} must be an action of the table, with all its arguments")
        types = (place.type for _, place in action.parameters)
        return [action.name, [constant_of(a, type_, scope) for a, type_ in zip(arguments, types, strict=True)]]

    description: dict[str, Any] = {"size": _USUAL_SIZE, "default": ["NoAction", []], "fixed": [], "counter": None}
    selector = None
    for part in node.properties:
        match part.at.text, part:
            case _, s.Keys() | s.Actions():
                pass
            case _, s.Entries(cases=cases):
                types = [value.type for value in values]
                description["entries"] = [[matches(case, types, scope), *chosen(case.outcome)] for case in cases]
            case "size", s.Setting(value=value):
                description["size"] = count_of(value, scope, 1, _LARGEST)
            case "default_action", s.Setting(value=value):
                description["default"] = chosen(value)
            case "counters", s.Setting(value=value) if (
                isinstance(counter := scope.find(value.at), Extern) and counter.kind == "direct_counter"
            ):
                description["counter"] = counter.name
            case "implementation", s.Setting(value=value):
                selector = _selector(value, scope, has_entries="entries" in given)
                description["action_profile"] = selector.name
            case _:
                raise outside_subset(part.at, f"the table property {part.at.text}")
        if isinstance(part, s.Entries) or (isinstance(part, s.Setting) and part.is_constant):
            description["fixed"].append(part.at.text)

    described = [
        {"name": _spelt(key), "kind": kind.text, "width": key_width(value.type, key.at)}
        for (key, kind), value in zip(keys, values, strict=True)
    ]
    for _, kind in keys:
        if kind.text not in v1model.MATCH_KINDS:
            raise unknown(kind, f"{kind.text} is not a kind of match")
    if len(prefixes := [kind for _, kind in keys if kind.text == "lpm"]) > 1:
        raise CompileError(prefixes[1], "a table can have only one lpm key")
    names = [action.name for action in actions]
    code = scope.module.publish("tables", name=scope.path + node.at.text, keys=described, actions=names, **description)
    lookup = f"({''.join(f'{value.code}, ' for value in values)})"
    applying = f"return {code}.apply(v, {lookup})"
    if selector:
        fields = Value(LIST, "None", items=tuple(value_of(key, scope) for key, _ in hashed))
        flow_hash = f"{selector.algorithm}({as_bytes(fields, node.at)}) & {Bits(selector.hash_width).mask:#x}"
        applying = f"return {code}.select(v, {lookup}, {flow_hash})"
    elif hashed:
        raise CompileError(hashed[0][1], "a selector key needs an action_selector as the table's implementation")
    return Table(scope.module.define(scope.module.fresh(f"table_{node.at.text}"), [applying]), actions)


def _selector(node: s.Expression, scope: Scope, *, has_entries: bool) -> Extern:
    if not isinstance(node, s.Name):
        raise outside_subset(node.at, "an implementation that has no name")
    if not (isinstance(found := scope.find(node.at), Extern) and found.kind == "action_selector"):
        raise CompileError(node.at, f"{node.at.text} is not an action_selector")
    if has_entries:
        raise CompileError(node.at, "a table that has an implementation can't have constant entries")
    return found


def _action(node: s.Expression, scope: Scope) -> Routine:
    if not (isinstance(action := scope.find(node.at), Routine) and action.is_action):
        raise CompileError(node.at, f"{node.at.text} is not an action")
    if any(parameter.direction for parameter, _ in action.parameters):
        raise outside_subset(node.at, "a table's action with an in or out parameter")
    return action


def _spelt(key: s.Expression, *, first: bool = True) -> str:
    """A table key's name as BMv2 gives it: ipv4.dstAddr for hdr.ipv4.dstAddr."""
    match key:
        case s.Member(base=s.Name()) if not first:
            return key.at.text
        case s.Member():
            return f"{_spelt(key.base, first=False)}.{key.at.text}"
        case s.Index():
            return f"{_spelt(key.base, first=False)}[{key.index.at.text}]"
        case s.Call():
            return _spelt(key.callee)
    return key.at.text
