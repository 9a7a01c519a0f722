"""A user's own agent: any command, or a Python function or class."""

import os
import re
import shlex
import shutil
import sys
from dataclasses import replace
from pathlib import Path

from netdrill.agents import briefing, services, software
from netdrill.agents.software import Python
from netdrill.core.agent_contract import AgentOptions, Assignment, Endpoint, Program
from netdrill.core.errors import BadInput
from netdrill.core.settings import setting

_FIRST_WORD = re.compile(r"\s*(?:\w+=\S*\s+)*([\w./~+-]+)(?:\s|$)")
_SCRIPT = re.compile(r"\s*(?:\S*/)?(?:python[\d.]*|(?:ba|da|z)?sh|node|ruby|perl) +([\w./~][\w./+-]*)(?:\s|$)")
_QUOTED_OR_AT_HOME = re.compile(r"""'[^']*'|"(?:\\.|[^"\\])*"|\\.|(?<!\S)(~/[\w./+-]+)""")
_SHELL_WORDS = (
    "cd",
    "exec",
    "exit",
    "export",
    "eval",
    "set",
    ".",
    "if",
    "for",
    "while",
    "until",
    "case",
    "trap",
    "ulimit",
)


class _UserAgent:
    def __init__(self, target: str, options: AgentOptions) -> None:
        self._target = target
        self._options = options
        self._program = Program(())
        providers = {endpoint.provider for endpoint in _endpoints(options.provider)}
        if not providers and (options.temperature, options.sampling_seed) != (None, None):
            raise BadInput(
                "--temperature and --sampling-seed are added to an agent's requests by the relay, and no model service "
                "is set up; set a key such as OPENAI_API_KEY, or give -p"
            )
        if len(providers) == 1:  # with several, the relay refuses a request that can't carry the settings
            services.require_sampling(providers.pop(), None, options)

    def program(self, assignment: Assignment) -> Program:
        told = {"NETDRILL_INSTRUCTIONS": briefing.role(self._options, assignment, in_phases=False)}
        environment = {**self._program.environment, **told}
        return replace(self._program, environment=environment, endpoints=_endpoints(self._options.provider))


class Command(_UserAgent):
    """An agent given as `cmd:COMMAND`, which is run by `sh -c`."""

    async def prepare(self) -> None:
        words = _words(self._target)
        if (first := _FIRST_WORD.match(self._target)) and first[1] not in _SHELL_WORDS:
            _require_runnable(os.path.expanduser(first[1]))
        if (script := _SCRIPT.match(self._target)) and not os.path.exists(os.path.expanduser(script[1])):
            raise BadInput(f"there is no file {script[1]} for the agent's command")
        programs = [Path(where) for word in words if "/" not in word and (where := shutil.which(word))]
        files = [path for word in words if os.path.isfile(path := Path(os.path.expanduser(word)))]
        interpreters = [found for path in (*programs, *files) if (found := software.interpreter_of(path))]
        named = [path for path in (*programs, *files, *interpreters) if re.fullmatch(r"python[\d.]*", path.name)]
        pythons = [
            await Python.ask(str(path)) for path in dict.fromkeys(named or filter(None, [shutil.which("python3")]))
        ]
        modules = {name.partition(".")[0] for flag, name in zip(words, words[1:], strict=False) if flag == "-m"}  # noqa: RUF007
        own = {
            found
            for file in (*files, *software.modules_beside(Path.cwd(), modules))
            for found in software.with_companions(file)
        }
        installed = [part for path in (*programs, *interpreters) for part in software.installation_of(path)]
        self._program = Program(
            ("/bin/sh", "-c", _QUOTED_OR_AT_HOME.sub(_expand_home, self._target)),
            environment=pythons[0].environment if pythons else {},
            installed=(*installed, *(part for python in pythons for part in python.installed)),
            own=(*own, *(part for python in pythons for part in python.own)),
        )


class PythonCode(_UserAgent):
    """An agent given as a Python function or class: `FILE.py:NAME`, or an entry point's `module:name`."""

    async def prepare(self) -> None:
        where, _, name = self._target.rpartition(":")
        if not where or not all(part.isidentifier() for part in name.split(".")):
            raise BadInput(f"name the function or class too, as in -a {where or name}:diagnose")
        if where.endswith(".py"):
            if not (file := Path(os.path.abspath(os.path.expanduser(where)))).is_file():
                raise BadInput(f"there is no file {file}")
            python, own, where = await Python.ask(_users_python(file)), software.with_companions(file), str(file)
        else:
            python, own = await Python.ask(sys.executable, where.partition(".")[0]), set()
        self._program = Program(
            python.guest("custom", where, name),
            trial=python.guest("custom", where, name, "--load"),
            environment=python.environment,
            installed=(*python.installed, software.GUEST),
            own=(*own, *python.own),
        )


def _endpoints(provider: str | None) -> tuple[Endpoint, ...]:
    """Return the chosen service's endpoints, or else those of every service that is set up.

    A chosen service that speaks OpenAI's API is also offered under OpenAI's variables.
    """
    if not provider:
        return tuple(services.endpoint(name) for name in services.SERVICES if services.is_set_up(name))
    own = services.endpoint(provider)
    return (own, services.as_openai(provider)) if provider in services.SPEAKING_OPENAI[1:] else (own,)


def _words(command: str) -> list[str]:
    lexer = shlex.shlex(command, posix=True, punctuation_chars=True)
    lexer.whitespace_split = True
    try:
        words = list(lexer)
    except ValueError as error:
        raise BadInput(f"the agent's command can't be read: {str(error).lower()}") from None
    if not words:
        raise BadInput("give the command after `cmd:`, as in -a 'cmd:./my-agent'")
    return words


def _expand_home(found: re.Match[str]) -> str:
    """Expand `~/` in an existing path, because the sandbox has a different home folder."""
    return shlex.quote(path) if found[1] and os.path.exists(path := os.path.expanduser(found[1])) else found[0]


def _require_runnable(program: str) -> None:
    if not shutil.which(program):
        why = "isn't executable; run `chmod +x` on it" if "/" in program else f"isn't on the PATH; say ./{program}"
        raise BadInput(f"{program} {why}" if os.path.isfile(program) else f"there is no program {program}")


def _users_python(file: Path) -> str:
    if chosen := setting("AGENT_PYTHON"):
        return os.path.expanduser(chosen)
    homes = (os.environ.get("VIRTUAL_ENV"), file.with_name(".venv"), os.environ.get("CONDA_PREFIX"))
    return next((str(path) for home in homes if home and (path := Path(home, "bin/python")).exists()), sys.executable)
