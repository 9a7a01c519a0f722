"""Serves a word or a forecast. Its arguments say which, and the port."""

import json
import random
import socket
import sys
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer

ANSWERS = {"word": ("anycast", "backplane", "jitter", "preamble"), "weather": ("fog", "rain", "snow", "sun")}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        kind = sys.argv[1]
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({kind: random.choice(ANSWERS[kind]), "pod": socket.gethostname()}).encode() + b"\n")


if __name__ == "__main__":
    ThreadingTCPServer(("", int(sys.argv[2])), Handler).serve_forever()
