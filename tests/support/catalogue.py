"""The models that the scripted server knows, and which service each belongs to.

A name that belongs to no service, such as `my-model`, is served as llama.cpp or vLLM would serve it: with no key,
and with only the rules of its protocol.
"""

import json
import re
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path

TODAY = "2026-12-29"  # fixed, so that no test starts to fail when another model is retired
OLLAMA = {  # the models that have been pulled: their context lengths and capabilities
    "qwen3": (40_960, ["completion", "tools", "thinking"]),
    "gpt-oss": (131_072, ["completion", "tools", "thinking"]),
    "llama3.2": (131_072, ["completion", "tools"]),
    "gemma3": (131_072, ["completion"]),
    "smollm2": (8192, ["completion", "tools"]),
}
_UNLISTED = ("gpt-6.3-astra",)  # the default of the pinned Codex, which is newer than LiteLLM's table
_SERVICES = {"openai": r"gpt-|o\d", "anthropic": "claude-", "gemini": "gemini-", "deepseek": "deepseek-"}


@dataclass(frozen=True)
class Model:
    name: str

    @property
    def service(self):
        if self.name.partition(":")[0] in OLLAMA:
            return "ollama"
        return next((service for service, start in _SERVICES.items() if re.match(start, self.name)), "local")

    @property
    def facts(self):
        return _table().get(f"gemini/{self.name}" if self.service == "gemini" else self.name, {})

    @property
    def exists(self):
        if self.service not in _SERVICES or self.name in _UNLISTED:
            return True
        return bool(self.facts) and self.facts.get("deprecation_date", "9999") > TODAY

    @property
    def version(self):
        """Such as (5, 4) for gpt-5.4-mini, and (5, 5) for claude-opus-5-5."""
        found = re.search(r"(\d+)(?:[.-](\d)(?!\d))?", self.name)
        return (int(found[1]), int(found[2] or 0)) if found else (0, 0)

    @property
    def dated(self):
        """The id in a reply. It is the real snapshot where there is one, and otherwise one that no price table has."""
        if re.search(r"-20\d\d-?\d\d-?\d\d$", self.name):
            return self.name
        snapshots = (name for name in _table() if re.fullmatch(rf"{re.escape(self.name)}-20[\d-]{{6,8}}", name))
        return max(snapshots, default=self.name + ("-20260901" if self.service == "anthropic" else "-2026-09-01"))


def dated(name):
    return Model(name).dated


@cache
def _table():
    """LiteLLM's table of models, read without the seconds that importing LiteLLM takes."""
    return json.loads(
        Path(find_spec("litellm").origin).with_name("model_prices_and_context_window_backup.json").read_text()
    )
