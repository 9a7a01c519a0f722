"""What the supervisor and its clients say to each other, as JSON.

A connection carries one request. For a command, the supervisor answers twice: with the file descriptors
of its streams, then with its exit code or an error.
A further message interrupts the command; hanging up kills it. For a command in a halted node,
it answers once, with no descriptors.
"""

from typing import Literal, TypedDict

MAX_BYTES = 128 << 10
NO_TUN = "no access to /dev/net/tun"  # starts the supervisor's error line when it can't open the device


class NodeSpec(TypedDict):
    name: str
    files: dict[str, str]
    tun: bool
    clustered: bool  # it is a node of a Kubernetes cluster


class LabSpec(TypedDict):
    """The lab to create, sent as the first line of the supervisor's standard input.

    When that input closes, the lab ends unless it has been detached.
    """

    name: str
    image_folder: str
    layers: list[str]  # the node image's layers, from the top down, relative to `image_folder`
    locks: list[str]  # files in `image_folder` to hold a shared lock on, which keeps the layers from being removed
    socket: str
    owner: int  # the uid to become, if started as root
    environment: dict[str, str]
    outside: str  # the name for the supervisor's own network stack
    stacks: str  # the folder where `unseen` commands find each node's network namespace
    python_source: list[str]  # the start of a command that runs Python source, which is its next word
    nodes: list[NodeSpec]
    links: list[list[tuple[str, str, str]]]  # two ends each: node, interface, MAC


class Request(TypedDict, total=False):
    op: Literal["run", "shell", "start", "stop", "cpu_limit", "detach"]
    node: str
    argv: list[str]
    unseen: bool
    name: str
    beats: list[tuple[list[str], str, float]]  # the commands that "start" repeats: argv, stdin, pause
    turn: float  # the seconds of each period for which a node may run
    period: float


class Reply(TypedDict, total=False):
    code: int
    error: str
    lab: str  # sent with `nodes` if the request named an unknown node
    nodes: list[str]
