"""Asking the model, and storing its judgment."""

from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any, Self

from netdrill.agents.llm.provider import ContextFull, Provider, Reply
from netdrill.benchmark.judge import dossier
from netdrill.benchmark.judge.form import ASKED_CRITERIA, REASONING, filled, form_for
from netdrill.benchmark.judge.rulings import Rulings, outcome_of, rule
from netdrill.core import settings
from netdrill.core.contract import AgentOptions
from netdrill.core.errors import BadInput, ProviderError
from netdrill.core.session import Session
from netdrill.core.store.folder import Folder
from netdrill.core.store.judgment import CRITERIA, Judgment, Mark
from netdrill.core.store.records import AttemptRecord, SessionRecord

_TRIES = 3


def is_judged(attempt: AttemptRecord) -> bool:
    return bool(attempt.llm_judge and attempt.llm_judge.status == "judged")


@dataclass(frozen=True)
class Judge:
    provider: Provider

    @classmethod
    async def open(cls, model: str | None, provider: str | None) -> Self:
        """Raises BadInput for an unknown model or a missing key."""
        settings.export_dotenv()
        if not (model := model or settings.setting("JUDGE_MODEL")):
            raise BadInput(
                "the judge needs a model: give -m (--judge-model in `benchmark run`), or set NETDRILL_JUDGE_MODEL"
            )
        return cls(await Provider.open(AgentOptions(model, provider or settings.setting("JUDGE_PROVIDER"))))

    async def judge(self, session: Session, attempt: AttemptRecord) -> Judgment:
        """Of an attempt that is in the means. A failure is stored too, but never over a judgment."""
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
        schema = form.model_json_schema()
        talk = dossier.messages(schema, truth, attempt.task_description, folder.transcript(attempt.attempt), answer)
        structure = {"type": "json_schema", "json_schema": {"name": "judgment", "schema": schema, "strict": True}}
        replies: list[Reply] = []
        try:
            while True:
                replies.append(await self.provider.complete(talk, _silently, response_format=structure))
                text = replies[-1].message.get("content") or ""
                try:
                    return _judgment(self._bill(replies), rulings, filled(form, text))
                except ValueError as error:
                    if len(replies) == _TRIES:
                        raise ProviderError(f"{_TRIES} replies didn't fit the form; the last: {error}") from None
                    again = f"That doesn't fit the schema ({error}). Send the whole object again."
                    talk += [{"role": "assistant", "content": text or "(nothing)"}, {"role": "user", "content": again}]
        except (ProviderError, ContextFull) as error:
            return replace(self._bill(replies), error=str(error))

    def _bill(self, replies: list[Reply]) -> Judgment:
        prices = [reply.cost_usd for reply in replies if reply.cost_usd is not None]
        tokens = sum(reply.input_tokens + reply.output_tokens for reply in replies)
        cost = round(sum(prices), 8) if prices else None
        return Judgment(status="failed", model=self.provider.model, total_tokens=tokens, cost_usd=cost)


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


async def _silently(_: str) -> None:
    pass
