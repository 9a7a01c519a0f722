"""A library of skills: folders that each hold a SKILL.md, whose front matter has a name and a description."""

import hashlib
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import yaml

from netdrill.core import registry
from netdrill.core.errors import BadInput
from netdrill.core.store.records import SkillsMark
from netdrill.core.system.text import decode

BUILT_IN = "netdrill"
MAIN = "SKILL.md"

_HOMES = (".", "skills", ".claude/skills", ".agents/skills")
_FRONT_MATTER = re.compile(r"\s*---[ \t]*(\n.*?)\n---[ \t]*(?:\n|\Z)", re.DOTALL)
_LARGEST = 1 << 20


@dataclass(frozen=True)
class Skill:
    description: str
    files: Mapping[str, str]  # the text of each file, by its path in the skill's folder


@dataclass(frozen=True)
class Library:
    source: str
    skills: Mapping[str, Skill]

    @property
    def index(self) -> str:
        return "\n".join(f"- {name}: {skill.description}" for name, skill in self.skills.items())

    @property
    def mark(self) -> SkillsMark:
        return SkillsMark(self.source, hashlib.sha256(repr(self.skills).encode()).hexdigest()[:12], tuple(self.skills))


def load_library(source: str) -> Library:
    """Load a library of skills. `source` is an installed library's name, or a folder."""
    installed = source in registry.names("skill")
    folder = Path(registry.load("skill", source).__file__).parent if installed else Path(source).expanduser()
    if not folder.is_dir():
        raise BadInput(f"there is no folder of skills {folder}")
    skills: dict[str, Skill] = {}
    try:
        found = next(filter(None, (sorted((folder / home).glob(f"*/{MAIN}")) for home in _HOMES)), [])
        for path in found or folder.glob(MAIN):
            name, skill = _read(path)
            if skills.setdefault(name, skill) is not skill:
                raise BadInput(f"{path}: another skill is called {name!r} too; rename one")
    except OSError as error:
        raise BadInput(f"can't read {error.filename}: {error.strerror}") from None
    if not skills:
        raise BadInput(f"{folder} has no skills; each is a folder with a {MAIN} in it")
    return Library(source if installed else os.path.abspath(folder), skills)


def _read(path: Path) -> tuple[str, Skill]:
    text = decode(path.read_bytes())
    found = _FRONT_MATTER.match(text)
    try:
        head = yaml.load(found[1], yaml.BaseLoader) if found else None
    except yaml.YAMLError as error:
        cause = " ".join(str(error).split())
        raise BadInput(f"{path}: its front matter isn't YAML; a value with `: ` in it needs quotes. {cause}") from None
    if not (found and isinstance(head, dict) and isinstance(description := head.get("description"), str)):
        raise BadInput(f"{path} should begin with a `name:` and a `description:`, between two lines of `---`")
    others = {
        file.relative_to(path.parent).as_posix(): decode(file.read_bytes())
        for file in sorted(path.parent.rglob("*"))
        if file.suffix in (".md", ".txt") and file.is_file() and file.stat().st_size <= _LARGEST
    }
    name = " ".join(str(head.get("name") or path.absolute().parent.name).split())
    return name, Skill(" ".join(description.split()), others | {MAIN: text[found.end() :].strip()})
