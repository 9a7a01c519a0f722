"""The command `simple_switch`. Its control port takes a command on each line, and ends each answer with a NUL."""

import argparse
import json
import selectors
import socket
import sys
import time
from functools import partial
from pathlib import Path

from . import VERSION
from .client import END, PORT
from .commands import Commands, execute
from .notation import number
from .objects import Refused
from .pipeline import Pipeline
from .ports import Ports, Selector

_TIMEOUT = 2  # seconds for a client to read an answer


def main() -> None:
    options = argparse.ArgumentParser("simple_switch", description="Forward frames as a compiled P4 program says.")
    options.add_argument("-v", "--version", action="version", version=VERSION)
    options.add_argument("-i", "--interface", action="append", default=[], metavar="PORT@INTERFACE")
    options.add_argument("--thrift-port", type=int, default=PORT, help="where simple_switch_CLI finds it")
    options.add_argument("program", type=Path, help="the JSON file from p4c")
    given = options.parse_args()
    try:
        pipeline = Pipeline(json.loads(given.program.read_text()))
        listener = socket.create_server(("127.0.0.1", given.thrift_port))
    except (OSError, Refused) as error:
        sys.exit(f"simple_switch: {error}")
    except (ValueError, KeyError, TypeError):
        sys.exit(f"simple_switch: {given.program} wasn't made by this p4c")
    _log(f"{VERSION}, running {given.program}")
    with listener, selectors.DefaultSelector() as selector:
        ports = Ports(pipeline, selector, _log)
        for port, _, interface in (word.partition("@") for word in given.interface):
            try:
                ports.add(number(port, 9), interface)
            except Refused as error:
                _log(str(error))
        selector.register(
            listener, selectors.EVENT_READ, partial(_accept, listener, selector, Commands(pipeline, ports))
        )
        while True:
            for key, _events in selector.select(ports.drain()):
                key.data()


def _accept(listener: socket.socket, selector: Selector, commands: Commands) -> None:
    client, _ = listener.accept()
    client.settimeout(_TIMEOUT)
    unfinished = b""

    def serve() -> None:
        nonlocal unfinished
        try:
            *lines, unfinished = (unfinished + (data := client.recv(1 << 16))).split(b"\n")
            for line in lines:
                client.sendall(execute(commands, line.replace(END, b"").decode(errors="replace")).encode() + END)
        except OSError:
            data = b""
        if not data:
            selector.unregister(client)
            client.close()

    selector.register(client, selectors.EVENT_READ, serve)


def _log(message: str) -> None:
    print(time.strftime("[%H:%M:%S]"), message, flush=True)
