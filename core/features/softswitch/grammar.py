"""P4-16's grammar, as parser combinators."""

import operator
from collections.abc import Callable
from functools import reduce
from typing import Any

from funcparserlib.parser import NoParseError, Parser, forward_decl, many, maybe, some

from . import syntax as s
from .source import CompileError, Token, outside_subset

Rule = Parser[Token, Any]

_BEYOND = {"abstract", "extern", "for", "header_union", "int", "package", "tuple", "value_set", "varbit", "void"}
_RESERVED = _BEYOND | {
    "action", "bit", "const", "control", "else", "enum", "exit", "header", "if", "in", "inout", "out", "parser",
    "return", "select", "struct", "switch", "table", "transition", "typedef",
}  # fmt: skip
# Binary operators, from the lowest precedence to the highest.
_LEVELS = ("||", "&&", "== !=", "< > <= >=", "|", "^", "&", "<< >>", "+ - ++ |+| |-|", "* / %")
_BINDING = {sign: level for level, signs in enumerate(_LEVELS) for sign in signs.split()}


def parse(tokens: list[Token]) -> list[s.Node]:
    try:
        declarations: list[s.Node] = _program.parse(tokens)
    except NoParseError as error:
        token = tokens[min(error.state.max, len(tokens) - 1)]
        if token.text in _BEYOND:
            raise outside_subset(token) from None
        found = f'"{token.text}"' if token.text else "end of file"
        raise CompileError(token, f"syntax error, unexpected {found}") from None
    return declarations


def _is(*texts: str) -> Rule:
    return some(lambda token: token.text in texts)


def _kind(kind: str) -> Rule:
    return some(lambda token: token.kind == kind and token.text not in _RESERVED)


def _rule(build: Callable[..., object], *parts: Rule | str) -> Rule:
    """Make a rule that matches `parts` in sequence, and calls `build` with what each rule among them found.

    A string is a token that must be there, and isn't passed to `build`.
    """
    rules = [_is(part) if isinstance(part, str) else part for part in parts]
    kept = [n for n, part in enumerate(parts) if not isinstance(part, str)]
    whole: Rule = reduce(operator.add, rules)
    return whole >> (lambda found: build(*(found[n] for n in kept)))


def _only(*parts: Rule | str) -> Rule:
    return _rule(lambda found: found, *parts)


def _pair(*parts: Rule | str) -> Rule:
    return _rule(lambda first, second: (first, second), *parts)


def _listed(opening: str, item: Rule, closing: str) -> Rule:
    items = _rule(lambda first, rest: [first, *rest], item, many(_only(",", item)))
    return _rule(lambda found: found or [], opening, maybe(items), closing)


def _braced(item: Rule) -> Rule:
    return _only("{", many(item), "}")


def _by_precedence(first: s.Expression, rest: list[tuple[Token, s.Expression]]) -> s.Expression:
    operands = [first]
    signs: list[Token] = []

    def join(down_to: int) -> None:
        while signs and _BINDING[signs[-1].text] >= down_to:
            operands[-2:] = [s.Operation(signs.pop(), operands[-2:])]

    for sign, operand in rest:
        join(_BINDING[sign.text])
        signs.append(sign)
        operands.append(operand)
    join(0)
    return operands[0]


def _perhaps(first: s.Expression, more: tuple[Token, list[s.Expression]] | None) -> s.Expression:
    return s.Operation(more[0], [first, *more[1]]) if more else first


def _field(notes: list[tuple[Token, list[s.Expression] | None]], type_: s.TypeName, name: Token) -> s.Field:
    return s.Field(name, type_, [n for note, numbers in notes if note.text == "field_list" for n in numbers or ()])


_expression: Rule = forward_decl()
_unary: Rule = forward_decl()
_unsigned: Rule = forward_decl()
_type: Rule = forward_decl()
_statement: Rule = forward_decl()

_word = _kind("word")
_name, _number = _word >> s.Name, _kind("number") >> s.Number
_bracketed = _only("(", _expression, ")")
_arguments = _listed("(", _expression, ")")
_types = _listed("<", _type, ">")
_bits = _rule(
    lambda at, width: s.TypeName(at, width, [], None), _is("bit"), maybe(_only("<", _number | _name | _bracketed, ">"))
)
_named = _word >> (lambda at: s.TypeName(at, None, [], None))
_type.define(
    _bits
    | _rule(
        lambda at, types, length: s.TypeName(at, None, types or [], length),
        *(_word, maybe(_types), maybe(_only("[", _expression, "]"))),
    )
)

