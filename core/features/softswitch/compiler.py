"""Compiling a whole program: its actions, parsers and controls, assembled as its V1Switch instance says."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from . import declarations, grammar, source, v1model
from . import syntax as s
from .expressions import type_of
from .scope import Enum, Meaning, Module, Routine, Scope, Template
from .source import CompileError, Token, outside_subset
from .statements import statement, states, variable
from .values import BOOL, ERROR, PACKET_IN, PACKET_OUT, Bits, Plain, Record, Value, fields_of, literal, slots_in, stored

_STANDARD = Record(
    "standard_metadata_t", {name: Bits(width) if width else ERROR for name, width in v1model.STANDARD_METADATA.items()}
)


def compile_file(path: Path) -> dict[str, Any]:
    """Compile a P4 file to the JSON data that the switch loads. Raises CompileError."""
    tokens = source.tokens_of(path)
    try:
        program = _program(grammar.parse(tokens), tokens[-1])
        compile(program["python"], path.name, "exec")
    except (RecursionError, MemoryError, SyntaxError):  # Python's limits on nesting
        raise CompileError(tokens[-1], "the program is nested too deeply") from None
    return {"program": path.name, **program}


def _program(nodes: list[s.Node], end: Token) -> dict[str, Any]:
    scope = Scope(Module(), _built_in())
    _declare(s.Action(end._replace(text="NoAction"), [], s.Block(end, [])), scope)
    switch = None
    for node in nodes:
        if isinstance(node, s.Instance) and node.type.at.text == "V1Switch" and node.at.text == "main" and not switch:
            switch = _switch(node, scope)
        else:
            _declare(node, scope)
    if not switch:
        raise CompileError(end, "the program has no V1Switch named main")
    module = scope.module
    return {"python": "\n".join(module.lines), "slots": module.slots, **switch, **module.objects}


def _built_in() -> dict[str, Meaning]:
    names: dict[str, Meaning] = {str(type_): type_ for type_ in (BOOL, PACKET_IN, PACKET_OUT, _STANDARD)}
    names |= {name: Plain(name) for name in v1model.TAKEN}
    for name, members in v1model.ENUMS.items():
        names[name] = Enum(Plain(name), {member: literal(Plain(name), n) for n, member in enumerate(members)})
    return names | {"true": literal(BOOL, 1), "false": literal(BOOL, 0)}


def _declare(node: s.Node, scope: Scope) -> list[str]:
    """Compile a declaration, and return the lines that must run at the start of its block."""
    match node:
        case s.Variable():
            return variable(node, scope)
        case s.Typedef():
            scope.declare(node.at, type_of(node.type, scope))
        case s.Record():
            scope.declare(node.at, declarations.record(node, scope))
        case s.Enumeration():
            declarations.enumeration(node, scope)
        case s.Table():
            scope.declare(node.at, declarations.table(node, scope))
        case s.Action():
            scope.declare(node.at, _action(node, scope))
        case s.Parser() | s.Control():
            scope.declare(node.at, Template(node, scope.as_it_stands()))
        case s.Instance() if isinstance(template := scope.get(node.type.at.text), Template):
            if not isinstance(template.node, s.Control) or node.arguments:
                raise outside_subset(node.type.at, "an instance of a parser, or one with arguments,")
            places = _allot(template.node.parameters, template.scope)
            scope.declare(node.at, _block(template, scope.path + node.at.text, places))
        case s.Instance():
            scope.declare(node.at, declarations.extern(node, scope))
    return []


def _allot(parameters: list[s.Parameter], scope: Scope) -> list[Value]:
    return [scope.module.allot(type_of(parameter.type, scope), parameter.at) for parameter in parameters]


def _bind(parameters: list[s.Parameter], places: list[Value], scope: Scope) -> list[tuple[s.Parameter, Value]]:
    bound = list(zip(parameters, places, strict=True))
    for parameter, place in bound:
        if type_of(parameter.type, scope) != place.type:
            raise CompileError(parameter.at, f"{parameter.at.text} must have the type {place.type}")
        scope.declare(parameter.at, replace(place, writable=parameter.direction in ("out", "inout")))
    return bound


def _action(node: s.Action, outer: Scope) -> Routine:
    module, scope, name = outer.module, outer.inner(place="action"), outer.path + node.at.text
    first = module.slots
    bound = _bind(node.parameters, _allot(node.parameters, scope), scope)
    widths = []
    for parameter, place in bound:
        if not parameter.direction:
            if not (isinstance(place.type, Bits) or place.type == BOOL):
                raise CompileError(parameter.at, f"a table can't give a {place.type}; it needs a direction")
            widths.append({"name": parameter.at.text, "width": place.type.width if isinstance(place.type, Bits) else 1})
    function = module.define(module.fresh(f"action_{node.at.text}"), statement(node.body, scope))
    module.publish("actions", name=name, function=function, slot=first, parameters=widths)
    return Routine(name, function, bound, is_action=True)


def _block(template: Template, name: str, places: list[Value]) -> Routine:
    """Compile a parser or a control to a Python function. A parser's function returns its first state."""
    node = template.node
    scope = template.scope.inner(path=f"{name}.", place="parser" if isinstance(node, s.Parser) else "control")
    bound = _bind(node.parameters, places, scope)
    lines = [line for local in node.declarations for line in _declare(local, scope)]
    if isinstance(node, s.Control):
        lines += statement(node.body, scope)
    elif start := states(node.states, scope).get("start"):
        lines.append(f"return {start}")
    else:
        raise CompileError(node.at, f"the parser {name} has no state named start")
    return Routine(name, scope.module.define(scope.module.fresh(node.at.text), lines), bound, is_action=False)


def _switch(node: s.Instance, scope: Scope) -> dict[str, Any]:
    if len(node.arguments) != len(v1model.BLOCKS):
        raise CompileError(node.type.at, f"V1Switch takes {len(v1model.BLOCKS)} blocks: {', '.join(v1model.BLOCKS)}")
    places = {str(type_): Value(type_, "None") for type_ in (PACKET_IN, PACKET_OUT)} | {
        "standard": stored(_STANDARD, "0")
    }
    blocks = {}
    for (role, takes), argument in zip(v1model.BLOCKS.items(), node.arguments, strict=True):
        template, kind = scope.find(argument.at), s.Parser if role == "parser" else s.Control
        if not (isinstance(argument, s.Call) and isinstance(template, Template) and isinstance(template.node, kind)):
            raise CompileError(argument.at, f"the {role} block must be a new {kind.__name__.lower()}")
        if len(parameters := template.node.parameters) != len(takes):
            raise CompileError(template.node.at, f"the {role} block takes {len(takes)} parameters: {', '.join(takes)}")
        if role == "parser":
            places["headers"], places["metadata"] = _allot(parameters[1:3], scope)
        blocks[role] = _block(template, argument.at.text, [places[name] for name in takes]).function
    field_lists: dict[int, list[int]] = {}
    _gather_field_lists(places["metadata"], field_lists)
    return {"blocks": blocks, "headers": _slots_of(places["headers"]), "field_lists": list(field_lists.items())}


def _slots_of(value: Value) -> list[int]:
    return list(range(first := int(value.slot or 0), first + slots_in(value.type)))


def _gather_field_lists(value: Value, found: dict[int, list[int]]) -> None:
    if isinstance(value.type, Record):
        for name, field in fields_of(value).items():
            for number in value.type.field_lists.get(name, ()):
                found.setdefault(number, []).extend(_slots_of(field))
            _gather_field_lists(field, found)
