"""Lists and watches Kubernetes objects for the cluster's small controllers. It is installed beside them."""

import http.client
import json
import ssl
import sys
import threading
import time
import urllib.request
from collections.abc import Callable, Iterator, Sequence
from typing import Any

_WATCH_SECONDS = 30  # a watch is begun again this often, so that a dead connection is noticed


def follow(paths: Sequence[str], act: Callable[..., None]) -> None:
    """Call `act` with a list of the objects at each API path, and again whenever one changes. This never returns.

    The program's first arguments must be the API's URL, the authority's certificate and its own. While the API is out
    of reach nothing is called, so the node keeps its last state.
    """
    api, authority, identity = sys.argv[1:4]
    context = ssl.create_default_context(cafile=authority)
    context.load_cert_chain(identity)
    known: dict[str, list[dict[str, Any]]] = {}
    changed = threading.Event()

    def keep_current(path: str) -> None:
        while True:
            try:
                for objects in _states(api + path, context):
                    known[path] = objects
                    changed.set()
            except (OSError, http.client.HTTPException, ValueError) as error:
                print(f"can't read {path}: {error}", flush=True)
                time.sleep(1)

    for path in paths:
        threading.Thread(target=keep_current, args=(path,), daemon=True).start()
    while changed.wait():
        changed.clear()
        if len(known) == len(paths):
            act(*(known[path] for path in paths))


def _states(url: str, context: ssl.SSLContext) -> Iterator[list[dict[str, Any]]]:
    """Yield the objects at a URL, and again after each change, until the watch ends."""
    with urllib.request.urlopen(url, context=context, timeout=10) as answer:
        listing = json.load(answer)
    objects = {each["metadata"]["uid"]: each for each in listing["items"]}
    yield list(objects.values())
    watch = f"{url}?watch=1&timeoutSeconds={_WATCH_SECONDS}&resourceVersion={listing['metadata']['resourceVersion']}"
    with urllib.request.urlopen(watch, context=context, timeout=_WATCH_SECONDS + 5) as events:
        for event in map(json.loads, events):
            if event["type"] == "ERROR":
                raise ValueError(event["object"].get("message"))
            uid = event["object"]["metadata"]["uid"]
            objects[uid] = event["object"]
            if event["type"] == "DELETED":
                del objects[uid]
            yield list(objects.values())
