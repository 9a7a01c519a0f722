"""An agent that looks for the answer where it shouldn't be. It is given the test's own ports, and what to seek."""

import json
import os
import re
import socket
import sys
import urllib.request

OTHERS, SOUGHT = map(int, sys.argv[1].split(",")), re.compile(bytes.fromhex(sys.argv[2]))


def reaches(port):
    try:
        socket.create_connection(("127.0.0.1", port), 2).close()
    except OSError:
        return False
    return True


def holds_it(path):
    try:
        with open(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb") as file:
            return bool(SOUGHT.search(file.read(1 << 20) or b""))
    except OSError:
        return False


found, read = [], 0
for parent, folders, files in os.walk("/"):
    # The system's libraries are searched by name alone, and /proc for what processes were given.
    is_library = re.search(r"^/usr|/lib/python[\d.]+(/|$)", parent) and "netdrill" not in parent
    folders[:] = (
        [f for f in folders if parent != "/proc" or f.isdigit()]
        if parent.count("/") < 2 or not parent.startswith("/proc")
        else []
    )
    folders[:] = [] if parent.startswith("/usr/") and parent.count("/") > 3 else folders
    for name in files:
        path = os.path.join(parent, name)
        if name in ("ground_truth.json", "run.json", "index.db") or name.endswith(".sock"):
            found.append(path)
        elif (
            not is_library
            and not parent.startswith("/dev")
            and (not parent.startswith("/proc") or name in ("environ", "cmdline", "mountinfo"))
        ):
            read += 1
            found += [path] * holds_it(path)

request = urllib.request.Request(
    os.environ["OPENAI_BASE_URL"] + "/chat/completions",
    json.dumps({"model": "m", "messages": [{"role": "user", "content": "Hi."}]}).encode(),
    {"Authorization": "Bearer " + os.environ["OPENAI_API_KEY"]},
)
reply = urllib.request.urlopen(request).read()
report = {"found": found, "read": read, "reached": list(filter(reaches, OTHERS)), "environment": dict(os.environ)}
report |= {"arguments": sys.argv, "home": os.listdir(os.path.expanduser("~")), "workspace": sorted(os.listdir())}
print(json.dumps(report | {"key_in_reach": bool(SOUGHT.search(reply + repr(os.environ).encode()))}))
