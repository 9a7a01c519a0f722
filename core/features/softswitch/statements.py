"""Compiling statements and parser states to lines of Python."""

from . import syntax as s
from . import v1model
from .calls import call
from .expressions import applied, constant_of, type_of, typed, value_of
from .objects import Match
from .scope import Scope, duplicate, indented
from .source import CompileError
from .stores import store
from .values import BOOL, Bits, Type, blank, key_width, literal

_ANY: Match = (0, 0, 0)


def statement(node: s.Node, scope: Scope) -> list[str]:
    match node:
        case s.Block():
            inner = scope.inner()
            return [line for part in node.statements for line in statement(part, inner)]
        case s.Assignment():
            return [store(node.target, value_of(node.value, scope), scope)]
        case s.Call():
            return call(node, scope)
        case s.Variable():
            return variable(node, scope)
        case s.If():
            lines = [f"if {typed(node.condition, BOOL, scope).code}:", *indented(statement(node.then, scope.inner()))]
            rest = statement(node.otherwise, scope.inner()) if node.otherwise else []
            if isinstance(node.otherwise, s.If):
                return [*lines, f"el{rest[0]}", *rest[1:]]
            return [*lines, "else:", *indented(rest)] if rest else lines
        case s.Switch() if scope.place == "control":
            return _switch(node, scope)
        case s.Jump() if scope.place != "parser":
            return ["return" if node.at.text == "return" else "raise Exit"]
    raise CompileError(node.at, "this is no statement that can stand here")


def variable(node: s.Variable, scope: Scope) -> list[str]:
    type_ = type_of(node.type, scope)
    if node.is_constant and node.value:
        scope.declare(node.at, literal(type_, constant_of(node.value, type_, scope)))
        return []
    place = scope.module.allot(type_, node.at)
    first = typed(node.value, type_, scope).code if node.value else blank(type_)
    scope.declare(node.at, place)
    return [f"{place.code} = {first}"]


def states(nodes: list[s.State], scope: Scope) -> dict[str, str]:
    """Compile each parser state to a function that returns the next state. Return the function names by state."""
    functions = {"accept": "None", "reject": "None"}  # BMv2 passes a rejected packet to ingress too
    for node in nodes:
        if node.at.text in functions:
            raise duplicate(node.at)
        functions[node.at.text] = scope.module.fresh(f"state_{node.at.text}")
    for node in nodes:
        inner = scope.inner()
        lines = [line for part in node.statements for line in statement(part, inner)]
        subjects = [value_of(subject, inner) for subject in node.subjects]
        for subject, spelt in zip(subjects, node.subjects, strict=True):
            key_width(subject.type, spelt.at)
        lines += [f"key{n} = {subject.code}" for n, subject in enumerate(subjects)]
        for case in node.cases:
            if not isinstance(case.outcome, s.Name) or case.outcome.at.text not in functions:
                raise CompileError(case.outcome.at, f"there is no state {case.outcome.at.text}")
            tests = [
                f"{least} <= key{n} & {mask} <= {most}"
                for n, (least, most, mask) in enumerate(matches(case, [subject.type for subject in subjects], inner))
            ]
            lines += [f"if {' and '.join(tests) or True}:", f"    return {functions[case.outcome.at.text]}"]
        scope.module.define(functions[node.at.text], [*lines, f"raise Reject({v1model.ERRORS.index('NoMatch')})"])
    return functions


def matches(case: s.Case, types: list[Type], scope: Scope) -> list[Match]:
    if len(case.keys) == 1 and _is_default(case.keys[0]):
        return [_ANY] * len(types)
    if len(case.keys) != len(types):
        raise CompileError(case.outcome.at, f"this case needs {len(types)} keys")
    return [_match(key, type_, scope) for key, type_ in zip(case.keys, types, strict=True)]


def _match(key: s.Expression, type_: Type, scope: Scope) -> Match:
    if _is_default(key):
        return _ANY
    whole = Bits(key_width(type_, key.at)).mask
    if isinstance(key, s.Operation) and key.at.text in ("&&&", ".."):
        first, second = (constant_of(operand, type_, scope) for operand in key.operands)
        return (first, second, whole) if key.at.text == ".." else (first & second, first & second, second)
    value = constant_of(key, type_, scope)
    return value, value, whole


def _is_default(key: s.Expression) -> bool:
    return isinstance(key, s.Name) and key.at.text in ("default", "_")


def _switch(node: s.Switch, scope: Scope) -> list[str]:
    """Compile a `switch` statement, on the action that a table ran or on a value."""
    subject = node.subject
    table = applied(subject.base, scope) if isinstance(subject, s.Member) and subject.at.text == "action_run" else None
    chosen, labels = scope.module.fresh("chosen"), []
    lines = [f"{chosen} = {f'{table.function}(v).action.name' if table else value_of(subject, scope).code}"]
    for label, block in node.cases:
        if _is_default(label):
            labels.append("True")
        elif not table:
            labels.append(f"{chosen} == {constant_of(label, value_of(subject, scope).type, scope)}")
        elif action := next((known for known in table.actions if known is scope.get(label.at.text)), None):
            labels.append(f"{chosen} == {action.name!r}")
        else:
            raise CompileError(label.at, f"{label.at.text} is not an action of the table")
        if block:
            lines += [f"{'el' * (len(lines) > 1)}if {' or '.join(labels)}:", *indented(statement(block, scope))]
            labels = []
    return lines
