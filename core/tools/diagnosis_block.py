"""Parsing FaulT-Bench's answer format, `key: value` lines between two markers, as models really write it."""

import re
from collections.abc import Iterable, Iterator, Mapping

from netdrill.core.errors import BadInput
from netdrill.core.resource import full_id
from netdrill.core.scoring.metrics import Finding, Submission

_OPENING = re.compile(r"={3} *DIAGNOSIS *={3}", re.IGNORECASE)
_CLOSING = re.compile(r"={3} *END(?: DIAGNOSIS)? *={3}", re.IGNORECASE)
_WORDS_AND_A_CAUSE = r"[\w./: -]{1,200}= ?[a-z\d]{1,40}_"  # a pair with spaces in it, as in `pc1 eth0=link_down`
# Models also write "Findings:" above their own notes, so it is a key only where a pair follows it.
_BEFORE_A_PAIR = (
    r"""(?=[*`]{0,2} ?:[\s*`'"\[-]{0,12}(?:[\w./:-]{1,200}[*`'"]{0,2} ?"""  # the colon, and a resource
    r"""(?:=|(?::|->|→) ?[*`'"]{0,2}[a-z\d]{1,40}_)"""  # an equals sign, or another mark and the start of a cause's id
    rf"|{_WORDS_AND_A_CAUSE}))"
)
_KEYS = f"is_anomaly|faulty_devices|root_cause_name|findings{_BEFORE_A_PAIR}|diagnosis_text|proposed_fix"
_FIELD = re.compile(rf"^[ \t*`-]{{0,12}}({_KEYS})[*`]*[ \t]*:[*`]*", re.IGNORECASE | re.MULTILINE)
_PAIR = re.compile(r"([\w./:-]{1,200})[*`'\"]* ?(?:=|:|->|→) ?[*`'\"]*([\w-]+)")
_VERDICTS = {"true": True, "yes": True, "false": False, "no": False}
_NOTHING = ("none", "n/a", "null", "-")


def block_in(text: str) -> str | None:
    """The text between the last `=== DIAGNOSIS ===` and its `=== END ===`, or None if there is no such block."""
    *earlier, last = _OPENING.split(text)
    body, *later = _CLOSING.split(last, maxsplit=1)
    return body if earlier and later else None


def read_report(text: str, devices: Iterable[str]) -> Submission:
    """Parse a diagnosis block into a Submission. Device names are matched to `devices` without regard to case."""
    if (body := block_in(text)) is None:
        raise BadInput("there is no block between a line `=== DIAGNOSIS ===` and a line `=== END ===`")
    _, *parts = _FIELD.split(body)
    fields: dict[str, str] = {}
    for key, value in zip(parts[::2], parts[1::2], strict=True):
        fields.setdefault(key.lower(), value.strip())
    if (verdict := fields.get("is_anomaly", "").strip("*`'\". ").lower()) not in _VERDICTS:
        raise BadInput("the block needs a line `is_anomaly: true` or `is_anomaly: false`")
    spelled = {device.lower(): device for device in devices}
    return Submission(
        _VERDICTS[verdict],
        tuple(spelled.get(name.lower(), name) for name in _names(fields.get("faulty_devices", ""))),
        tuple(_names(fields.get("root_cause_name", ""))),
        *(re.sub(r"\A[|>]\s", "", fields.get(key, "")).strip() for key in ("diagnosis_text", "proposed_fix")),
        findings=tuple(_findings(fields.get("findings", ""), spelled)),
    )


def _findings(value: str, spelled: Mapping[str, str]) -> Iterator[Finding]:
    """Yield the `RESOURCE=CAUSE` pairs in a value. Other text, such as a key that the model made up, is ignored."""
    for item in re.split(r"[,;\n]| and ", value.replace(" -- ", "--")):
        bare = item.strip("[]()*`'\". \t\r").removeprefix("- ").lstrip("*`'\"")
        if not (pair := _PAIR.fullmatch(bare)):
            if re.match(_WORDS_AND_A_CAUSE, bare) and re.split("[ :]", bare)[0].lower() in spelled:
                raise BadInput(f"can't read the finding {bare[:80]!r}; write RESOURCE=CAUSE, as in r1:eth0=link_down")
            continue
        node, colon, rest = pair[1].partition(":")
        if node.lower() in spelled or full_id(pair[1]) == pair[1] or "=" in item:
            yield Finding(full_id(spelled.get(node.lower(), node) + colon + rest), pair[2])


def _names(value: str) -> list[str]:
    listed = re.split(r"\n[ \t*`-]*+[\w ]+[*`]*:", value)[0]  # a key that the model made up ends the list
    bare = re.sub(r"(?<=\w)[*`]* *\([^()]*\)", "", listed)  # as in `router1 (bgpd)`
    words = (word.strip("[]()*`'\". \t").removeprefix("- ") for word in re.split(r"[,;\n]| and ", bare))
    return [word for word in words if word and word.lower() not in _NOTHING]
