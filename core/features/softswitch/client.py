"""The command `simple_switch_CLI`, which passes lines to the switch."""

import argparse
import socket
import sys

PORT = 9090
END = b"\0"


def main() -> None:
    options = argparse.ArgumentParser("simple_switch_CLI", description="Control a running simple_switch. Try `help`.")
    options.add_argument("--thrift-port", type=int, default=PORT)
    port = options.parse_args().thrift_port
    try:
        with socket.socket() as switch:
            switch.connect(("127.0.0.1", port))
            while line := _prompt():
                switch.sendall(line.rstrip(b"\n") + b"\n")
                if answer := _answer(switch):
                    print(answer)
    except OSError as error:
        sys.exit(f"Could not connect to the switch on port {port}: {error.strerror or error}. Is it running?")
    except KeyboardInterrupt:
        pass
    print()


def _prompt() -> bytes:
    print("RuntimeCmd: ", end="", flush=True)
    return sys.stdin.buffer.readline()


def _answer(switch: socket.socket) -> str:
    answer = b""
    while not answer.endswith(END):
        if not (more := switch.recv(1 << 16)):
            raise ConnectionError("it has stopped")
        answer += more
    return answer.removesuffix(END).decode()
