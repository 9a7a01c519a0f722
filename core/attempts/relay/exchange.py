"""One request through the relay: sending it, passing its reply on as it arrives, and recording that reply."""

import asyncio
import contextlib
import json
import re
from collections import Counter
from collections.abc import AsyncIterator
from dataclasses import dataclass, field

import httpx2
from starlette.responses import Response
from starlette.types import Send

from netdrill.core.agent_contract import USE_OLLAMA, AgentOptions, Endpoint, Prompt, Thought, WarningReport
from netdrill.core.attempts.attempt import Attempt
from netdrill.core.attempts.relay.assembly import whole_reply
from netdrill.core.attempts.relay.bridge import Bridge
from netdrill.core.attempts.relay.calls import Json, ModelCall, Refused
from netdrill.core.attempts.relay.failures import Blame
from netdrill.core.attempts.relay.ollama import Ollama, Window
from netdrill.core.attempts.relay.prices import cost_of
from netdrill.core.attempts.relay.replies import Reply
from netdrill.core.attempts.relay.silence import Silence
from netdrill.core.system.redaction import without_keys
from netdrill.core.system.text import one_line

HOP_BY_HOP = ("host", "connection", "keep-alive", "upgrade", "te", "expect", "transfer-encoding", "content-length")

_NOT_RETURNED = (*HOP_BY_HOP, "content-encoding", "date", "server", "set-cookie")
_BLOCKED = "the safety filter of the model service blocked the reply"
_ONLY_USAGE = re.compile(r'"choices": ?\[\].*"usage": ?\{|"usage": ?\{.*"choices": ?\[\]')


@dataclass
class Service:
    """The state that all the exchanges of one relay share."""

    endpoint: Endpoint
    options: AgentOptions
    attempt: Attempt
    silence: Silence
    blame: Blame
    client: httpx2.AsyncClient
    bridge: Bridge | None  # only for netdrill's own adapters
    ollama: Ollama | None
    streams: bool = True  # becomes false if the service refuses a request that the relay changed to streaming
    # Those that are recorded, which every later request repeats.
    prompts: Counter[Prompt] = field(default_factory=Counter)


