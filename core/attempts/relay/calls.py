"""A request to a model service, and the changes that the relay makes to every agent's requests."""

import json
from dataclasses import dataclass, replace
from typing import Any

from netdrill.core.agent_contract import AgentOptions, Prompt, WireProtocol

Json = dict[str, Any]

_PATH_ENDINGS: dict[str, WireProtocol] = {
    "/completions": "chat",
    "/responses": "responses",
    "/messages": "messages",
    "/api/chat": "ollama",
    "/api/generate": "ollama",
    ":generateContent": "gemini",
    ":streamGenerateContent": "gemini",
}
_SYSTEM_KEYS = ("system", "instructions", "systemInstruction", "system_instruction")
_CONVERSATION_KEYS = ("messages", "input", "contents", "prompt")
_MOST_VALUES = 1_000_000  # parsing more would hold up the process's other attempts for seconds


def protocol_at(path: str) -> WireProtocol | None:
    return next((protocol for ending, protocol in _PATH_ENDINGS.items() if path.rstrip("/").endswith(ending)), None)


def _text_in(message: object) -> str:
    """The text of a message, which may be a string, a list of parts, or an object with either as its content."""
    content = message.get("content") or message.get("parts") if isinstance(message, dict) else message
    parts = content if isinstance(content, list) else [content]
    texts = (part.get("text") if isinstance(part, dict) else part for part in parts)
    return "\n\n".join(text for text in texts if isinstance(text, str)).encode(errors="replace").decode()


class Refused(Exception):
    """Raised to have the relay itself answer a request with an error."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


@dataclass
class ModelCall:
    """A request for a model's reply."""

    path: str
    protocol: WireProtocol
    body: Json

    @classmethod
    def parse(cls, path: str, content: bytes) -> "ModelCall | None":
        """Parse a request for a model's reply. Return None for any other request, such as one for an embedding."""
        if not (protocol := protocol_at(path)):
            return None
        if sum(map(content.count, (b",", b"[", b"{"))) > _MOST_VALUES:
            raise Refused(413, f"a request may have {_MOST_VALUES:,} commas and opening brackets")
        try:
            body = json.loads(content)
        except (ValueError, RecursionError):
            body = None
        if not isinstance(body, dict):
            raise Refused(400, "a request for a model's reply should be a JSON object, without compression")
        return cls(path, protocol, body)

    @property
    def model(self) -> str:
        return str(self.body.get("model") or self.path.rpartition("/")[2].rpartition(":")[0])

    @property
    def is_streamed(self) -> bool:
        if self.protocol == "gemini":
            return self.path.endswith(":streamGenerateContent")
        return bool(self.body.get("stream", self.protocol == "ollama"))

    @property
    def prompts(self) -> list[Prompt]:
        """The texts of its system and user messages, in any of the protocols. Tools' results are left out."""
        body = self.body
        found = [Prompt("system", _text_in(body.get(key))) for key in _SYSTEM_KEYS]
        turns: object = next((body[key] for key in _CONVERSATION_KEYS if key in body), [])
        for turn in turns if isinstance(turns, list) else [{"role": "user", "content": turns}]:
            if isinstance(turn, dict) and turn.get("role") in ("system", "developer", "user"):
                found.append(Prompt("user" if turn["role"] == "user" else "system", _text_in(turn)))
        return [prompt for prompt in found if prompt.text]

    def streamed(self) -> "ModelCall":
        """A copy of this request that asks for a streamed reply."""
        if self.protocol == "gemini":
            return replace(self, path=self.path.replace(":generateContent", ":streamGenerateContent"))
        counts = {"stream_options": {"include_usage": True}} if self.protocol == "chat" else {}
        return replace(self, body=self.body | {"stream": True} | counts)

    def section(self, name: str) -> Json:
        """Return the object under a key of the body, after adding an empty one if there is none."""
        if not isinstance(self.body.get(name), dict):
            self.body[name] = {}
        section: Json = self.body[name]
        return section

    def set_sampling(self, options: AgentOptions, provider: str) -> None:
        """Replace the agent's temperature and seed with the run's, so that what is recorded is what was sent."""
        given = {"temperature": options.temperature, "seed": options.sampling_seed}
        if not (given := {name: value for name, value in given.items() if value is not None}):
            return
        if "seed" in given and self.protocol in ("responses", "messages"):
            raise Refused(400, f"the run has a sampling seed, and a request to {self.path} can't carry one")
        if provider == "deepseek" and ("seed" in given or self._thinks_on_deepseek):
            raise Refused(400, "DeepSeek would ignore the run's sampling seed, or its temperature while it thinks")
        if self.protocol == "gemini":
            self.section("generation_config" if "generation_config" in self.body else "generationConfig").update(given)
        else:
            (self.section("options") if self.protocol == "ollama" else self.body).update(given)

    @property
    def _thinks_on_deepseek(self) -> bool:
        match self.body:
            case {"thinking": {"type": "disabled"}} | {"reasoning": {"effort": "none"}}:
                return False
        return True

    def ask_for_usage(self) -> bool:
        """Ask for token counts, which a Chat Completions stream has only on request.

        Return True if the agent hadn't asked for them itself.
        """
        if (
            self.protocol != "chat"
            or not self.body.get("stream")
            or self.section("stream_options").get("include_usage")
        ):
            return False
        self.section("stream_options")["include_usage"] = True
        return True
