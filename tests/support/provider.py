"""A scripted model server on loopback."""

import contextlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import urlsplit

from tests.support.protocols import reply

_ids = count()


def says(text):
    return {"role": "assistant", "content": text}


def calls(tool, arguments, text=None):
    arguments = arguments if isinstance(arguments, str) else json.dumps(arguments)
    call = {"id": f"call{next(_ids)}", "type": "function", "function": {"name": tool, "arguments": arguments}}
    return {"role": "assistant", "content": text, "tool_calls": [call]}


def fails(status, message="scripted failure", code=None):
    return status, {"error": {"message": message, "type": "error", "code": code}}


@contextlib.contextmanager
def provider(*script):
    """Yields its address and the requests that it got. It repeats the script's last step for ever."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            path = urlsplit(self.path).path
            if path.endswith("count_tokens"):
                return self.answer(200, "application/json", '{"input_tokens": 100}')
            if path == "/api/show":  # Ollama's account of a model
                return self.answer(200, "application/json", '{"template": "{{ .Tools }}", "model_info": {}}')
            step = script[min(len(requests), len(script) - 1)]
            key = self.headers["Authorization"] or self.headers["X-Api-Key"]
            requests.append(request | {"authorization": key, "path": self.path})
            step = step() if callable(step) else step  # which may wait for the test
            complaint = path.endswith("completions") and _complaint(request)
            if failure := complaint or (isinstance(step, tuple) and step):
                return self.answer(failure[0], "application/json", json.dumps(failure[1]))
            return self.answer(200, *reply(path, request, step))

        def answer(self, status, kind, body):
            payload = body.encode()
            self.send_response(status)
            for name, value in {"Content-Type": kind, "Retry-After": "0"}.items():
                self.send_header(name, value)
            self.send_header("Content-Length", str(len(payload)))
            self.end_headers()
            with contextlib.suppress(ConnectionError):
                self.wfile.write(payload)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        thread = threading.Thread(target=server.serve_forever, args=[0.02])
        thread.start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1", requests
        finally:
            server.shutdown()
            thread.join()


def _complaint(request):
    """As strict as real services are about the conversation that they are sent."""
    asked = [call for message in request.get("messages", ()) for call in message.get("tool_calls") or ()]
    answered = [message["tool_call_id"] for message in request.get("messages", ()) if message["role"] == "tool"]
    if [call["id"] for call in asked] != answered or len(set(answered)) != len(answered):
        return fails(400, "every tool call needs exactly one answer")
    try:
        for call in asked:
            json.loads(call["function"]["arguments"])
    except ValueError:
        return fails(400, "tool arguments must be JSON")
    return None
