"""Runs one command, and a few seconds later another, over and over. It logs both under the job's name."""

import os
import sys
import time

SETTINGS: tuple[str, str, float, float]  # the two commands, and the seconds after each; set above this source

name, (begin, end, running, pause) = sys.argv[1], SETTINGS  # noqa: F821
os.makedirs(f"/var/log/{name}", exist_ok=True)
while True:
    for command, message, seconds in ((begin, "started", running), (end, "finished", pause)):
        if command:
            os.system(command)
        with open(f"/var/log/{name}/{name}.log", "a", encoding="utf-8") as log:
            print(f"{time.strftime('%F %T')} run {message}", file=log)
        time.sleep(seconds)
