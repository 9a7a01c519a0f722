"""Fire drills on real network stacks.

The names here are the public API, and docs/reference/api.md describes them. Each is imported on first use, so
that the command line starts quickly.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from netdrill.benchmark.simulator.simulator import AsyncSimulator as AsyncSimulator
    from netdrill.core.errors import BadInput as BadInput
    from netdrill.core.case import Case as Case
    from netdrill.core.errors import NetdrillError as NetdrillError
    from netdrill.core.case import Problem as Problem
    from netdrill.benchmark.simulator.models import ResetResult as ResetResult
    from netdrill.core.lifecycle.run import Result
    from netdrill.benchmark.simulator.blocking import Simulator as Simulator
    from netdrill.benchmark.simulator.models import SimulatorConfig as SimulatorConfig
    from netdrill.benchmark.simulator.models import StepResult as StepResult
    from netdrill.benchmark.simulator.models import SubmitDiagnosisAction as SubmitDiagnosisAction
    from netdrill.benchmark.simulator.models import ToolAction as ToolAction
    from netdrill.core.attempts.agent_loader import load_agent
    from netdrill.core.lifecycle.run import run_case

_HOMES = {
    "AsyncSimulator": "benchmark.simulator.simulator",
    "BadInput": "core.errors",
    "Case": "core.case",
    "NetdrillError": "core.errors",
    "Problem": "core.case",
    "ResetResult": "benchmark.simulator.models",
    "Result": "core.lifecycle.run",
    "Simulator": "benchmark.simulator.blocking",
    "SimulatorConfig": "benchmark.simulator.models",
    "StepResult": "benchmark.simulator.models",
    "SubmitDiagnosisAction": "benchmark.simulator.models",
    "ToolAction": "benchmark.simulator.models",
    "load_agent": "core.attempts.agent_loader",
    "run_case": "core.lifecycle.run",
}
__all__ = ['AsyncSimulator', 'BadInput', 'Case', 'NetdrillError', 'Problem', 'ResetResult', 'Result', 'Simulator', 'SimulatorConfig', 'StepResult', 'SubmitDiagnosisAction', 'ToolAction', 'load_agent', 'run_case']


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'netdrill' has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module(f"netdrill.{_HOMES[name]}"), name)
