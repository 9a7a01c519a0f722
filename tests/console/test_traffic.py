import json

import pytest

from tests.support.cli import data, netdrill
from tests.support.labs import booted, eventually, inject

OD = ("traffic", "run", "od", "--interval", "1")
WEB = ("traffic", "run", "web", "--no-loop", "--pages-min", "2", "--pages-max", "2", "--request-delay-min", "0")


@pytest.fixture(scope="module")
async def session():
    async with booted("ospf_enterprise_static") as session:
        yield session


def test_the_types_are_listed():
    assert [row["type"] for row in data("traffic", "list")] == ["od", "web"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_matrix_is_sent(session, tmp_path, encoding):
    matrix = {"pc_1_1_1_1": {"dns_server": 500, "web_server_0": "800", "pc_2_1_1_1": 0}}
    (tmp_path / "od.json").write_text(json.dumps(matrix, indent=1).replace("\n", "\r\n"), encoding)
    rows = data(*OD, "--od-json", str(tmp_path / "od.json"), "--unit", "K", "--lab", "ospf_enterprise_static")
    assert [(row["dst"], row["offered_mbps"]) for row in rows] == [("dns_server", 0.5), ("web_server_0", 0.8)]
    assert all(row["received_mbps"] > 0 for row in rows)


async def test_background_flows_run_and_then_end(session):
    async def running():
        return (await session.lab.run("dns_server", ["pgrep", "-c", "iperf3"])).text.strip()

    async def ended():
        return await running() == "0"

    started = data(*OD[:-1], "3", "--all-to-host", "dns_server", "--mbps", "1", "--no-udp", "--background")["started"]
    assert (len(started), await running()) == (2, "2")
    await eventually(ended)


@pytest.mark.full
async def test_pcs_browse_and_say_when_they_cannot(session):
    pages = netdrill(*WEB, "--request-delay-max", "0").stdout.splitlines()
    assert [line.endswith(" ms") for line in pages] == [True] * 4
    await inject(session, "dns_service_down")
    assert " ms" not in netdrill(*WEB, "--request-delay-max", "0", code=1).stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (OD, "give one of"),
        ((*OD, "--mesh-mbps", "900"), "1800 Mbit/s in all"),
        ((*OD, "--mesh-mbps", "nan"), "should be above 0"),
        ((*OD, "--all-to-host", "dns", "--mbps", "1"), "no node 'dns'"),
        ((*OD, "--mesh-mbps", "1", "--lab", "sdn_star"), "0 open sessions match"),
        ((*WEB, "--background"), "foreground only"),
        ((*WEB, "--pages-min", "5"), "more than --pages-max"),
    ],
)
def test_bad_requests_are_refused(session, arguments, message):
    assert message in netdrill(*arguments, code=2).stderr
