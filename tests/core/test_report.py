import pytest

from netdrill.core.errors import BadInput
from netdrill.core.scoring import Submission
from netdrill.core.tools.report import read_report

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
