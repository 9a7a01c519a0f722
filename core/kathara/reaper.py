"""A process that removes a lab if its standard input ends in silence: whoever deployed the lab has died."""

import sys
import time

if __name__ == "__main__" and not sys.stdin.buffer.read():
    from netdrill.core.kathara import engine

    engine.remove(sys.argv[1])
    time.sleep(2)  # the engine finishes the requests that it had already been sent
    engine.remove(sys.argv[1])
