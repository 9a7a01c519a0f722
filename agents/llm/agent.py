"""The `llm` agent's loop: diagnose with the network tools, submit an answer, and repair if asked to."""

import time

from netdrill.agents import briefing
from netdrill.agents.connection import Connection, connect
from netdrill.agents.llm.calls import Call, calls_in
from netdrill.agents.llm.check import check_model
from netdrill.agents.llm.provider import ContextFull, Progress, Provider
from netdrill.agents.llm.reply import Message, Reply
from netdrill.agents.llm.route import missing_key
from netdrill.core.agent_contract import (
    FINISH_TOOL,
    REJECTED,
    AgentOptions,
    Assignment,
    ModelCheck,
    ModelWait,
    Phase,
    PhaseChange,
    Prompt,
    Thought,
    Traits,
    WarningReport,
    is_offered,
)
from netdrill.core.errors import ProviderError

_OUT_OF_STEPS = "You have used all your turns for the diagnosis, so go by what you know. "
_KEPT_WHEN_FULL = 300
_THINKING_FIELDS = ("thinking_blocks", "reasoning_content", "reasoning_details", "provider_specific_fields")


class _Blocked(Exception):
    """The service's safety filter has stopped a reply, and would stop the same conversation again."""


class LlmAgent:
    """A tool-calling loop on any model that LiteLLM can reach. Needs -m MODEL and that model's key."""

    traits = Traits(uses_skills=True)

    def __init__(self, options: AgentOptions) -> None:
        self._options = options
        self._provider: Provider | None = None

    @classmethod
    def lacks(cls) -> str:
        return missing_key()

    async def prepare(self) -> None:
        self._provider = await Provider.open(self._options)

    async def check(self) -> ModelCheck:
        return await check_model(self._provider or await Provider.open(self._options))

    async def run(self, assignment: Assignment) -> str | None:
        async with connect(assignment) as connection:
            talk = _Conversation(self._provider or await Provider.open(self._options), connection)
            try:
                await self._work(talk, connection, assignment)
            except _Blocked as blocked:
                await connection.report(WarningReport(f"The model has to stop, because {blocked}."))
                return str(blocked)
        return None

    async def _work(self, talk: "_Conversation", connection: Connection, assignment: Assignment) -> None:
        steps = self._options.max_steps
        talk.add("system", briefing.role(self._options, assignment))
        talk.add("user", assignment.task)
        concluded = await talk.phase("diagnosis", steps)
        # A diagnosis block counts as an answer for now, but it names no cause by id, so ask for a submission.
        if not talk.submitted:
            await connection.report(PhaseChange("submission"))
            prompt = briefing.submission(assignment)
            causes = await connection.call(prompt.tool, prompt.arguments)
            talk.add(
                "user",
                ("" if concluded else _OUT_OF_STEPS) + prompt.text + "\n\n".join((causes.text, *causes.hints)),
            )
            await talk.phase("submission", self._options.steps_in("submission"))
        if assignment.repair:
            await connection.report(PhaseChange("repair"))
            talk.add("user", briefing.repair(self._options))
            await talk.phase("repair", steps)


