import pytest

from netdrill.core.errors import BadInput
from netdrill.core.scoring.metrics import Finding, Submission
from netdrill.core.tools.diagnosis_block import read_report

DEVICES = ("r1", "R11")


def block(body):
    return f"My findings.\n=== DIAGNOSIS ===\n{body}\n=== END ===\nThanks."


@pytest.mark.parametrize(
    ("body", "answer"),
    [
        ("is_anomaly: no\nfaulty_devices: None\ndiagnosis_text: Fine.", Submission(False, diagnosis_text="Fine.")),
        ("is_anomaly: true\nfaulty_devices: r1\nconfidence: high", Submission(True, ("r1",))),
        ("IS_ANOMALY: True\r\nfaulty_devices: [R1, `r11`]", Submission(True, ("r1", "R11"))),
        ("- **is_anomaly**: yes\n- **faulty_devices**: r11 (bgpd, zebra)", Submission(True, ("R11",))),
        (
            "is_anomaly: true\nroot_cause_name: link_down\ndiagnosis_text: |\n Cause: a\n b\nproposed_fix: c",
            Submission(True, (), ("link_down",), "Cause: a\n b", "c"),
        ),
    ],
)
def test_a_block_is_read_as_models_write_it(body, answer):
    assert read_report(block("is_anomaly: <true|false>") + block(body), DEVICES) == answer


@pytest.mark.parametrize(
    "text", ["is_anomaly: true", "=== DIAGNOSIS ===\nis_anomaly: true", block("is_anomaly: maybe")]
)
def test_a_broken_block_is_no_answer(text):
    with pytest.raises(BadInput):
        read_report(text, DEVICES)


@pytest.mark.parametrize(
    "findings",
    [
        "PC1=link_down, r2=host_crash",
        "\n- `pc1`: `link_down`\n- node/r2 -> host_crash",
        "[pc1 = link_down; r2=host_crash].",
    ],
)
def test_findings_pair_nodes_with_causes(findings):
    answer = read_report(f"=== DIAGNOSIS ===\nis_anomaly: true\nfindings: {findings}\n=== END ===", ["pc1", "r2"])
    assert answer.findings == (Finding("node/pc1", "link_down"), Finding("node/r2", "host_crash"))


def test_a_heading_of_findings_in_the_write_up_stays_part_of_it():
    text = "diagnosis_text: See below.\nFindings:\n- pc1: unreachable"
    answer = read_report(f"=== DIAGNOSIS ===\nis_anomaly: true\n{text}\n=== END ===", ["pc1"])
    assert (answer.findings, answer.diagnosis_text.endswith("pc1: unreachable")) == ((), True)


def test_a_finding_may_name_an_interface_or_a_link():
    block = "=== DIAGNOSIS ===\nis_anomaly: true\nfindings: R1:eth0=link_down, r1:eth1--r2:eth0=link_flap\n=== END ==="
    found = read_report(block, ["r1", "r2"]).findings
    assert [each.resource for each in found] == ["interface/r1/eth0", "link/r1:eth1--r2:eth0"]


def test_no_finding_is_dropped_in_silence():
    def findings(line):
        block = f"=== DIAGNOSIS ===\nis_anomaly: true\nfindings: {line}\n=== END ==="
        return [finding.resource for finding in read_report(block, ["pc1", "pc2", "r1"]).findings]

    link, crash = "pc1:eth0 -- r1:eth1=link_down", "pc2=host_crash"
    assert findings(f"{link}, {crash}") == findings(f"{crash}, {link}")[::-1] == ["link/pc1:eth0--r1:eth1", "node/pc2"]
    for line in ("pc1 eth0=link_down", f"{crash}, pc1 eth0=link_down"):
        with pytest.raises(BadInput, match="can't read the finding 'pc1 eth0=link_down'"):
            findings(line)
