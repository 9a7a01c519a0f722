"""ISP backbones on the graphs of the `topohub` package. A lab's name chooses its graph, its IGP and its BGP design."""

import re
from functools import partial

from netdrill.core.network import Scenario
from netdrill.scenarios.labs.isp import backbone, graphs

_NAME = re.compile(r"isp_(?P<graph>.+?)(?P<ospf>_ospf)?(?:_(?P<bgp>ibgp_rr|ebgp|ebgp_rpki|ebgp_rtbh))?")
_DESIGNS = {
    None: "",
    "ibgp_rr": ", and iBGP with route reflectors",
    "ebgp": ", and three ASes on eBGP",
    "ebgp_rpki": ", three ASes on eBGP, and origin validation",
    "ebgp_rtbh": ", three ASes on eBGP, and remotely triggered blackholing",
}


def named(name: str) -> Scenario | None:
    """The lab for a name such as `isp_polska_ospf_ebgp`, or None if the name doesn't begin with `isp_`."""
    if not (found := _NAME.fullmatch(name)):
        return None
    graph, bgp = graphs.checked_name(found["graph"]), found["bgp"]
    igp = "OSPF" if found["ospf"] or bgp in ("ebgp_rpki", "ebgp_rtbh") else "IS-IS"
    return Scenario(f"The {graph} backbone, with {igp}{_DESIGNS[bgp]}", partial(backbone.build, name, graph, igp, bgp))
