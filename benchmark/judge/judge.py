"""Asking the judge's model about an attempt, and storing its judgment."""

import contextlib
import json
from dataclasses import replace
from statistics import fmean
from typing import Any, Self

from pydantic import BaseModel

from netdrill.agents.llm import retries
from netdrill.agents.llm.check import PURPOSE, summary
from netdrill.agents.llm.provider import ContextFull, Provider, Rejected
from netdrill.agents.llm.reply import Message, Reply
from netdrill.benchmark.judge import dossier
from netdrill.benchmark.judge.form import ASKED_CRITERIA, REASONING, filled, form_for, sample_form
from netdrill.benchmark.judge.rulings import Rulings, outcome_of, rule
from netdrill.core import settings
from netdrill.core.agent_contract import AgentOptions, ModelCheck
from netdrill.core.errors import BadInput, ProviderError
from netdrill.core.sessions.session import Session
from netdrill.core.store.folder import Folder
from netdrill.core.store.judgment import CRITERIA, Judgment, Mark
from netdrill.core.store.records import AttemptRecord, SessionRecord

_TRIES = 3


def is_judged(attempt: AttemptRecord) -> bool:
    return bool(attempt.llm_judge and attempt.llm_judge.status == "judged")


class Judge:
    def __init__(self, provider: Provider) -> None:
        self.provider = provider
        self._takes_schema = True

    @classmethod
    async def open(cls, model: str | None, provider: str | None) -> Self:
        """Create a judge for a model. Raises BadInput for an unknown model or a missing key."""
        settings.export_dotenv()
        if not (model := model or settings.setting("JUDGE_MODEL")):
            raise BadInput(
                "the judge needs a model: give -m (--judge-model in `benchmark run`), or set NETDRILL_JUDGE_MODEL"
            )
        return cls(await Provider.open(AgentOptions(model, provider or settings.setting("JUDGE_PROVIDER"))))

    async def check(self) -> ModelCheck:
        """Have the model fill in a short form. Raises ProviderError if it can't."""
        marks = {"clarity": {"comment": "Clear.", "score": 5}, "fix": {"comment": "Partial.", "score": 0.5}}
        sample = json.dumps(marks | {"overall_evaluation": "Good."})
        talk = [{"role": "system", "content": PURPOSE}, {"role": "user", "content": f"Reply with only this: {sample}"}]
        replies: list[Reply] = []
        await self._fill(sample_form(), talk, replies, retries.FEW_TRIES)
        return summary(self.provider, replies)

    async def judge(self, session: Session, attempt: AttemptRecord) -> Judgment:
        """Judge an attempt that counts in average scores, and store the result.

        A failure to judge is stored too, but never replaces an earlier judgment.
        """
        judgment = await self._ask(session.folder, attempt)

        def stored(record: SessionRecord) -> SessionRecord:
            latest = record.attempts[attempt.attempt - 1]
            kept = judgment.status == "failed" and is_judged(latest)
            return record if kept else record.with_attempt(replace(latest, llm_judge=judgment))

        await session.update(stored)
        return judgment

    async def _ask(self, folder: Folder, attempt: AttemptRecord) -> Judgment:
        assert attempt.eval_metrics
        truth, answer = folder.truth(attempt.attempt), folder.submission(attempt.attempt)
        rulings = rule(truth, answer, attempt.eval_metrics)
        form = form_for(rulings)
        transcript = folder.transcript(attempt.attempt)
        talk = dossier.messages(form.model_json_schema(), truth, attempt.task_description, transcript, answer)
        replies: list[Reply] = []
        try:
            marks = await self._fill(form, talk, replies)
        except ProviderError as error:
            return replace(self._bill(replies), error=str(error))
        return _judgment(self._bill(replies), rulings, marks)

    async def _fill(
        self, form: type[BaseModel], talk: list[Message], replies: list[Reply], tries: int = retries.TRIES
    ) -> dict[str, Any]:
        """Ask the model until it fills in the form. Each reply is appended to `replies`, so that its cost counts."""
        while True:
            try:
                replies.append(await self._reply(form, talk, tries))
            except ContextFull as error:
                raise ProviderError(f"the record doesn't fit the context of {self.provider.model}: {error}") from None
            if replies[-1].is_blocked:
                raise ProviderError(f"the safety filter of {self.provider.model} blocked its reply")
            text = replies[-1].message.get("content") or ""
            try:
                return filled(form, text)
            except ValueError as error:
                if len(replies) == _TRIES:
                    raise ProviderError(f"{_TRIES} replies didn't fit the form; the last: {error}") from None
                again = f"That doesn't fit the schema ({error}). Send the whole object again."
            talk = [*talk, {"role": "assistant", "content": text or "(nothing)"}, {"role": "user", "content": again}]

    async def _reply(self, form: type[BaseModel], talk: list[Message], tries: int) -> Reply:
        """Get one reply, with structured output if the service accepts it.

        Some services, such as DeepSeek, refuse it. The prompt has the schema too.
        """
        if self._takes_schema:
            schema = {"name": "judgment", "schema": form.model_json_schema(), "strict": True}
            with contextlib.suppress(Rejected):
                structure = {"type": "json_schema", "json_schema": schema}
                return await self.provider.complete(talk, tries=tries, response_format=structure)
        reply = await self.provider.complete(talk, tries=tries)
        self._takes_schema = False
        return reply

    def _bill(self, replies: list[Reply]) -> Judgment:
        used = summary(self.provider, replies)
        model = used.served_model or used.model
        return Judgment(status="failed", model=model, total_tokens=used.total_tokens, cost_usd=used.cost_usd)


def _judgment(blank: Judgment, rulings: Rulings, form: dict[str, Any]) -> Judgment:
    def mark(name: str) -> Mark:
        return Mark(form[name]["score"], form[name]["comment"])

    asked = {axis: mark(f"axis_{number}") for number, axis in enumerate(rulings.open_axes, start=1)}
    axes = {axis: ruled or asked[axis] for axis, ruled in rulings.axes.items()}
    reasoning = {name: mark(name) for name in REASONING}
    return replace(
        blank,
        status="judged",
        scores={name: mark(name) if name in ASKED_CRITERIA else rulings.final_outcome for name in CRITERIA},
        overall_evaluation=form["overall_evaluation"],
        reasoning_for_overall_score=form["overall_score"]["comment"],
        outcome=outcome_of(axes),
        fix=(rulings.fix or mark("fix")) if rulings.has_fix_score else None,
        reasoning=round(fmean(each.score for each in reasoning.values()) / 10, 4),
        axes={str(axis): each for axis, each in axes.items()},
        reasoning_marks=reasoning,
    )
