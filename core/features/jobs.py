"""Jobs that run over and over on a router. A production lab has harmless ones, and a fault may add one that isn't."""

from netdrill.core.change import Launch
from netdrill.core.features.service import program

NAMES = ("route-sync", "acl-refresh", "config-backup", "health-check")


def job(node: str, name: str, running: float, pause: float, begin: str = "", end: str = "") -> Launch:
    """A step that starts a job. Each run lasts for `running` seconds, between the shell commands `begin` and `end`."""
    source = f"SETTINGS = {(begin, end, running, pause)!r}\n{program('job.py')}"
    return Launch(node, ("python3", "-SB", "-", name), source)