class Exchange:
    """One request and its reply, as they pass through the relay.

    The end of a reply is held back until the reply is recorded, so that it precedes any tool call that it asks for.
    """

    def __init__(self, service: Service, send: Send, *, counts: bool, flaw: str) -> None:
        """`counts` is true for a request that a model is to answer.

        `flaw` says what is wrong with its key, if anything.
        """
        self._service = service
        self._send = send
        self._counts = counts
        self._flaw = flaw
        self._reply = Reply()
        self._events: list[Json] = []  # the events of a streamed reply
        self._request: httpx2.Request | None = None
        self._asked: ModelCall | None = None  # the request as the agent sent it
        self._sent: ModelCall | None = None
        self._window: Window | None = None
        self._hides_usage = self._is_recorded = self._is_discarded = False
        self._is_streaming = self._is_passing_on = False  # from the service, and to the agent

    async def run(self, method: str, url: httpx2.URL, headers: dict[str, str], content: bytes) -> None:
        """Forward a request and its reply. Raises Refused if the agent is to get the relay's own error instead."""
        if self._counts:
            self._service.blame.began()
        await self._expect()
        try:
            if not (call := ModelCall.parse(url.path, content) if method == "POST" else None):
                await self._carry(self._service.client.build_request(method, url, headers=headers, content=content))
            else:
                await self._ask(await self._prepared(call), url, headers)
        except Refused as refusal:
            await self._fail(refusal.status, str(refusal))
        except httpx2.HTTPError as error:
            what = "broke off its reply" if self._is_streaming else "couldn't be reached"
            await self._fail(502, f"{url.host} {what}: {error or type(error).__name__}")
        except asyncio.CancelledError:  # the agent has hung up, or its attempt is over
            if not self._is_recorded:
                with contextlib.suppress(TimeoutError):
                    # The record is written at once, and the steps after it could wait for ever.
                    async with asyncio.timeout(0):
                        await self._record_turn(is_cut_off=not self._reply.is_complete)
            raise
        finally:
            await self._service.silence.forget(self)

    @property
    def _is_awaited(self) -> bool:
        return self._counts and not self._flaw

    async def _expect(self) -> None:
        if self._is_awaited and not self._is_recorded:
            await self._service.silence.begin(self)

    async def _heard(self) -> None:
        if self._is_awaited:
            await self._service.silence.heard(self)

    async def _prepared(self, call: ModelCall) -> ModelCall:
        service, self._asked = self._service, call
        new = Counter(call.prompts if self._counts else ()) - service.prompts
        service.prompts += new
        for prompt in new.elements():
            await service.attempt.report(prompt)
        call = service.bridge.request(call) if service.bridge else call
        call.set_sampling(service.options, service.endpoint.provider)
        self._hides_usage = call.ask_for_usage()
        self._window = await service.ollama.widen(call) if service.ollama else None
        return call

    async def _ask(self, call: ModelCall, url: httpx2.URL, headers: dict[str, str]) -> None:
        """Ask for a stream even if the agent didn't, unless the service refuses that."""
        service = self._service

        def request(sent: ModelCall, address: httpx2.URL) -> httpx2.Request:
            self._sent, body = sent, json.dumps(sent.body).encode()
            return service.client.build_request(
                "POST", address.copy_with(path=sent.path), headers=headers, content=body
            )

        if service.streams and not call.is_streamed and not call.body.get("background"):
            address = url.copy_set_param("alt", "sse") if call.protocol == "gemini" else url
            if await self._carry(request(call.streamed(), address), gathers=True):
                return
            service.streams = False
        await self._carry(request(call, url))

    async def _carry(self, request: httpx2.Request, *, gathers: bool = False) -> bool:
        """Send a request and deliver its reply. Return False if the service refuses to stream.

        With `gathers`, the stream is assembled into one reply for the agent.
        """
        self._request = request
        async with contextlib.aclosing(await self._service.client.send(request, stream=True)) as answer:
            if self._is_a_stream(answer):
                await (self._gather if gathers else self._pass_stream)(answer)
                return True
            text = self._cleaned(await answer.aread())
            if gathers and answer.status_code in (400, 422, 501) and re.search(r"\bstream", text, re.IGNORECASE):
                return False
            self._reply.read(text)
            if not answer.is_success and not self._reply.error:
                self._reply.error = text or answer.reason_phrase or "no reason"
            await self._pass_whole(answer, text)
            return True

    def _is_a_stream(self, answer: httpx2.Response) -> bool:
        kind = answer.headers.get("content-type", "")
        is_asked_for = bool(self._sent and self._sent.is_streamed) and not kind.startswith("application/json")
        return answer.is_success and (is_asked_for or kind.startswith(("text/event-stream", "application/x-ndjson")))

    async def _pass_whole(self, answer: httpx2.Response, text: str, content_type: str = "") -> None:
        self._check_reply()
        if self._service.bridge and self._asked and self._reply.is_a_turn and not self._reply.error:
            text = self._service.bridge.whole_reply(self._asked, text)
        await self._record(answer.status_code)
        await self._start(answer, content_type)
        await self._write(text, is_last=True)

    async def _gather(self, answer: httpx2.Response) -> None:
        assert self._sent
        reply, events = self._reply, self._events
        self._is_streaming = True
        async for lines in self._lines(answer):
            earlier_activity = reply.activity
            events += [event for line in lines for event in reply.read(line)]
            if reply.activity > earlier_activity:
                await self._heard()
                await self._expect()
        if reply.error or not events:
            raise Refused(400 if reply.is_refused else 502, reply.error or "its reply was empty")
        self._require_end()
        try:
            text = without_keys(json.dumps(whole_reply(self._sent.protocol, events)))
        except (LookupError, TypeError, AttributeError, StopIteration):
            raise Refused(502, "its stream doesn't keep to the protocol") from None
        await self._pass_whole(answer, text, "application/json")

    async def _pass_stream(self, answer: httpx2.Response) -> None:
        reply, held = self._reply, ""
        await self._start(answer)
        self._is_streaming = self._is_passing_on = True
        async for lines in self._lines(answer):
            earlier_activity, ready = reply.activity, ""
            for line in lines:
                self._events += reply.read(line)
                if not (self._hides_usage and _ONLY_USAGE.search(line)):
                    held += self._service.bridge.streamed_line(line) if self._service.bridge else line
                if not reply.can_be_acted_on:
                    ready, held = ready + held, ""
            if reply.activity > earlier_activity:
                await self._heard()  # the wait for the service resumes only once the agent has read this
            await self._write(ready)
            if reply.has_ended:
                await self._record_stream()
                await self._write(held)
                held = ""
            await self._expect()
        await self._record_stream()
        await self._write(held, is_last=True)

    async def _lines(self, answer: httpx2.Response) -> AsyncIterator[list[str]]:
        """Yield the complete lines in each piece that arrives, so that redaction never meets a split key."""
        rest = b""
        async for piece in answer.aiter_bytes():
            *lines, rest = (rest + piece).split(b"\n")
            yield [f"{line}\n" for line in self._cleaned(b"\n".join(lines)).split("\n")] if lines else []
        yield [self._cleaned(rest)]

    def _cleaned(self, content: bytes) -> str:
        text = without_keys(content.decode(errors="surrogateescape"))
        return text.replace(self._window.alias, self._window.model) if self._window else text

    def _check_reply(self) -> None:
        """Raises Refused for a reply that the agent mustn't get."""
        if not self._sent or self._reply.error:
            return
        if self._service.bridge and not self._reply.events:
            raise Refused(502, "what it sent isn't a model's reply")
        if self._reply.is_from_ollama and not self._service.ollama:
            raise Refused(502, USE_OLLAMA)
        if self._window and self._window.is_overrun(self._sent, self._reply):
            self._is_discarded = True
            raise Refused(400, self._window.complaint)

    def _require_end(self) -> None:
        if self._reply.is_a_turn and not (self._reply.is_complete or self._reply.error):
            raise httpx2.ReadError("the stream ended before the reply did")

    async def _record_stream(self) -> None:
        if not self._is_recorded:
            self._require_end()
            self._check_reply()
            if self._service.bridge and self._asked and not self._reply.error:
                self._service.bridge.streamed_reply(self._asked, self._events)
            await self._record(200)

    async def _fail(self, status: int, message: str) -> None:
        if self._is_recorded:  # the reply was whole, and only the connection ended badly
            return await self._write("", is_last=True)
        self._reply.error, self._reply.is_refused = (message := without_keys(message)), status == 400
        await self._record(status)
        if not self._is_passing_on:
            raise Refused(status, message)
        if status == 400 or self._reply.is_complete:
            event = bytes(error_response(status, message).body).decode()
            await self._write(f"\nevent: error\ndata: {event}\n\n", is_last=True)
        return None  # After a broken stream the response is left unfinished, so that the agent's connection breaks too.

    async def _record(self, status: int) -> None:
        service, reply, self._is_recorded = self._service, self._reply, True
        if not self._counts:
            return
        if not reply.error:
            await self._heard()
            service.blame.answered(self._sent, _BLOCKED if reply.is_blocked else "")
            await self._record_turn(is_cut_off=False)
            if reply.is_blocked:
                await service.attempt.report(WarningReport(f"{_BLOCKED.capitalize()}."))
            return
        said = f"the model service answered {status}: {one_line(reply.error, 300)}{self._flaw}"
        await service.attempt.report(WarningReport(said[0].upper() + said[1:], is_rate_limit=status == 429))
        if not self._is_discarded:
            await self._record_turn(is_cut_off=not reply.is_complete)
        if await service.blame.failed(said, status, reply, self._request, has_our_key=not self._flaw):
            service.silence.failed(self)
        else:
            await self._heard()

    async def _record_turn(self, *, is_cut_off: bool) -> None:
        service, reply = self._service, self._reply
        if not reply.is_a_turn:
            return
        if is_cut_off and self._is_streaming:
            reply.estimate_usage(len(self._request.content) if self._request else 0)
            await service.attempt.report(WarningReport("The model's reply was cut off, so its tokens are an estimate."))
        names = (reply.model, self._sent.model if self._sent else "")
        cost = cost_of(names, service.endpoint.provider, reply.usage, reply.service_tier)
        text, model = (each.encode(errors="replace").decode() for each in (reply.text, reply.model))
        service.attempt.relayed_reply = text
        await service.attempt.report(Thought(text, reply.input_tokens, reply.output_tokens, cost, model or None))

    async def _start(self, answer: httpx2.Response, content_type: str = "") -> None:
        kept = [(name.decode("latin-1").lower(), value.decode("latin-1")) for name, value in answer.headers.raw]
        if content_type:
            kept = [*(header for header in kept if header[0] != "content-type"), ("content-type", content_type)]
        headers = [(n.encode("latin-1"), without_keys(v).encode("latin-1")) for n, v in kept if n not in _NOT_RETURNED]
        await self._send({"type": "http.response.start", "status": answer.status_code, "headers": headers})

    async def _write(self, text: str, *, is_last: bool = False) -> None:
        if text or is_last:
            body = text.encode(errors="surrogateescape")
            await self._send({"type": "http.response.body", "body": body, "more_body": not is_last})


def error_response(status: int, message: str) -> Response:
    """Build an error response in a form that both OpenAI's and Anthropic's clients read."""
    body = {"type": "error", "error": {"type": "invalid_request_error", "message": message}}
    return Response(json.dumps(body), status, media_type="application/json")
