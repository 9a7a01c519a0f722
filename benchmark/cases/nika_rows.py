"""Reading a row of one of NIKA 0.2's case files: its lab, its faults, its truth and its task id."""

import hashlib
import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import yaml

from netdrill.benchmark import cases
from netdrill.benchmark.cases import nika_targets
from netdrill.core import settings
from netdrill.core.case import Case, Problem, load_scenario
from netdrill.core.errors import BadInput, unknown
from netdrill.core.nika_task import FAULTS, NikaTask, RootCause, our_id
from netdrill.core.system.yaml_nodes import Mistake, at, boolean_of, mapping, sequence, text_of

_OWN_KEYS = {"root_causes", "igp", "bgp_mode", "device_profile"}  # that neither NIKA 0.1 nor netdrill's files have
_VARIANTS = ("topo_size", "igp", "bgp_mode", "backend", "device_profile")
_LONGEST_ID, _KEPT_OF_ID = 43, 28


@dataclass(frozen=True)
class Row:
    """A row as it is written, which its task id is made from."""

    scenario: str
    problems: Mapping[str, Mapping[str, str]]  # each fault's `inject`. A healthy row has none
    variants: Mapping[str, str] = field(default_factory=dict)  # those of _VARIANTS that it sets
    rpki: bool = False
    topo: str = ""  # the graph, in rows from before it became a part of the lab's name

    @property
    def task_id(self) -> str:
        problem, injects = "+".join(self.problems) or cases.HEALTHY, list(self.problems.values())
        inject: Mapping[str, object] = self.problems if len(injects) > 1 else injects[0] if injects else {}
        base = "__".join([self.scenario, problem, *(self.variants[key] for key in _VARIANTS if key in self.variants)])
        spelled = (re.sub(r"[^A-Za-z0-9._-]+", "_", f"{key}-{inject[key]}") for key in sorted(inject))
        if len(whole := "__".join([base, *spelled])) <= _LONGEST_ID:
            return whole
        row = {**dict.fromkeys(_VARIANTS, ""), **self.variants, "topo": self.topo, "rpki": self.rpki, "inject": inject}
        row |= {"scenario": self.scenario, "problem": problem, "problems": list(self.problems) or [problem]}
        fingerprint = json.dumps(row, sort_keys=True, separators=(",", ":"))
        return f"{base[:_KEPT_OF_ID].rstrip('_-')}__h{hashlib.sha1(fingerprint.encode()).hexdigest()[:12]}"


def is_of_0_2(rows: Sequence[yaml.Node]) -> bool:
    """Whether any of a file's rows has a key that only NIKA 0.2's have."""
    return any(isinstance(row, yaml.MappingNode) and _OWN_KEYS & mapping(row, "a case").keys() for row in rows)


def read_rows(nodes: Sequence[yaml.Node], seed: int) -> list[Case]:
    """The cases of a file of NIKA 0.2. All offer that release's faults, and its later ones too if any row has one."""
    rows = [_row(node) for node in nodes]
    has_later = any(FAULTS[name].is_later for row in rows for name in row.problems)
    offered = {our_id(name) for name, fault in FAULTS.items() if has_later or not fault.is_later}
    causes = tuple(sorted(offered))
    return [replace(_case(node, row, seed), causes=causes) for node, row in zip(nodes, rows, strict=True)]


