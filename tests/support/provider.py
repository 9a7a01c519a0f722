"""A scripted OpenAI-compatible server on loopback."""

import contextlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count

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
            step = script[min(len(requests), len(script) - 1)]
            requests.append(request | {"authorization": self.headers["Authorization"]})
            step = step() if callable(step) else step  # which may wait for the test
            status, body = _complaint(request) or (step if isinstance(step, tuple) else _completion(request, step))
            payload = json.dumps(body).encode()
            self.send_response(status)
            for name, value in {"Content-Type": "application/json", "Retry-After": "0"}.items():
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


def _completion(request, message):
    choice = {"index": 0, "message": message, "finish_reason": "tool_calls" if "tool_calls" in message else "stop"}
    usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}
    head = {"id": "x", "object": "chat.completion", "created": 1, "model": request["model"]}
    return 200, head | {"choices": [choice], "usage": usage}


def _complaint(request):
    """As strict as real services are about the conversation that they are sent."""
    asked = [call for message in request["messages"] for call in message.get("tool_calls") or ()]
    answered = [message["tool_call_id"] for message in request["messages"] if message["role"] == "tool"]
    if [call["id"] for call in asked] != answered or len(set(answered)) != len(answered):
        return fails(400, "every tool call needs exactly one answer")
    try:
        for call in asked:
            json.loads(call["function"]["arguments"])
    except ValueError:
        return fails(400, "tool arguments must be JSON")
    return None
