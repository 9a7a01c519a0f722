"""The syntax tree. A node's `at` is its name if it has one, and else its keyword or operator."""

from __future__ import annotations

from dataclasses import dataclass

from .source import Token


@dataclass
class Node:
    at: Token


@dataclass
class TypeName(Node):
    width: Expression | None  # the W of bit<W>
    arguments: list[TypeName]
    length: Expression | None  # the size of a header stack


class Expression(Node):
    pass


class Name(Expression):
    pass


class Number(Expression):
    pass


@dataclass
class Member(Expression):
    base: Expression


@dataclass
class Index(Expression):
    base: Expression
    index: Expression
    low: Expression | None  # if present, this is a bit slice [index:low]


@dataclass
class Call(Expression):
    callee: Expression
    types: list[TypeName]
    arguments: list[Expression]


@dataclass
class Cast(Expression):
    type: TypeName
    operand: Expression


@dataclass
class Operation(Expression):
    operands: list[Expression]  # one, two, or the three of ?:


@dataclass
class Listing(Expression):
    items: list[Expression]


@dataclass
class Assignment(Node):
    target: Expression
    value: Expression


@dataclass
class Block(Node):
    statements: list[Node]


@dataclass
class If(Node):
    condition: Expression
    then: Node
    otherwise: Node | None


@dataclass
class Switch(Node):
    subject: Expression
    cases: list[tuple[Expression, Block | None]]  # a case with no block falls through


class Jump(Node):
    """An `exit` or `return` statement."""


@dataclass
class Variable(Node):
    type: TypeName
    value: Expression | None
    is_constant: bool


@dataclass
class Instance(Node):
    type: TypeName
    arguments: list[Expression]


@dataclass
class Typedef(Node):
    type: TypeName


@dataclass
class Field(Node):
    type: TypeName
    field_lists: list[Expression]  # from @field_list


@dataclass
class Record(Node):
    fields: list[Field]
    is_header: bool


@dataclass
class Enumeration(Node):
    base: TypeName | None
    members: list[tuple[Token, Expression | None]]


@dataclass
class Parameter(Node):
    direction: str
    type: TypeName


@dataclass
class Action(Node):
    parameters: list[Parameter]
    body: Block


@dataclass
class Case:
    """One case of a `select`, whose outcome is a state's name, or one table entry, whose outcome is an action."""

    keys: list[Expression]
    outcome: Expression


@dataclass
class Keys(Node):
    keys: list[tuple[Expression, Token]]  # each with its kind of match


@dataclass
class Actions(Node):
    actions: list[Expression]


@dataclass
class Entries(Node):
    cases: list[Case]


@dataclass
class Setting(Node):
    value: Expression
    is_constant: bool


@dataclass
class Table(Node):
    properties: list[Keys | Actions | Entries | Setting]


@dataclass
class State(Node):
    statements: list[Node]
    subjects: list[Expression]  # what its `select` matches on; a plain transition has none, and one case
    cases: list[Case]


@dataclass
class Parser(Node):
    parameters: list[Parameter]
    declarations: list[Node]
    states: list[State]


@dataclass
class Control(Node):
    parameters: list[Parameter]
    declarations: list[Node]
    body: Block
