"""Pointing every model service at the scripted server, and a model for each protocol."""

import contextlib

import pytest

from tests.support.provider import provider

KEY = "placeholder-key-for-tests"
MODELS = {  # the model, the provider, and the end of the path at which it must be asked
    "openai-chat": ("gpt-5.4-mini", None, "/v1/chat/completions"),
    "openai-responses": ("gpt-6-sol", None, "/v1/responses"),
    "anthropic": ("claude-opus-5-5", None, "/v1/messages"),
    "gemini": ("gemini-3.5-flash", "gemini", ":streamGenerateContent"),
    "gemini-compatible": ("gemini-3.5-flash", "custom", "/v1/chat/completions"),
    "deepseek": ("deepseek-v4-pro", "deepseek", "/chat/completions"),
    "ollama": ("qwen3", "ollama", "/api/chat"),
}


def choice(protocol):
    model, service, _ = MODELS[protocol]
    return {"model": model, "provider": service}


def were_in(protocol, requests):
    return all(request["path"].partition("?")[0].endswith(MODELS[protocol][2]) for request in requests)


@contextlib.contextmanager
def services(*script, **options):
    """Yields the requests that the scripted server gets."""
    with provider(*script, **options) as (url, requests), pytest.MonkeyPatch.context() as patch:
        paths = {"OPENAI_BASE_URL": "/v1", "CUSTOM_API_BASE": "/v1", "GEMINI_API_BASE": "/v1beta"}
        for name, path in (paths | {"ANTHROPIC_BASE_URL": "", "DEEPSEEK_API_BASE": "", "OLLAMA_API_URL": ""}).items():
            patch.setenv(name, url.removesuffix("/v1") + path)
        for service in ("OPENAI", "ANTHROPIC", "GEMINI", "DEEPSEEK", "CUSTOM"):
            patch.setenv(f"{service}_API_KEY", KEY)
        yield requests
