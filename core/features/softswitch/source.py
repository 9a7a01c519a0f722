"""The P4 lexer and preprocessor, which turn a file into tokens."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

LIBRARIES = ("core.p4", "v1model.p4")  # built in

_DEEPEST = 16  # the deepest nesting of includes, and of macros
_MOST_TOKENS = 500_000
_TOKEN = re.compile(
    r"""(?P<newline>\n)
    | (?P<space>[ \t\f]+ | \\\n | //.* | /\*[\s\S]*?\*/)
    | (?P<number>\d\w*)
    | (?P<word>[A-Za-z_]\w*)
    | (?P<string>"(?:[^"\\\n]|\\.)*")
    | (?P<shift>>(?=>))  # the first half of >>, which may as well close two lists of types
    | (?P<sign>&&& | \|[+-]\| | << | [<>=!]= | && | \|\| | \+\+ | \.\. | /(?!\*) | [-+*%&|^~!<>=?:;,.(){}\[\]@\#])
    | (?P<stray>/\*|.)""",
    re.VERBOSE | re.ASCII,
)


class Token(NamedTuple):
    kind: str
    text: str
    file: str
    line: int
    column: int
    context: str  # the whole line


class CompileError(Exception):
    def __init__(self, at: Token, message: str) -> None:
        pointer = " " * at.column + "^" * max(len(at.text), 1)
        super().__init__(f"{at.file}({at.line}): error: {message}\n{at.context}\n{pointer}")
        self.line = at.line


def outside_subset(at: Token, what: str = "") -> CompileError:
    """Build the error for valid P4 that this compiler doesn't support."""
    return CompileError(at, f"{what or at.text} is outside the subset of P4 that this switch runs")


def tokens_of(path: Path) -> list[Token]:
    """Preprocess a file and return its tokens. The last one has the kind `end`."""
    preprocessor = _Preprocessor()
    end = preprocessor.read(path, depth=0)
    if "v1model.p4" not in preprocessor.libraries:
        raise CompileError([*preprocessor.tokens, end][0], "the program needs #include <v1model.p4>")
    return [*preprocessor.tokens, end]


def _lines(text: str, file: str) -> Iterator[list[Token]]:
    rows, line, start = text.split("\n"), 1, 0
    tokens: list[Token] = []
    for found in _TOKEN.finditer(text + "\n"):
        if found.lastgroup == "newline":
            yield tokens
            tokens = []
        elif found.lastgroup != "space":
            tokens.append(Token(found.lastgroup or "", found[0], file, line, found.start() - start, rows[line - 1]))
        if breaks := found[0].count("\n"):
            line, start = line + breaks, found.start() + found[0].rindex("\n") + 1
    yield tokens


class _Preprocessor:
    def __init__(self) -> None:
        self.tokens: list[Token] = []
        self.libraries: set[str] = set()
        self._macros: dict[str, list[Token]] = {}

    def read(self, path: Path, depth: int) -> Token:
        """Add a file's tokens to `tokens`, and return the token that marks the file's end."""
        text = path.read_text(encoding="utf-8-sig", errors="replace")
        conditions: list[tuple[Token, bool]] = []
        for tokens in filter(None, _lines(text, path.name)):
            words = [token.text for token in tokens]
            match words:
                case ["#", "ifdef" | "ifndef" as test, name]:
                    conditions.append((tokens[1], (name in self._macros) == (test == "ifdef")))
                case ["#", "if" | "elif", *_]:
                    raise outside_subset(tokens[1], f"#{words[1]}")
                case ["#", "else" | "endif"] if not conditions:
                    raise CompileError(tokens[1], f"#{words[1]} has no #ifdef")
                case ["#", "else"]:
                    conditions[-1] = (tokens[1], not conditions[-1][1])
                case ["#", "endif"]:
                    conditions.pop()
                case _ if not all(holds for _, holds in conditions):
                    pass
                case ["#", "include", *parts]:
                    self._include(tokens[1], path.parent, "".join(parts).strip('"<>'), depth)
                case ["#", "define", _, *_]:
                    self._define(tokens[2], tokens[3:])
                case ["#", "undef", name]:
                    self._macros.pop(name, None)
                case ["#", *_]:
                    raise outside_subset(tokens[0], "this directive")
                case _:
                    for token in tokens:
                        self._expand(token, ())
        if conditions:
            raise CompileError(conditions[-1][0], "this has no #endif")
        rows = text.rstrip().split("\n")
        return Token("end", "", path.name, len(rows), len(rows[-1]), rows[-1])

    def _include(self, at: Token, folder: Path, name: str, depth: int) -> None:
        if name in LIBRARIES:
            self.libraries.add(name)
        elif depth >= _DEEPEST:
            raise CompileError(at, f"{name} includes itself")
        else:
            try:
                self.read(folder / name, depth + 1)
            except (OSError, ValueError):
                raise CompileError(at, f"{name} can't be read") from None

    def _define(self, name: Token, body: list[Token]) -> None:
        if body and body[0].text == "(" and body[0].column == name.column + len(name.text):
            raise outside_subset(name, "a macro with parameters")
        self._macros[name.text] = body

    def _expand(self, token: Token, within: tuple[str, ...]) -> None:
        if len(within) > _DEEPEST or len(self.tokens) > _MOST_TOKENS:
            raise CompileError(token, "the program is too large, once its macros are expanded")
        if token.text in self._macros and token.text not in within:
            for part in self._macros[token.text]:
                self._expand(token._replace(kind=part.kind, text=part.text), (*within, token.text))
        else:
            self.tokens.append(token)
