"""The model services that agents can use, with the provider names and environment variables that NIKA uses."""

import os
import re
from dataclasses import dataclass, replace
from urllib.parse import urlsplit

from netdrill.core.agent_contract import AgentOptions, Endpoint, WireProtocol
from netdrill.core.errors import BadInput, unknown


@dataclass(frozen=True)
class Service:
    """A model service's default address, its environment variables, and the APIs that it speaks."""

    url: str
    url_variables: tuple[str, ...]
    key_variables: tuple[str, ...] = ()
    needs_key: bool = True
    openai_path: str | None = ""  # the path of its OpenAI-compatible API under its address; None if it has none
    anthropic_path: str | None = None


SERVICES = {
    "openai": Service("https://api.openai.com/v1", ("OPENAI_BASE_URL", "OPENAI_API_BASE"), ("OPENAI_API_KEY",)),
    "anthropic": Service(
        "https://api.anthropic.com",
        ("ANTHROPIC_BASE_URL",),
        ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"),
        openai_path=None,
        anthropic_path="",
    ),
    "deepseek": Service(
        "https://api.deepseek.com", ("DEEPSEEK_API_BASE",), ("DEEPSEEK_API_KEY",), anthropic_path="/anthropic"
    ),
    "gemini": Service(
        "https://generativelanguage.googleapis.com/v1beta",
        ("GEMINI_API_BASE",),
        ("GEMINI_API_KEY",),
        openai_path="/openai",
    ),
    "ollama": Service("http://localhost:11434", ("OLLAMA_API_URL",), (), False, "/v1", ""),
    "custom": Service("", ("CUSTOM_API_BASE",), ("CUSTOM_API_KEY",), False, anthropic_path=""),
}
SPEAKING_OPENAI = tuple(name for name, service in SERVICES.items() if service.openai_path is not None)
SPEAKING_ANTHROPIC = tuple(name for name, service in SERVICES.items() if service.anthropic_path is not None)


def address_of(provider: str) -> str:
    service = SERVICES[provider]
    variable = _first_set(service.url_variables) or service.url_variables[0]
    if not (url := os.environ.get(variable, "").strip() or service.url):
        raise BadInput(f"-p {provider} needs {variable}, the address of an OpenAI-compatible server")
    try:
        parts = urlsplit(url if "://" in url else f"http://{url}")
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return parts.geturl().rstrip("/")
    except ValueError:
        pass
    raise BadInput(f"{variable} should be an address such as http://localhost:8000/v1")


def is_set_up(provider: str) -> bool:
    """Whether the environment has a service's key or, if it needs no key, its address."""
    service = SERVICES[provider]
    return bool(_first_set(service.key_variables if service.needs_key else service.url_variables))


def endpoint(provider: str) -> Endpoint:
    """Return a service's address and key, to be passed on in the service's own environment variables."""
    if provider not in SERVICES:
        raise unknown("provider", provider, SERVICES)
    service = SERVICES[provider]
    variable = _first_set(service.key_variables)
    if service.needs_key and not variable:
        raise BadInput(f"{provider} needs {' or '.join(service.key_variables)}; set it in the environment or in .env")
    if not (key := os.environ.get(variable, "").strip()).isascii() or not key.isprintable():
        raise BadInput(f"{variable} has a character that no key has; copy it again")
    variables = (variable,) if variable else service.key_variables
    return Endpoint(address_of(provider), service.url_variables, variables, key or None, provider)


def as_openai(provider: str) -> Endpoint:
    """Return a service's OpenAI-compatible endpoint, in the environment variables that OpenAI's clients read."""
    own, theirs = endpoint(provider), SERVICES["openai"]
    url = own.url.removesuffix(path := SERVICES[provider].openai_path or "") + path
    return replace(own, url=url, url_variables=theirs.url_variables, key_variables=theirs.key_variables)


def as_anthropic(provider: str) -> Endpoint:
    """Return a service's Anthropic-compatible endpoint, in the environment variables that Anthropic's clients read.

    Services other than Anthropic take their key as a bearer token.
    """
    if provider == "anthropic":
        return endpoint(provider)
    own, theirs = endpoint(provider), SERVICES["anthropic"]
    url = own.url.removesuffix("/v1") + (SERVICES[provider].anthropic_path or "")
    return replace(own, url=url, url_variables=theirs.url_variables, key_variables=("ANTHROPIC_AUTH_TOKEN",))


def needs_responses(model: str, effort: str | None) -> bool:
    """Whether a model needs OpenAI's Responses API to call tools at this effort, as Chat Completions would refuse."""
    if re.match(r"(gpt-|o\d).*(-pro|codex)", model):
        return True
    version = gpt_version(model)
    return effort != "none" and version >= ((5, 4) if effort else (5, 6))


def require_sampling(provider: str, protocol: WireProtocol | None, options: AgentOptions) -> None:
    """Raise BadInput for a temperature or a seed that the service can't take. `protocol` is None if unknown."""
    model, temperature, effort = options.model or "", options.temperature, options.reasoning_effort
    if options.sampling_seed is not None:
        if provider in ("anthropic", "deepseek"):
            raise BadInput(f"{provider} takes no sampling seed; leave --sampling-seed out")
        if protocol in ("messages", "responses"):
            api = f"this agent uses the {protocol.title()} API with {model or 'its model'}"
            raise BadInput(f"{api}, which has no sampling seed; leave --sampling-seed out")
    if temperature is not None and provider == "deepseek" and protocol and effort != "none":
        remedy = "leave --temperature out" + ", or add -e none" * (protocol != "messages")
        raise BadInput(f"DeepSeek ignores the temperature while the model thinks; {remedy}")
    if temperature is None or temperature == 1:
        return
    if provider == "anthropic" and temperature > 1:
        raise BadInput("anthropic takes a temperature from 0 to 1")
    if provider == "anthropic" and protocol:
        raise BadInput("Claude Code has its model think, and Anthropic then takes no temperature; leave it out")
    version = gpt_version(model)
    reasons_by_default = not model or re.match(r"o\d", model) or version == (5, 0) or version >= (5, 5)
    if provider == "openai" and (protocol or model) and (effort != "none" if effort else reasons_by_default):
        remedy = "leave --temperature out, or add -e none if the model allows that"
        raise BadInput(f"OpenAI takes no temperature while {model or 'the model'} reasons; {remedy}")


def gpt_version(model: str) -> tuple[int, int]:
    """Return a GPT model's version, such as (5, 4) for gpt-5.4-mini, or (0, 0) for a model of another family."""
    found = re.match(r"gpt-(\d)(?:\.(\d+))?(?!\d)", model)
    return (int(found[1]), int(found[2] or 0)) if found else (0, 0)


def _first_set(variables: tuple[str, ...]) -> str:
    return next((name for name in variables if os.environ.get(name, "").strip()), "")
