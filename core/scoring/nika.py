"""NIKA 0.2's scores, which compare two sets of root causes."""

from collections.abc import Callable, Collection, Hashable
from typing import TypeVar

from rustworkx import PyGraph, max_weight_matching

from netdrill.core.nika_task import RootCause

T = TypeVar("T", bound=Hashable)

# For each of our outcomes, NIKA's `outcome` and `score_status`. Any other is a failure of the lab.
_STATUSES = {
    "answered": ("success", "scored"),
    "no_answer": ("agent_failed", "no_submission"),
    "agent_error": ("agent_failed", "no_submission"),
    "provider_error": ("endpoint_failed", "infra_error"),
}


def statuses(outcome: str) -> tuple[str, str]:
    """NIKA's `outcome` and `score_status` for one of netdrill's outcomes."""
    return _STATUSES.get(outcome, ("infra_failed", "infra_error"))


def scores(true: Collection[RootCause], given: Collection[RootCause] | None) -> dict[str, float]:
    """The `rca_`, `localization_` and `fault_type_` scores of an answer. `given` is None if there was no answer."""

    def is_same_cause(answer: RootCause, truth: RootCause) -> bool:
        return answer.fault_type == truth.fault_type and _counts_for(answer.resource_id, truth.resource_id)

    answer = given or ()
    parts = {
        "rca": _matched(set(answer), set(true), is_same_cause),
        "localization": _matched({c.resource_id for c in answer}, {c.resource_id for c in true}, _counts_for),
        "fault_type": _matched({c.fault_type for c in answer}, {c.fault_type for c in true}, str.__eq__),
    }
    found = {
        f"{part}_{name}": 0.0 if given is None else round(value, 4)
        for part, values in parts.items()
        for name, value in zip(("precision", "recall", "f1"), values, strict=True)
    }
    return found | {f"{part}_accuracy": found[f"{part}_recall"] for part in ("rca", "localization")}


def _counts_for(given: str, true: str) -> bool:
    """Whether a resource is the true one, or an interface of the true node or link. The reverse doesn't count."""
    kind, _, rest = given.partition("/")
    node, _, port = rest.partition("/")
    is_end = true.startswith("link/") and f"{node}:{port}" in true.removeprefix("link/").split("--")
    return given == true or (kind == "interface" and (true == f"node/{node}" or is_end))


def _matched(given: set[T], true: set[T], fits: Callable[[T, T], bool]) -> tuple[float, float, float]:
    """The precision, recall and F1 when each given item may count for one true item, and each true one is met once."""
    if not (given or true):
        return 1.0, 1.0, 1.0
    graph: PyGraph[T, None] = PyGraph()
    answers, truths = graph.add_nodes_from(list(given)), graph.add_nodes_from(list(true))
    graph.add_edges_from_no_data([(a, t) for a in answers for t in truths if fits(graph[a], graph[t])])
    if not (hits := len(max_weight_matching(graph, max_cardinality=True))):
        return 0.0, 0.0, 0.0
    return hits / len(given), hits / len(true), 2 * hits / (len(given) + len(true))