def _row(node: yaml.Node) -> Row:
    given = mapping(node, "a case")
    for key in given.keys() & {"workload", "schedule"}:
        raise Mistake(given[key], f"a row with `{key}` can't be run")
    if not (scenario := text_of(given.get("scenario"), "scenario")):
        raise Mistake(node, "this case has no `scenario`")
    listed = [text_of(each, "problems") for each in sequence(given.get("problems"), "`problems`")]
    if not (names := listed or [*filter(None, text_of(given.get("problem"), "problem").split("+"))]):
        raise Mistake(node, "this case has no `problem`")
    inject = mapping(given["inject"], "`inject`") if "inject" in given else {}
    problems = {}
    for name in [] if names == [cases.HEALTHY] else names:
        if name not in FAULTS:
            raise Mistake(given.get("problems") or given["problem"], str(unknown("fault", name, FAULTS, "NIKA 0.2")))
        own = inject if len(names) == 1 else mapping(inject[name], f"inject.{name}") if name in inject else {}
        problems[name] = {key: text_of(value, f"inject.{key}") for key, value in own.items()}
    variants = {key: text for key in _VARIANTS if (text := text_of(given.get(key), key))}
    return Row(scenario, problems, variants, boolean_of(given.get("rpki"), "rpki"), text_of(given.get("topo"), "topo"))


def _case(node: yaml.Node, row: Row, seed: int) -> Case:
    given = mapping(node, "a case")
    with at(given["scenario"], "scenario"):
        lab = lab_named(row.scenario, row.variants.get("igp"), row.variants.get("bgp_mode"), rpki=row.rpki)
        case = cases.without_needless_size(Case(lab, row.variants.get("topo_size", "").lower() or None, seed=seed))
        network = cases.network_of(case.scenario, case.size)
    stated = None
    if "root_causes" in given:
        stated = tuple(_root_cause(each) for each in sequence(given["root_causes"], "`root_causes`"))
    profile = row.variants.get("device_profile", "frr")
    where = ", except on Containerlab" * ("containerlab" in load_scenario(lab).variants)
    task = NikaTask(row.task_id, (), () if profile == "frr" else (f"FRR stands in for {profile}{where}",))
    try:
        problems, task = nika_targets.placed(network, row.problems, stated, seed, task)
    except BadInput as error:  # our lab may differ from NIKA's, and a release can't be edited to suit it
        problems = tuple(Problem(our_id(name), {}, inject) for name, inject in row.problems.items())
        task = replace(task, root_causes=stated or (), rejection=f"line {node.start_mark.line + 1}: {error}")
    return replace(case, problems=problems, nika_task=task)


def lab_named(scenario: str, igp: str | None, bgp_mode: str | None, *, rpki: bool = False) -> str:
    """Our name for a lab. That of an ISP lab says its protocols, and whether its graph is from SNDlib's own file."""
    if igp not in (None, "isis", "ospf"):
        raise unknown("igp", str(igp), ("isis", "ospf"))
    if bgp_mode not in (None, "none", "ibgp_rr", "ebgp"):
        raise unknown("bgp_mode", str(bgp_mode), ("none", "ibgp_rr", "ebgp"))
    if not scenario.startswith("isp_"):
        if igp or bgp_mode:
            raise BadInput(f"igp and bgp_mode are for the isp_ labs, and not for {scenario}")
        return scenario
    name = scenario.replace("isp_", "isp_sndlib.", 1) if settings.setting("SNDLIB_DIR") else scenario
    if name.endswith(("_rpki", "_rtbh")):
        return name
    return name + (
        "_ebgp_rpki" if rpki else "_ospf" * (igp == "ospf") + f"_{bgp_mode}" * (bgp_mode not in (None, "none"))
    )


def _root_cause(node: yaml.Node) -> RootCause:
    given = mapping(node, "a root cause")
    resource = {key: text_of(value, key) for key, value in mapping(given.get("resource", node), "`resource`").items()}
    keys = {
        "node": ("node",),
        "interface": ("node", "name"),
        "link": ("name",),
        "k8s": ("k8s_kind", "namespace", "name"),
    }
    parts = [resource.get(key) for key in ("kind", *keys.get(resource.get("kind", ""), ("?",)))]
    if not (all(parts) and (fault := text_of(given.get("fault_type"), "fault_type"))):
        raise Mistake(node, "a root cause needs a `fault_type`, and a `resource` with its `kind` and its names")
    return RootCause("/".join(filter(None, parts)), fault)
