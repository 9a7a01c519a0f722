"""The list of causes that an agent may answer with. It never depends on which fault is injected."""

import contextlib
import inspect
import os
from collections.abc import Iterable
from types import ModuleType

from netdrill.core import registry, settings
from netdrill.core.case import Case
from netdrill.core.errors import BadInput
from netdrill.core.fault import Fault, as_fault, load_fault
from netdrill.core.store.records import SessionRecord


def causes_offered(record: SessionRecord) -> dict[str, str]:
    """The definition of each cause that a session offers, by its id. A case with a rubric asks for no cause by id."""
    faults = map(load_fault, record.listed_causes or registry.names("fault"))
    installed = {fault.id: fault.definition() for fault in faults}
    return dict(sorted({**({} if record.rubric else record.extra_causes), **installed}.items()))


def files_named_by(cases: Iterable[Case]) -> tuple[str, ...]:
    """The Python files that these cases take their labs and faults from."""
    names = (name for case in cases for name in (case.scenario, *(problem.name for problem in case.problems)))
    return tuple(dict.fromkeys(filter(None, map(registry.file_in, names))))


def extra_causes(case: Case) -> dict[str, str]:
    """The causes from a user's own fault files that are offered with a case, whether or not it injects them."""
    always = filter(None, (settings.setting("FAULT_FILES") or "").split(os.pathsep))
    modules = map(registry.load_file, (*always, *case.fault_files, *files_named_by([case])))
    return {name: definition for module in modules for name, definition in _causes_in(module).items()}


def causes_beside(fault: Fault) -> dict[str, str]:
    """The causes to offer for a fault that isn't installed: itself and every other fault in its file."""
    if fault.id in registry.names("fault"):
        return {}
    return _causes_in(inspect.getmodule(type(fault))) | {fault.id: fault.definition()}


def _causes_in(module: ModuleType | None) -> dict[str, str]:
    causes = {}
    for name, value in vars(module).items() if module else ():
        with contextlib.suppress(BadInput):  # the value is a base class, or not a fault at all
            fault = as_fault(name, value)
            causes[fault.id] = fault.definition()
    return {name: definition for name, definition in causes.items() if name not in registry.names("fault")}
