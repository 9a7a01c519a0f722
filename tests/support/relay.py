"""For tests of agents that reach the scripted server through the relay."""

import asyncio

from netdrill.core.attempts.controls import AttemptControl
from netdrill.core.attempts.relay.replies import Reply
from netdrill.core.attempts.relay.server import Relay
from netdrill.core.store import events

MODELS = {
    "chat": "gpt-4.1",
    "responses": "gpt-4.1",
    "messages": "claude-sonnet-4-6",
    "gemini": "gemini-3.5-flash",
    "ollama": "llama3.2",
}
# The start of an agent's source. `send` returns the open response to a request in a protocol, and `ask` its body.
ASKING = f"""
import http.client, json, os, time, urllib.request

def send(protocol, text="Hi.", model=None, stream=False, headers={{}}, timeout=None, **more):
    model, said = model or {MODELS}[protocol], [{{"role": "user", "content": text}}]
    service = {{"messages": "ANTHROPIC", "gemini": "GEMINI", "ollama": "OLLAMA"}}.get(protocol, "OPENAI")
    service = service if "ANTHROPIC_BASE_URL" in os.environ or protocol == "ollama" else "OPENAI"
    base = next(filter(None, (os.environ.get(service + end) for end in ("_BASE_URL", "_API_BASE", "_API_URL"))))
    verb = "streamGenerateContent?alt=sse" if stream else "generateContent"
    path, body = {{
        "chat": ("/chat/completions", {{"messages": said}}),
        "responses": ("/responses", {{"input": said}}),
        "messages": ("/v1/messages", {{"messages": said, "max_tokens": 999}}),
        "gemini": (f"/models/{{model}}:{{verb}}", {{"contents": [{{"role": "user", "parts": [{{"text": text}}]}}]}}),
        "ollama": ("/api/chat", {{"messages": said, "stream": stream}}),
    }}[protocol]
    if protocol != "gemini":
        body |= {{"model": model}} | ({{"stream": True}} if stream else {{}})
    headers = {{"Authorization": "Bearer " + os.environ.get(service + "_API_KEY", "")}} | headers
    request = urllib.request.Request((base + path).replace("/v1/v1", "/v1"), json.dumps(body | more).encode(), headers)
    return urllib.request.urlopen(request, timeout=timeout)

def ask(*arguments, **more):
    return send(*arguments, **more).read().decode()
"""


def time_from(monkeypatch, started):
    """Start an attempt's time limit only when the event `started` is set, since a busy machine is slow to get there."""
    follow = AttemptControl.follow

    async def later(*arguments):
        await started.wait()
        return await follow(*arguments)

    monkeypatch.setattr(AttemptControl, "follow", later)


def time_from_first_request(monkeypatch):
    asked, answer = asyncio.Event(), Relay.__call__

    async def noting(*arguments):
        asked.set()
        await answer(*arguments)

    monkeypatch.setattr(Relay, "__call__", noting)
    time_from(monkeypatch, asked)


def time_from_first_words(monkeypatch):
    heard, read = asyncio.Event(), Reply.read

    def noting(reply, text):
        events = read(reply, text)
        if len(reply.said) > 10:
            heard.set()
        return events

    monkeypatch.setattr(Reply, "read", noting)
    time_from(monkeypatch, heard)


def told(result, kind=events.Reasoned):
    return [event for event in result.session.folder.transcript(result.attempt.attempt) if isinstance(event, kind)]
