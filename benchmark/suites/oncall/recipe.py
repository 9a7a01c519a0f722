"""What the `oncall` suite is made of: its labs, and how many cases it has of each shape."""

from collections.abc import Mapping

from netdrill.core.shape import Shape

# Each lab's share of the cases. Those with policy and redundancy get the most.
LABS: Mapping[str, float] = {
    "enterprise_branch": 3.5, "evpn_fabric": 2.5, "internet_edge": 3.5,
    "isp_abilene_ebgp_rpki": 1, "isp_abilene_ibgp_rr": 1, "isp_abilene_ebgp_rtbh": 1,
    "campus_two_offices": 1, "college_rip": 0.7, "dc_clos_service": 1, "ospf_enterprise_dhcp": 1,
    "ospf_multi_area": 1, "rip_small_internet_vpn": 0.7, "three_sites": 0.7, "two_campuses": 1,
}  # fmt: skip
FAULTY_CASES: Mapping[Shape, int] = {
    "remote": 42, "latent": 30, "two_at_once": 36, "masked": 27, "gray": 33, "intermittent": 12,
}  # fmt: skip
FAULTY_PER_HEALTHY = 3
SPLITS = ("dev", "test")
WITH_LIMITED_SIGHT, WITHOUT_TICKET = 0.5, 0.1  # shares of the cases
