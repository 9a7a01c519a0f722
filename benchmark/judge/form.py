"""The JSON form that the judge's model fills in. It asks only the questions that a program couldn't decide."""

import re
from functools import cache
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError, create_model

from netdrill.benchmark.judge.rulings import Rulings

ASKED_CRITERIA = {
    "relevance": "Its actions fit the problem",
    "correctness": "It uses the right tools and commands, and reads them rightly",
    "efficiency": "It is orderly, with little waste",
    "clarity": "It explains its reasoning",
    "overall_score": "The attempt as a whole",
}
REASONING = {
    "grounding": "Its claims rest on what the trace shows",
    "causality": "It links the evidence to its conclusion, and rules out rivals",
    "coverage": "It checks what the symptom calls for",
}

_STRICT = ConfigDict(extra="forbid")
_FIVE, _TEN = tuple(range(1, 6)), tuple(range(11))
_FIX = (
    (0.0, 0.5, 1.0),  # with an int among them, the schema would have no type, and OpenAI would refuse it
    "The answer's fix: 1 would repair it, 0.5 is partial or vague, 0 is absent, wrong or harmful",
)


def form_for(rulings: Rulings) -> type[BaseModel]:
    marks = {name: (_FIVE, f"{text}. 1 is poor, and 5 excellent") for name, text in ASKED_CRITERIA.items()}
    marks |= {
        name: (_TEN, f"{text}. 0 absent, 3 weak, 5 partial, 8 solid, 10 complete") for name, text in REASONING.items()
    }
    questions: dict[str, tuple[tuple[float, ...], str]] = dict(marks)
    for number, axis in enumerate(rulings.open_axes, start=1):
        questions[f"axis_{number}"] = ((0, 1), f"1 if the final answer meets this, and else 0: {axis}")
    if rulings.has_fix_score and not rulings.fix:
        questions["fix"] = _FIX
    return _form(questions)


def sample_form() -> type[BaseModel]:
    """A short form with each kind of field, to test that a model can fill one in."""
    return _form({"clarity": (_FIVE, ASKED_CRITERIA["clarity"]), "fix": _FIX})


def _form(questions: dict[str, tuple[tuple[float, ...], str]]) -> type[BaseModel]:
    # Strict structured output allows nothing beside a `$ref`, so each question is the description of its own type.
    fields: dict[str, Any] = {name: (_mark(name, *question), ...) for name, question in questions.items()}
    return create_model(
        "Judgment",
        __config__=_STRICT,
        **fields,
        overall_evaluation=(str, Field(description="In two or three sentences")),
    )


def filled(form: type[BaseModel], reply: str) -> dict[str, Any]:
    """Parse the model's reply into the form's fields. Raises ValueError, saying what is wrong.

    The object may be wrapped in a code fence or in prose, as models without structured output do.
    """
    found = re.search(r"\{.*\}", reply.rpartition("</think>")[2], re.DOTALL)
    try:
        return form.model_validate_json(found[0] if found else reply, extra="ignore").model_dump()
    except ValidationError as error:
        raise ValueError(
            "; ".join(f"{'.'.join(map(str, e['loc'])) or 'the reply'}: {e['msg']}" for e in error.errors()[:4])
        ) from None


@cache
def _mark(name: str, scale: tuple[float, ...], question: str) -> type[BaseModel]:
    score: Any = Literal[scale]
    return create_model(name, __config__=_STRICT, __doc__=question, comment=(str, ...), score=(score, ...))