class _Waiting(Progress):
    """Reports the model service's progress to the attempt, so that a hung service isn't counted against the agent."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._reported_at = 0.0

    async def received(self) -> None:
        if time.monotonic() - self._reported_at >= 1:
            self._reported_at = time.monotonic()
            await self._connection.report(ModelWait(waiting=True))

    async def retrying(self, why: str, *, is_rate_limit: bool) -> None:
        await self._connection.report(WarningReport(why, is_rate_limit))


class _Conversation:
    def __init__(self, provider: Provider, connection: Connection) -> None:
        self._provider = provider
        self._connection = connection
        self._messages: list[Message] = []
        self._reported = 0  # how many of the messages have been looked through for prompts
        self._called: set[str] = set()  # the tools that have been called without an error

    @property
    def submitted(self) -> bool:
        return bool(self._called & {"submit", "submit_report"})

    def add(self, role: str, content: str, **more: object) -> None:
        self._messages.append({"role": role, "content": content, **more})

    async def phase(self, phase: Phase, steps: int) -> bool:
        """Run one phase, and return whether the model finished it within `steps` turns."""
        tools = [
            {
                "type": "function",
                "function": {"name": t.name, "description": t.description, "parameters": t.input_schema},
            }
            for t in await self._connection.tools()
            if is_offered(t.name, phase)
        ]
        self._forget_thinking()  # each phase has different tools
        for _ in range(steps):
            reply = await self._ask(tools)
            text = (reply.message.get("content") or "").strip()
            thought = text or reply.message.get("reasoning_content") or ""
            block = await self._connection.report(
                Thought(thought, reply.input_tokens, reply.output_tokens, reply.cost_usd, reply.model)
            )
            if reply.is_blocked:
                raise _Blocked(f"the safety filter of {self._provider.model} blocked its reply")
            if reply.call_error:
                complaint = f"The tool call wasn't run, because the model service couldn't read it: {reply.call_error}"
                await self._connection.report(WarningReport(complaint))
                self.add("user", f"{complaint}\nSend the call again.")
            elif calls := calls_in(reply.message, self._messages):
                self._messages.append({**reply.message, "tool_calls": [call.as_sent() for call in calls]})
                for call in calls:
                    self.add("tool", await self._run(call), tool_call_id=call.id)
                if FINISH_TOOL in self._called if phase == "repair" else self.submitted:
                    return True
            elif not text:
                await self._connection.report(WarningReport("The model's reply was empty."))
                self.add("user", "Your reply was empty. Please go on.")
            else:
                self._messages.append(reply.message)
                if phase != "submission" or (block and not block.is_error):
                    return True
                self.add("user", block.text if block else "That is not an answer yet. Please call `submit`.")
        return False

    async def _ask(self, tools: list[Message]) -> Reply:
        for message in self._messages[self._reported :]:
            if message["role"] in ("system", "user"):
                await self._connection.report(Prompt(message["role"], message["content"]))
        self._reported = len(self._messages)
        await self._connection.report(ModelWait(waiting=True))
        while True:
            try:
                reply = await self._provider.complete(self._messages, _Waiting(self._connection), tools=tools)
            except ContextFull as error:
                await self._make_room(error)
            else:
                await self._connection.report(ModelWait(waiting=False))
                return reply

    async def _make_room(self, error: ContextFull) -> None:
        if not any(message["role"] == "assistant" for message in self._messages):
            raise ProviderError(f"the context of {self._provider.model} is too small for the task and tools: {error}")
        long = [m for m in self._messages if m["role"] == "tool" and len(m["content"]) > 2 * _KEPT_WHEN_FULL]
        if not long:
            raise error
        news = "The conversation no longer fits the model, so its oldest results are shortened."
        await self._connection.report(WarningReport(news))
        for message in long[: (len(long) + 1) // 2]:
            message["content"] = message["content"][:_KEPT_WHEN_FULL] + "\n[shortened to make room]"
        self._forget_thinking()

    def _forget_thinking(self) -> None:
        """Remove earlier thinking blocks, which Claude refuses once the tools or the messages before them change."""
        for message in self._messages if self._provider.route.binds_thinking else ():
            for name in _THINKING_FIELDS:
                message.pop(name, None)

    async def _run(self, call: Call) -> str:
        if call.arguments is None:
            complaint = f"{call.tool} wasn't run: its arguments are not a whole JSON object: {call.raw[:200]!r}"
            await self._connection.report(WarningReport(complaint))
            return f"{complaint}. Send the call again."
        answer = await self._connection.call(call.tool, call.arguments)
        if not answer.is_error and not (call.tool == "submit" and REJECTED in answer.text):
            self._called.add(call.tool)
        return "\n\n".join((answer.text or "(no output)", *answer.hints))
