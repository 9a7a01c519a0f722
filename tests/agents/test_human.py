import pytest

from tests.support.cli import data, netdrill

LINES = """\
help
pc9 ip route
pc1 ip route
submit host_incorrect_gateway pc1
pc1 ip route replace default via 195.11.14.1
done
"""


@pytest.mark.full
def test_a_person_reads_the_ticket_diagnoses_and_repairs(home):
    netdrill("env", "run", "simple_bgp")
    netdrill("failure", "inject", "host_incorrect_gateway", "--set", "host_name=pc1")
    done = netdrill("agent", "run", "-a", "human", "--ticket", "wrong_cause", "--repair", stdin=LINES)
    for words in ("This ticket has come in:\n> ", "no node 'pc9'", "default via 195.11.14.254", "Repaired in"):
        assert words in done.stderr
    assert done.stdout.endswith("solved=true resolved=true mitigated=true repaired=true cause_removed=true\n")
    assert data("failure", "ps")[0]["status"] == "repaired"


@pytest.mark.full
def test_a_person_pairs_each_cause_with_its_device(home):
    netdrill("env", "run", "simple_bgp")
    netdrill("failure", "inject", "link_down", "--set", "host_name=pc1")
    netdrill("failure", "inject", "host_missing_ip", "--set", "host_name=pc2")
    lines = "submit link_down,host_missing_ip pc1 pc2\nsubmit link_down pc1; host_missing_ip pc2\n"
    done = netdrill("agent", "run", "-a", "human", stdin=lines)
    assert ("Say which device has which cause" in done.stderr, "solved=true" in done.stdout) == (True, True)