# Each kind of suffix parses to a function that applies it to a base expression.
_suffix = (
    _rule(lambda name: lambda base: s.Member(name, base), ".", _word)
    | _rule(
        lambda at, index, low: lambda base: s.Index(at, base, index, low),
        *(_is("["), _expression, maybe(_only(":", _expression)), "]"),
    )
    | _rule(lambda types, given: lambda base: s.Call(base.at, base, types or [], given), maybe(_types), _arguments)
)
_listing = _rule(
    lambda at, first, rest: s.Listing(at, [first, *rest]), _is("{"), _expression, many(_only(",", _expression)), "}"
)
_postfix = _rule(
    lambda first, suffixes: reduce(lambda base, suffix: suffix(base), suffixes, first),
    *(_name | _number | _bracketed | _listing, many(_suffix)),
)
_unsigned.define(
    _rule(lambda type_, operand: s.Cast(type_.at, type_, operand), "(", _bits, ")", _unary)
    | _rule(lambda type_, operand: s.Cast(type_.at, type_, operand), "(", _named, ")", _unsigned)  # (a) - b is no cast
    | _postfix
    | _rule(lambda sign, operand: s.Operation(sign, [operand]), _is("!", "~"), _unary)
)
_unary.define(_unsigned | _rule(lambda sign, operand: s.Operation(sign, [operand]), _is("-", "+"), _unary))
_sign = _rule(lambda first: first._replace(text=">>"), _kind("shift"), ">") | _is(*_BINDING)
_branches = _rule(lambda at, yes, no: (at, [yes, no]), _is("?"), _expression, ":", _expression)
_expression.define(_rule(_perhaps, _rule(_by_precedence, _unary, many(_pair(_sign, _unary))), maybe(_branches)))

_notes = many(_pair("@", _word, maybe(_listed("(", _kind("string") | _expression, ")"))))


def _noted(rule: Rule) -> Rule:
    """Let annotations precede a rule, and ignore them."""
    return _rule(lambda _, found: found, _notes, rule)


_constant = _rule(
    lambda type_, at, value: s.Variable(at, type_, value, True), "const", _type, _word, "=", _expression, ";"
)
_variable = _rule(
    lambda type_, at, value: s.Variable(at, type_, value, False), _type, _word, maybe(_only("=", _expression)), ";"
)
_instance = _rule(lambda type_, given, at: s.Instance(at, type_, given), _type, _arguments, _word, ";")
_block = _noted(_rule(s.Block, _is("{"), many(_statement), "}"))
_statement.define(
    _block
    | _rule(s.If, _is("if"), _bracketed, _statement, maybe(_only("else", _statement)))
    | _rule(s.Switch, _is("switch"), _bracketed, _braced(_pair(_expression, ":", maybe(_block))))
    | _rule(s.Jump, _is("exit", "return"), ";")
    | _is(";") >> (lambda at: s.Block(at, []))
    | _constant
    | _variable
    | _rule(
        lambda target, value: s.Assignment(target.at, target, value) if value else target,
        *(_postfix, maybe(_only("=", _expression)), ";"),
    )
)

_parameter = _rule(
    lambda direction, type_, at: s.Parameter(at, direction.text if direction else "", type_),
    *(maybe(_is("in", "out", "inout")), _type, _word),
)
_parameters = _listed("(", _noted(_parameter), ")")
_action = _rule(s.Action, "action", _word, _parameters, _block)

_key = _rule(_perhaps, _expression, maybe(_rule(lambda sign, other: (sign, [other]), _is("&&&", ".."), _expression)))
_keys = _only(_listed("(", _key, ")"), ":") | _rule(lambda key: [key], _key, ":")
_case = _rule(lambda keys, outcome, _: s.Case(keys, outcome), _keys, _postfix, _notes, ";")
_property = (
    _rule(
        s.Keys, _is("key"), "=", _braced(_rule(lambda key, kind, _: (key, kind), _expression, ":", _word, _notes, ";"))
    )
    | _rule(s.Actions, _is("actions"), "=", _braced(_noted(_only(_postfix, ";"))))
    | _rule(s.Entries, "const", _is("entries"), "=", _braced(_case))
    | _rule(
        lambda fixed, at, value: s.Setting(at, value, bool(fixed)), maybe(_is("const")), _word, "=", _expression, ";"
    )
)
_table = _rule(s.Table, "table", _word, _braced(_noted(_property)))
_local = _noted(_constant | _action | _table | _instance | _variable)
_control = _rule(s.Control, "control", _word, _parameters, "{", many(_local), "apply", _block, "}")

_transition = _pair("select", _arguments, _braced(_case)) | _rule(lambda name: ([], [s.Case([], name)]), _name, ";")
_state = _rule(
    lambda at, statements, transition: s.State(at, statements, *transition),
    *("state", _word, "{", many(_statement), "transition", _transition, "}"),
)
_parser = _rule(s.Parser, "parser", _word, _parameters, "{", many(_constant | _variable), many(_noted(_state)), "}")

_members = _listed("{", _pair(_word, maybe(_only("=", _expression))), "}")
_declaration = _noted(
    _constant
    | _rule(lambda type_, at: s.Typedef(at, type_), "typedef", _type, _word, ";")
    | _rule(
        lambda keyword, at, fields: s.Record(at, fields, keyword.text == "header"),
        *(_is("header", "struct"), _word, _braced(_rule(_field, _notes, _type, _word, ";"))),
    )
    | _rule(lambda base, at, members: s.Enumeration(at, base, members), "enum", maybe(_bits), _word, _members)
    | _rule(lambda at, members: s.Enumeration(at, None, members), _is("error"), _members)
    | _action
    | _parser
    | _control
    | _instance
)
_program = _rule(
    lambda found, _: [node for node in found if isinstance(node, s.Node)], many(_declaration | _is(";")), _kind("end")
)
