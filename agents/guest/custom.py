"""Loads a user's Python function or class, calls it, and submits its answer."""

from __future__ import annotations

import asyncio
import difflib
import functools
import importlib
import importlib.util
import inspect
import os
import sys
import traceback
from collections.abc import Callable, Mapping
from typing import Any

from . import nika
from .gateway import Gateway, ToolError

_ANSWER = ("is_anomaly", "faulty_devices", "root_cause_name", "findings", "diagnosis_text", "proposed_fix")
_NIKA_CONSTRUCTOR_ARGUMENTS = ("session_id", "model", "max_steps", "stream_output")


def main(where: str, name: str, only_load: str = "") -> None:
    del sys.argv[1:]
    nika.install()
    try:
        gateway, agent = Gateway(), _load(where, name)
    except ModuleNotFoundError as error:
        traceback.print_exc()
        sys.exit(f"{error} in {sys.executable}; install it there, or set NETDRILL_AGENT_PYTHON")
    offered = _offered(gateway)
    if not callable(agent) or (inspect.isclass(agent) and not hasattr(agent, "run")):
        sys.exit(f"{name} should be a function, or a class with a method `run`")
    if only_load:
        _bound(agent, offered, takes_task=not inspect.isclass(agent))
        return
    work = _bound(agent, offered, takes_task=False)().run if inspect.isclass(agent) else agent
    answer = _bound(work, offered, takes_task=True)()
    _submit_answer(gateway, asyncio.run(answer) if inspect.iscoroutine(answer) else answer)


def _offered(gateway: Gateway) -> dict[str, object]:
    return {
        **dict.fromkeys(("task", "task_description"), os.environ.get("NETDRILL_TASK", "")),
        "instructions": os.environ["NETDRILL_INSTRUCTIONS"],
        "gateway": gateway,
        "url": gateway.url,
        "token": gateway.token,
        "session_id": os.environ["NETDRILL_SESSION_ID"],
        "model": os.environ.get("NETDRILL_MODEL"),
        "provider": os.environ.get("NETDRILL_LLM_PROVIDER"),
        "reasoning_effort": os.environ.get("NETDRILL_REASONING_EFFORT"),
        "temperature": float(text) if (text := os.environ.get("NETDRILL_TEMPERATURE")) else None,
        "sampling_seed": int(text) if (text := os.environ.get("NETDRILL_SAMPLING_SEED")) else None,
        "max_steps": int(os.environ["NETDRILL_MAX_STEPS"]),
        "repair": "NETDRILL_REPAIR" in os.environ,
        "stream_output": False,
    }


def _load(where: str, name: str) -> Any:
    if where.endswith(".py"):
        sys.path.insert(0, os.path.dirname(os.path.realpath(where)))
        stem = os.path.basename(where)[:-3]
        spec = importlib.util.spec_from_file_location("_agent" if stem in sys.modules else stem, where)
        assert spec
        assert spec.loader
        module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
    else:
        module = importlib.import_module(where)
    try:
        return functools.reduce(getattr, name.split("."), module)
    except AttributeError:
        close = difflib.get_close_matches(name, vars(module), 1)
        sys.exit(f"there is no {name!r} in {where}" + (f"; did you mean {close[0]!r}?" if close else ""))


def _bound(function: Callable[..., Any], offered: Mapping[str, object], takes_task: bool) -> Callable[[], Any]:
    """Bind a function's parameters to the offered values by name. A first parameter with another name gets the task."""
    first: list[object] = []
    named: dict[str, object] = {}
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        name, is_needed = parameter.name, parameter.default is parameter.empty
        if parameter.kind is parameter.VAR_KEYWORD:
            named.update({} if takes_task else {each: offered[each] for each in _NIKA_CONSTRUCTOR_ARGUMENTS})
        elif parameter.kind is parameter.VAR_POSITIONAL:
            first += [offered["task"]] * (takes_task and place == 0)
        elif name in offered:
            if offered[name] is not None or is_needed:
                named[name] = offered[name]
        elif takes_task and place == 0:
            first.append(offered["task"])
        elif is_needed:
            sys.exit(f"{function.__name__} asks for {name!r}; it can be given {', '.join(offered)}")
    return functools.partial(function, *first, **named)


def _arguments_of(gateway: Gateway, answer: Mapping[str, Any]) -> dict[str, object]:
    """The arguments of `submit` for an answer. In a case of NIKA 0.2, the answer's report is frozen first."""
    if any(tool["name"] == "freeze_diagnosis" for tool in gateway.tools()):
        gateway.call("freeze_diagnosis", diagnosis_report=answer.get("diagnosis_report", ""))
        return {key: answer[key] for key in ("is_anomaly", "root_causes") if key in answer}
    return {"faulty_devices": [], "root_cause_name": []} | {key: answer[key] for key in _ANSWER if key in answer}


def _submit_answer(gateway: Gateway, answer: object) -> None:
    """Submit the value that the agent returned, unless it has submitted already.

    A value that isn't a dict with `is_anomaly` is printed, and a diagnosis block in that output counts as a submission.
    """
    if answer is None or gateway.request("/status")["submitted"]:
        return
    if isinstance(answer, Mapping) and "is_anomaly" in answer:
        try:
            result = gateway.call("submit", **_arguments_of(gateway, answer))
        except ToolError as error:
            result = str(error)
        if not gateway.request("/status")["submitted"]:
            sys.exit(f"its answer was refused: {result}")
    else:
        print(*answer.values() if isinstance(answer, Mapping) else [answer], sep="\n")
        print(f"It returned a {type(answer).__name__}; an answer is a dict with `is_anomaly`, or a diagnosis block.")
