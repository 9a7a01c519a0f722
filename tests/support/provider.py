"""A scripted model server on loopback, which refuses what the real services refuse.

The path chooses the protocol, and the model's name chooses the service (see `catalogue` and `refusals`).
"""

import contextlib
import json
import re
import threading
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

from netdrill.agents.llm.check import PURPOSE
from tests.support.catalogue import OLLAMA, Model
from tests.support.protocols import error, offered, protocol_of, reply
from tests.support.refusals import refusal

_ids = count()
LOST = "I can't see what the task was."  # what Ollama's model says once the start of the conversation is cut off


class Failure(NamedTuple):
    status: int
    message: str
    code: str | None = None
    headers: dict | None = None
    details: list | None = None


class Reacting(NamedTuple):
    """A step that depends on the request, for a script that several conversations share."""

    to: Callable


def says(text):
    return {"role": "assistant", "content": text}


def calls(tool, arguments, text=None):
    arguments = arguments if isinstance(arguments, str) else json.dumps(arguments)
    call = {"id": f"call{next(_ids)}", "type": "function", "function": {"name": tool, "arguments": arguments}}
    return {"role": "assistant", "content": text, "tool_calls": [call]}


def declines():
    """A reply that the service's safety filter has stopped."""
    return {"role": "assistant", "content": None, "refusal": True}


def fails(status, message="scripted failure", code=None, headers=None, details=None):
    """Without `headers`, it lets the client try again at once. `details` is for Gemini's error body."""
    return Failure(status, message, code, {"Retry-After": "0"} if headers is None else headers, details)


def paced(step, before):
    """Calls `before(n)` ahead of the reply's piece number n. It may wait.

    It may also raise ConnectionError to break the connection, or EOFError to end the body early, as a proxy might.
    """
    return step | {"before": before}


class Requests(list):
    """The requests for a reply. Each has its `path` and `authorization`, and `refused` or `truncated` if it was."""

    def __init__(self):
        self.checks = []

    @property
    def refused(self):
        return [request["refused"] for request in self if "refused" in request]


@contextlib.contextmanager
def provider(*script, ollama_context=4096, passes_checks=True):
    """Yields its address and the requests that it got. It repeats the script's last step for ever.

    A request that is refused or truncated takes no step. `ollama_context` is Ollama's OLLAMA_CONTEXT_LENGTH.
    With `passes_checks`, netdrill's check of a model takes no step either, and its requests are kept in `checks`.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.script, server.steps, server.requests = script, count(), Requests()
        server.ollama_context, server.loaded, server.passes_checks = ollama_context, {}, passes_checks
        server.made = server.requests.made = {}  # the models that were created in Ollama, with their contexts
        thread = threading.Thread(target=server.serve_forever, args=[0.02])
        thread.start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1", server.requests
        finally:
            server.shutdown()
            thread.join()


def _passing(request):
    """What a working model answers to netdrill's check."""
    text = json.dumps(request)
    if not (tools := set(offered(request)) - {"json_tool_call"}):
        return says(json.loads('"' + re.search(r'only this: (.*?\})"', text)[1] + '"'))
    return says("down") if "eth0 is down" in text else calls(*tools, {"port": "eth0"})


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        if self.path == "/api/ps":
            loaded = self.server.loaded.items()
            return self._json(200, {"models": [{"name": n, "model": n, "context_length": c} for n, c in loaded]})
        return self._json(404, error("chat", 404, f"Invalid URL (GET {self.path})"))

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        address = urlsplit(self.path)
        if address.path.endswith("count_tokens"):
            return self._json(200, {"input_tokens": 100})
        if address.path == "/api/show":
            return self._show(request.get("model") or request["name"])
        if address.path == "/api/create":
            self.server.made[request["model"]] = request["parameters"]["num_ctx"]
            return self._json(200, {"status": "success"})
        if not (protocol := protocol_of(address.path)):
            return self._json(404, error("chat", 404, f"Invalid URL (POST {address.path})"))
        if protocol == "gemini":
            name, _, verb = address.path.rpartition("/")[2].partition(":")
            request |= {"model": name, "stream": verb.startswith("stream")}
        keys = [self.headers[name] for name in ("Authorization", "X-Api-Key", "X-Goog-Api-Key")]
        key = next(filter(None, keys + parse_qs(address.query).get("key", [])), None)
        model, record = Model(request.get("model") or ""), request | {"authorization": key, "path": self.path}
        step = None
        if refused := refusal(protocol, model, request, key or "", self.headers["Anthropic-Beta"] or ""):
            step = Failure(*refused)
        elif model.service == "ollama":
            step = self._overflow(protocol, model, request)
        if step:
            record |= {"refused": step.message} if isinstance(step, Failure) else {"truncated": True}
        is_check = self.server.passes_checks and PURPOSE in json.dumps(request)
        step = step or (is_check and _passing(request))
        step = step or self.server.script[min(next(self.server.steps), len(self.server.script) - 1)]
        (self.server.requests.checks if is_check else self.server.requests).append(record)
        step = step.to(request) if isinstance(step, Reacting) else step
        step = step() if callable(step) else step  # which may wait for the test
        if isinstance(step, Failure):
            body = error(protocol, step.status, step.message, step.code, step.details)
            return self._json(step.status, body, step.headers)
        return self._send(200, *reply(protocol, model, request, step), before=step.get("before"))

    def do_DELETE(self):
        del self.server.made[json.loads(self.rfile.read(int(self.headers["Content-Length"])))["model"]]
        self._json(200, {})

    def _show(self, name):
        if Model(name).service != "ollama":
            return self._json(404, {"error": f"model '{name}' not found"})
        longest, capabilities = OLLAMA[name.partition(":")[0]]
        about = {"general.architecture": "llama", "llama.context_length": longest}
        return self._json(200, {"template": "{{ .Tools }}", "model_info": about, "capabilities": capabilities})

    def _overflow(self, protocol, model, request):
        """Ollama drops what doesn't fit, and says nothing. Only its own protocol can choose otherwise."""
        own = request if protocol == "ollama" else {}
        asked = (
            (own.get("options") or {}).get("num_ctx") or self.server.made.get(model.name) or self.server.ollama_context
        )
        context = min(asked, OLLAMA[model.name.partition(":")[0]][0])
        self.server.loaded[model.name if ":" in model.name else f"{model.name}:latest"] = context
        prompt = [request.get(field) for field in ("system", "instructions", "tools", "messages", "input")]
        if len(json.dumps(prompt)) // 4 <= context:
            return None
        return (
            Failure(400, "the input length exceeds the context length") if own.get("truncate") is False else says(LOST)
        )

    def _json(self, status, body, headers=None):
        self._send(status, "application/json", [json.dumps(body)], headers)

    def _send(self, status, kind, pieces, headers=None, before=None):
        with contextlib.suppress(ConnectionError):
            self.send_response(status)
            usual = {"Content-Type": kind, "Transfer-Encoding": "chunked", "Connection": "close"}
            for name, value in (usual | (headers or {})).items():
                self.send_header(name, value)
            self.end_headers()
            with contextlib.suppress(EOFError):
                for number, piece in enumerate(map(str.encode, pieces)):
                    if before:
                        before(number)
                    self.wfile.write(b"%x\r\n%b\r\n" % (len(piece), piece))
            self.wfile.write(b"0\r\n\r\n")

    def log_message(self, *_):
        pass
