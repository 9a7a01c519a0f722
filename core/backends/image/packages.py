"""Debian's index of packages, and working out which of them an image needs."""

import re
from collections import defaultdict, deque
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from netdrill.core.errors import BadInput

# Others depend on these only for their maintainer scripts or for an init system, and a node runs neither.
_NEVER_NEEDED = frozenset({
    "adduser", "cron", "debconf", "dpkg", "init-system-helpers", "logrotate", "passwd", "systemd", "systemd-sysusers",
    "sysuser-helper", "ucf",
})  # fmt: skip


@dataclass(frozen=True)
class Package:
    """One version of a Debian package."""

    name: str
    version: str
    depends: tuple[tuple[str, ...], ...]  # each dependency is a choice of names
    provides: tuple[str, ...]
    filename: str  # its path on a mirror
    size: int
    sha256: str

    @classmethod
    def parse(cls, stanza: str) -> Self:
        """Read a package's stanza in an index, or its control file."""
        field = defaultdict(str, re.findall(r"(?m)^([\w-]+): *(.*)", stanza))
        depends = tuple(filter(None, map(_names, f"{field['Pre-Depends']},{field['Depends']}".split(","))))
        source = field["Filename"], int(field["Size"] or 0), field["SHA256"]
        return cls(field["Package"], field["Version"], depends, _names(field["Provides"]), *source)

    def __str__(self) -> str:
        return f"{self.name} {self.version}"


class Index:
    """The packages of a Debian release. There are 70,000, so each is parsed only when it is asked for."""

    def __init__(self, text: str) -> None:
        self._stanzas = {stanza.partition("\n")[0].removeprefix("Package: "): stanza for stanza in text.split("\n\n")}

    def package(self, name: str) -> Package | None:
        """The package that has this name, or else the first that provides it."""
        if name in self._stanzas:
            return Package.parse(self._stanzas[name])
        mentioning = (Package.parse(stanza) for stanza in self._stanzas.values() if f" {name}" in stanza)
        return next((package for package in mentioning if name in package.provides), None)

    def require(self, *alternatives: str) -> Package:
        """The first of these packages that exists. Raises BadInput if none does."""
        if not (found := next(filter(None, map(self.package, alternatives)), None)):
            raise BadInput(f"the node image needs {' or '.join(alternatives)}, which isn't a package of Debian 13")
        return found

    def with_dependencies(self, names: Iterable[str], given: Iterable[Package] = ()) -> list[Package]:
        """The named packages, those `given` from elsewhere, and all that they depend on, sorted by name.

        A release has one version of each package, and these fit together, so versions aren't compared.
        """
        chosen, satisfied = list[Package](), set[str]()
        needs = deque[tuple[str, ...]]((name,) for name in names)
        choices = deque[tuple[str, ...]]()  # decided last, as something else often brings in one of the alternatives

        def choose(package: Package) -> None:
            chosen.append(package)
            satisfied.update((package.name, *package.provides))
            for need in (need for need in package.depends if _NEVER_NEEDED.isdisjoint(need)):
                (needs if len(need) == 1 and need[0] in self._stanzas else choices).append(need)

        for package in given:
            choose(package)
        while needs or choices:
            if satisfied.isdisjoint(need := (needs or choices).popleft()):
                choose(self.require(*need))
        return sorted(chosen, key=lambda package: package.name)


def _names(relations: str) -> tuple[str, ...]:
    """The package names in a field such as `libc6 (>= 2.38), python3:any | python3-minimal`."""
    return tuple(re.findall(r"(?:^|[,|])\s*([a-z0-9][a-z0-9.+-]*)", relations))
