"""The slips that people make in a configuration file. Nothing here knows whether one does any harm."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from ipaddress import IPv4Network
from itertools import pairwise

_ADDRESS = r"\b\d+\.\d+\.\d+\.\d+\b"
_PREFIX = rf"({_ADDRESS})/(\d+)"
_NUMBER = r"(?<![\w./:-])\d+(?![\w./:-])"
_BEFORE_NAME = r"(?<=route-map )|(?<=prefix-list )|(?<=match community )|(?<=http://)|(?<=/var/www/)|^(?=\S+\s.*\bA\s)"
_NAME = rf"(?:{_BEFORE_NAME})[A-Za-z][\w-]{{2,}}"
_OPPOSITES = {"in": "out", "permit": "deny", "drop": "accept", "saddr": "daddr", "oifname": "iifname", "le": "ge"}
_OPPOSITES |= {second: first for first, second in _OPPOSITES.items()}
_COMMENTS = ("#", "!", ";", "//")
_FROM_OTHERS = 2  # the most values that a line borrows from lines like it


@dataclass(frozen=True)
class Slip:
    """An edit of one line, or of two that follow each other. Lines are written without their indentation."""

    section: str  # the unindented line that they are under, if they are indented
    line: str
    becomes: str  # empty if the line is dropped

    def __str__(self) -> str:
        line, becomes = (text.replace("\n", "` and `") for text in (self.line, self.becomes))
        edit = f"`{line}` is now `{becomes}`" if becomes else f"`{line}` is missing"
        return f"under `{self.section}`, {edit}" if self.section else edit

    def pattern(self, text: str) -> str:
        """A pattern for `text` at this place in a file. Its groups are what precedes it, and its indentation."""
        before = rf"^{re.escape(self.section)}[ \t]*\n(?:[ \t].*\n|\n)*?" if self.section else "^"
        lines = r"[ \t]*\n[ \t]*".join(map(re.escape, text.split("\n")))
        return rf"(?m)({before})([ \t]{'+' if self.section else '{0}'}){lines}[ \t]*(?:\n|\Z)"

    def replacement(self, found: re.Match[str]) -> str:
        """What takes the place of a match of `pattern(self.line)`."""
        return found[1] + "".join(f"{found[2]}{line}\n" for line in self.becomes.splitlines())


def slips(content: str, editable: str, others: Iterable[str] = (), *, ordered: bool = False) -> Iterator[Slip]:
    """Yield the slips that can be made in those lines of a file that match the pattern `editable`.

    `others` are the same file on other nodes, from which values are borrowed. If the file is `ordered`, as a
    firewall's rules are, neighbouring lines may be swapped.
    """
    lines, alike = _lines(content), _by_shape([content, *others])
    counts = Counter(lines)
    chosen = [(section, line) for section, line in lines if counts[section, line] == 1 and re.search(editable, line)]
    for section, line in chosen:
        borrowed = [each for each in alike[_shape(line)] if (section, each) not in counts][:_FROM_OTHERS]
        for becomes in dict.fromkeys(("", *_misspellings(line), *borrowed)):
            if (section, becomes) not in counts:
                yield Slip(section, line, becomes)
    for (section, first), (other_section, second) in pairwise(lines) if ordered else ():
        if section == other_section and {(section, first), (section, second)} <= set(chosen):
            yield Slip(section, f"{first}\n{second}", f"{second}\n{first}")


def _misspellings(line: str) -> Iterator[str]:
    """Yield the line with one word, number, address or prefix length slightly wrong."""

    def with_text(found: re.Match[str], text: object) -> str:
        return f"{line[: found.start()]}{text}{line[found.end() :]}"

    for found in re.finditer(_PREFIX, line):
        for length in (length for length in (int(found[2]) - 1, int(found[2]) + 1) if 0 < length <= 32):
            yield with_text(found, IPv4Network((found[1], length), strict=False))
    for found in re.finditer(_ADDRESS, line):
        octets, place = found[0].split("."), 2 if found[0].endswith(".0") else 3
        octets[place] = str(int(octets[place]) ^ 4)
        yield with_text(found, ".".join(octets))
    for found in re.finditer(rf"{_NUMBER}|(?<=\d:)\d+\b(?!:)", line):
        if not line[: found.start()].endswith("seq "):
            yield with_text(found, int(found[0]) + 1)
    for found in re.finditer(r"(?<!\S)[a-z]+(?!\S)", line):
        if found[0] in _OPPOSITES:
            yield with_text(found, _OPPOSITES[found[0]])
    for found in re.finditer(_NAME, line):
        name = found[0]
        yield with_text(found, name.replace("-", "_") if "-" in name else f"{name[:-2]}{name[-1]}{name[-2]}")


def _lines(content: str) -> list[tuple[str, str]]:
    """Each line that isn't blank, a comment or a heading, with its section."""
    found, section = [], ""
    rows = [row.rstrip() for row in content.splitlines() if row.strip() and not row.lstrip().startswith(_COMMENTS)]
    for row, following in pairwise([*rows, ""]):
        indent, next_indent = (len(each) - len(each.lstrip()) for each in (row, following))
        if next_indent <= indent:
            found.append((section if indent else "", row.strip()))
        section = section if indent else row
    return found


def _shape(line: str) -> str:
    return re.sub(r"\d+", "0", line)


def _by_shape(contents: Sequence[str]) -> Mapping[str, list[str]]:
    alike: dict[str, list[str]] = defaultdict(list)
    for line in dict.fromkeys(line for content in contents for _, line in _lines(content)):
        alike[_shape(line)].append(line)
    return alike
