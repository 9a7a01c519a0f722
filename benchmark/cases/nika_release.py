"""NIKA's release folders, which have a manifest and a case file for each split, and choosing cases by task id."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

import yaml

from netdrill.core.case import Case
from netdrill.core.errors import BadInput, unknown
from netdrill.core.system.text import read_user_file
from netdrill.core.system.yaml_nodes import Mistake, mapping, reading, text_of, within

RELEASES = Path("benchmark/releases")  # in a checkout of NIKA
MANIFEST = "RELEASE.yaml"

_SIZE_LIMIT = 1 << 20
_TRIAL = re.compile(r"__t\d+$")


@dataclass(frozen=True)
class Split:
    """One split of a release."""

    release: str
    version: str
    name: str
    path: Path  # of its case file
    case_count: int | None
    trials: int


def is_release(path: Path) -> bool:
    return (path / MANIFEST).is_file()


def folder_of(release: str) -> Path:
    """The folder of a release, given its path or its version."""
    for folder in (Path(release).expanduser(), RELEASES / release):
        if is_release(folder):
            return folder
    raise BadInput(
        f"there is no {MANIFEST} in {release} or {RELEASES / release}. netdrill doesn't ship NIKA's releases, so give "
        "the path of one, or run this in a checkout of NIKA"
    )


def read_split(folder: Path, name: str | None) -> Split:
    """One split of the release in a folder, by default the one that its manifest names. Its hash is checked."""
    with _manifest(folder) as document:
        top, splits = mapping(document, "the file"), _splits(document)
        name = (name or text_of(top.get("default_split_for_release"), "default_split_for_release") or "test").lower()
        if name not in splits:
            raise unknown("split", name, splits, str(folder))
        own = mapping(splits[name], "a split")
        file = folder / Path(text_of(own.get("cases_file"), "cases_file") or f"{name}.yaml").name
        expected = text_of(own.get("sha256"), "sha256").lower()
        if expected and file.is_file() and expected not in _hashes_of(file):
            raise Mistake(own["sha256"], f"{file.name} has another SHA-256, so it isn't the file that was released")
        defaults = mapping(top["defaults"], "`defaults`") if "defaults" in top else {}
        count, trials = text_of(own.get("case_count"), "case_count"), text_of(defaults.get("n_trials"), "n_trials")
        for text, keys in ((count, ("splits", name, "case_count")), (trials, ("defaults", "n_trials"))):
            if text and not re.fullmatch(r"[1-9]\d{0,5}", text):
                raise Mistake(within(document, *keys), f"{keys[-1]} should be a whole number above 0")
        release, version = (text_of(top.get(key), key)[:80] for key in ("id", "version"))
    return Split(release or "nika", version or folder.name, name, file, int(count) if count else None, int(trials or 1))


def split_names(folder: Path) -> list[str]:
    with _manifest(folder) as document:
        return list(_splits(document))


def _manifest(folder: Path) -> AbstractContextManager[yaml.Node]:
    path = folder / MANIFEST
    return reading(path, read_user_file(path, _SIZE_LIMIT, "a release's manifest"), "`splits:`")


def _splits(document: yaml.Node) -> Mapping[str, yaml.Node]:
    if "splits" not in (top := mapping(document, "the file")):
        raise Mistake(document, "there should be `splits:`")
    return mapping(top["splits"], "`splits`")


def _hashes_of(file: Path) -> list[str]:
    """A file's SHA-256, and the one that it had before Git gave it Windows' line endings."""
    content = file.read_bytes()
    return [hashlib.sha256(each).hexdigest() for each in (content, content.replace(b"\r\n", b"\n"))]


def with_task_ids(batch: Sequence[Case], ids: Sequence[str]) -> list[Case]:
    """The cases that have these task ids, or all of them if none is given. A trial's id stands for its case."""
    known = [case.nika_task.task_id for case in batch if case.nika_task]
    for name in (wanted := {_TRIAL.sub("", each) for each in ids}).difference(known):
        raise (
            unknown("task id", name, known, "these cases") if known else BadInput("only NIKA 0.2's cases have task ids")
        )
    return [case for case in batch if not ids or (case.nika_task and case.nika_task.task_id in wanted)]


def selects(ids: Sequence[str], case: Case, trial: int) -> bool:
    """Whether a list of task ids has a case, or that trial of it. An empty list selects everything."""
    task_id = case.nika_task.task_id if case.nika_task else ""
    return not ids or task_id in ids or f"{task_id}__t{trial:02}" in ids
