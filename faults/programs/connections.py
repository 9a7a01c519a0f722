"""Holds all the connections that a web server will take, with requests that never end.

Arguments: the address, the port, and the most connections to hold, by default a thousand.
"""

import contextlib
import socket
import sys
import time

MOST, AT_ONCE = int(sys.argv[3]) if sys.argv[3:] else 1000, 50


def is_open(connection: socket.socket) -> bool:
    try:
        connection.recv(1, socket.MSG_DONTWAIT)
    except BlockingIOError:
        return True
    except OSError:
        pass
    connection.close()
    return False


held: list[socket.socket] = []
room = AT_ONCE
while True:
    fresh = []
    with contextlib.suppress(OSError):
        for _ in range(min(room, MOST - len(held))):
            fresh.append(connection := socket.create_connection((sys.argv[1], int(sys.argv[2])), timeout=1))
            connection.sendall(b"GET / HTTP/1.1\r\n")
    time.sleep(0.05 if room == AT_ONCE else 0.1)
    for connection in fresh:
        connection.setblocking(False)
    before, taken = len(held), list(filter(is_open, fresh))
    held = list(filter(is_open, held))
    # While the server is full, one try in each round is enough to learn when it has room again.
    room = AT_ONCE if len(held) < before or len(taken) == len(fresh) else 1
    held += taken
