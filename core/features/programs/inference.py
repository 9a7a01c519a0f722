"""A simulated inference server, with no model. Its arguments are its stage, prefill or decode, and the port.

A decode server takes OpenAI's requests. It has the prefill Service read each prompt, and then writes the reply.
"""

import json
import socket
import sys
import time
import urllib.request
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any

MODEL = "simulated"
PREFILL = "http://prefill.llm-d.svc.cluster.local./prefill"
SECONDS_PER_TOKEN = 0.001
LONGEST = 64  # tokens


def prefill(tokens: list[str]) -> dict[str, Any]:
    time.sleep(SECONDS_PER_TOKEN * min(len(tokens), LONGEST) / 10)
    return {"tokens": tokens[-LONGEST:], "pod": socket.gethostname()}


def decode(tokens: list[str], request: bytes) -> dict[str, Any]:
    with urllib.request.urlopen(PREFILL, request, timeout=2) as answer:
        cache = json.load(answer)
    reply = cache["tokens"]
    time.sleep(SECONDS_PER_TOKEN * len(reply))
    usage = {"prompt_tokens": len(tokens), "completion_tokens": len(reply), "total_tokens": len(tokens) + len(reply)}
    choice = {"index": 0, "message": {"role": "assistant", "content": " ".join(reply)}, "finish_reason": "stop"}
    pods = {"prefill": cache["pod"], "decode": socket.gethostname()}
    return {"object": "chat.completion", "model": MODEL, "choices": [choice], "usage": usage, "pods": pods}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        if self.path == "/v1/models":
            self.answer(200, {"object": "list", "data": [{"id": MODEL, "object": "model"}]})
        else:
            self.answer(404, {"error": {"message": f"there is no {self.path} to GET"}})

    def do_POST(self) -> None:
        try:
            request = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            tokens = [token for message in json.loads(request)["messages"] for token in message["content"].split()]
        except (ValueError, LookupError, TypeError, AttributeError):
            self.answer(400, {"error": {"message": "send JSON with `messages`, each with a text as its `content`"}})
            return
        try:
            status, body = 200, prefill(tokens) if sys.argv[1] == "prefill" else decode(tokens, request)
        except OSError as error:
            status, body = 502, {"error": {"message": f"the prefill stage failed: {error}"}}
        self.answer(status, body)

    def answer(self, status: int, body: dict[str, Any]) -> None:
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode() + b"\n")


if __name__ == "__main__":
    ThreadingTCPServer(("", int(sys.argv[2])), Handler).serve_forever()
