"""Reading a backbone's graph from `topohub` or from SNDlib's file, and dividing it into autonomous systems."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from pathlib import Path
from xml.etree import ElementTree

import topohub
from rustworkx import PyGraph, bfs_layers

from netdrill.core import settings
from netdrill.core.errors import BadInput, unknown

_SNDLIB = "sndlib."  # topohub's copies of these graphs are named without it, and SNDlib's own files with it
_MOST_ROUTERS = 200


@dataclass(frozen=True)
class Graph:
    """Routers, and the links between them. The routers are sorted, as are the two ends of a link."""

    routers: tuple[str, ...]
    links: tuple[tuple[str, str], ...]

    def hops_from(self, origins: Sequence[str]) -> dict[str, int]:
        """The number of links from the nearest of `origins` to each router."""
        layers = bfs_layers(self._graph, [self.routers.index(name) for name in origins])
        return {self.routers[index]: hops for hops, layer in enumerate(layers) for index in layer}

    def regions(self, count: int) -> dict[str, int]:
        """Divide the routers into `count` connected regions, numbered from 0, around routers that are far apart."""
        centres = [self.routers[0]]
        while len(centres) < count:
            centres.append(max(self.routers, key=self.hops_from(centres).__getitem__))
        hops = [self.hops_from([centre]) for centre in centres]
        return {name: min((each[name], number) for number, each in enumerate(hops))[1] for name in self.routers}

    @cached_property
    def _graph(self) -> PyGraph[str, None]:
        graph: PyGraph[str, None] = PyGraph()
        indices = dict(zip(self.routers, graph.add_nodes_from(self.routers), strict=True))
        graph.add_edges_from_no_data([(indices[a], indices[b]) for a, b in self.links])
        return graph


def checked_name(name: str) -> str:
    """Return the name of a graph, such as `polska` or `topozoo.Abilene`. Raises BadInput if there is none."""
    if name.startswith(_SNDLIB):
        return name
    if name not in (keys := _keys()):
        raise unknown("graph", name, keys if "." in name else (key for key in keys if "." not in key))
    return name


@cache
def load(name: str) -> Graph:
    """Read a graph. Raises BadInput if it is too small or large for a lab, or is in several pieces."""
    is_from_file = name.startswith(_SNDLIB)
    data = _sndlib_file(name.removeprefix(_SNDLIB)) if is_from_file else topohub.get(_keys()[name])
    if not 3 <= len(data["nodes"]) <= _MOST_ROUTERS:
        raise BadInput(f"{name} has {len(data['nodes'])} routers, and an ISP lab may have 3 to {_MOST_ROUTERS}")
    plain = {node["id"]: _router_name(str(node.get("name") or node["id"])) for node in data["nodes"]}
    uses = Counter(plain.values())
    names = {key: f"{each}_{key}" if uses[each] > 1 else each for key, each in plain.items()}
    ends = ((names[edge["source"]], names[edge["target"]]) for edge in data["edges"])
    links = [(min(pair), max(pair)) for pair in ends if len({*pair}) > 1]
    graph = Graph(tuple(sorted(names.values())), tuple(links if is_from_file else sorted(set(links))))
    if len(graph.hops_from(graph.routers[:1])) < len(graph.routers):
        raise BadInput(f"{name} is in several pieces, so it can't be one backbone")
    return graph


def _sndlib_file(name: str) -> dict[str, list[dict[str, str]]]:
    """A graph from one of SNDlib's own XML files, with its links in the order of their ids, and parallel ones kept."""
    if not (folder := settings.setting("SNDLIB_DIR")):
        raise BadInput(f"{_SNDLIB}{name} is read from SNDlib's own files; set NETDRILL_SNDLIB_DIR to their folder")
    path = Path(folder).expanduser() / f"{name}.xml"
    try:
        root = ElementTree.parse(path).getroot()
    except (OSError, ElementTree.ParseError) as error:
        raise BadInput(f"can't read {path}: {getattr(error, 'strerror', error)}") from None
    nodes = [node.get("id", "") for node in root.iterfind(".//{*}nodes/{*}node")]
    links = sorted(root.iterfind(".//{*}links/{*}link"), key=lambda link: link.get("id", ""))
    edges = [{end: link.findtext(f"{{*}}{end}", "").strip() for end in ("source", "target")} for link in links]
    for end in {end for edge in edges for end in edge.values()}.difference(nodes):
        raise BadInput(f"{path} has a link to {end[:80]!r}, which isn't one of its nodes")
    return {"nodes": [{"id": node} for node in nodes], "edges": edges}


def _router_name(name: str) -> str:
    plain = re.sub(r"[^a-z0-9]+", "_", name.lower())[:40].strip("_")
    return plain if plain[:1].isalpha() else f"n_{plain}"


@cache
def _keys() -> dict[str, str]:
    """topohub's key for each graph, by the name that it has here."""
    data = Path(str(files("topohub") / "data"))
    keys = (path.relative_to(data).with_suffix("").as_posix() for path in data.rglob("*.json"))
    return {key.replace("/", ".").removeprefix(_SNDLIB): key for key in sorted(keys)}
