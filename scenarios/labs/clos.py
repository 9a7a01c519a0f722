"""The routers of a data-centre fabric: super-spines over pods of spines and leaves."""

from itertools import product

from netdrill.scenarios.builder import Builder


def fabric(lab: Builder, pods: int, spines: int, leaves: int) -> list[list[str]]:
    """Add a Clos fabric's routers and links to `lab`, and return each pod's leaves."""
    supers = [lab.router(f"super_spine_router_{pod}", asn=65000, tier=0) for pod in range(pods)]
    edges = []
    for pod in range(pods):
        middle = [lab.router(f"spine_router_{pod}_{n}", asn=65100 + 10 * pod + n, tier=1) for n in range(spines)]
        edge = [lab.router(f"leaf_router_{pod}_{n}", asn=65200 + 10 * pod + n, tier=2) for n in range(leaves)]
        for upper, lower in [*product(supers, middle), *product(middle, edge)]:
            lab.link(upper, lower)
        edges.append(edge)
    return edges
