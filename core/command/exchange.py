"""One request through the relay: sending it, passing its reply on as it arrives, and recording that reply."""

import asyncio
import contextlib
import json
import re
from collections.abc import AsyncIterator
from dataclasses import dataclass

import httpx2
from starlette.responses import Response
from starlette.types import Send

from netdrill.core.attempt import Attempt
from netdrill.core.command.bridge import Bridge
from netdrill.core.command.calls import ModelCall, Refused
from netdrill.core.command.ollama import Ollama, Window
from netdrill.core.command.prices import cost_of
from netdrill.core.command.replies import Reply
from netdrill.core.command.silence import Silence
from netdrill.core.contract import AgentOptions, Endpoint, Setback, Thought
from netdrill.core.keys import without_keys
from netdrill.core.text import one_line

OF_ONE_HOP = ("host", "connection", "keep-alive", "upgrade", "te", "expect", "transfer-encoding", "content-length")

_NOT_RETURNED = (*OF_ONE_HOP, "content-encoding", "date", "server", "set-cookie")
_SERVICES_FAULT = (401, 402, 403, 408, 429)  # and every 5xx
_ONLY_USAGE = re.compile(r'"choices": ?\[\].*"usage": ?\{|"usage": ?\{.*"choices": ?\[\]')
_CHARACTERS_PER_TOKEN = 4  # for an estimate


@dataclass
class Service:
    """What the exchanges of one relay share."""

    endpoint: Endpoint
    options: AgentOptions
    attempt: Attempt
    silence: Silence
    client: httpx2.AsyncClient
    bridge: Bridge | None  # only for netdrill's own adapters
    ollama: Ollama | None
    failure: str = ""  # if the last request failed, and the service is to blame


class Exchange:
    """The end of a reply is held back until the reply is on record, so that it precedes any call that it asks for."""

    def __init__(self, service: Service, send: Send, *, counts: bool, flaw: str) -> None:
        """A request `counts` if a model is to answer it. `flaw` says what is wrong with its key, if anything is."""
        self._service = service
        self._send = send
        self._counts = counts
        self._flaw = flaw
        self._reply = Reply()
        self._request_size = 0
        self._asked: ModelCall | None = None  # as the agent sent it
        self._sent: ModelCall | None = None
        self._window: Window | None = None
        self._hides_usage = self._is_streaming = self._is_recorded = False

    async def run(self, method: str, url: httpx2.URL, headers: dict[str, str], content: bytes) -> None:
        """Raises Refused if the agent is to get an error of the relay's in place of a reply."""
        self._request_size = len(content)
        await self._expect()
        try:
            if method == "POST" and (call := ModelCall.parse(url.path, content)):
                self._sent = await self._prepared(call)
                url, content = url.copy_with(path=self._sent.path), json.dumps(self._sent.body).encode()
            async with self._service.client.stream(method, url, headers=headers, content=content) as answer:
                await (self._pass_stream if self._is_a_stream(answer) else self._pass_whole)(answer)
        except Refused as refusal:
            await self._fail(refusal.status, str(refusal))
        except httpx2.HTTPError as error:
            what = "broke off its reply" if self._is_streaming else "couldn't be reached"
            await self._fail(502, f"{url.host} {what}: {error or type(error).__name__}")
        except asyncio.CancelledError:  # the agent has hung up, or its attempt is over
            if not self._is_recorded:
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(0):  # the record is made at once; what follows it could wait for ever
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
        call = service.bridge.request(call) if service.bridge else call
        call.set_sampling(service.options)
        self._hides_usage = call.ask_for_usage()
        self._window = await service.ollama.widen(call) if service.ollama else None
        return call

    def _is_a_stream(self, answer: httpx2.Response) -> bool:
        kind = answer.headers.get("content-type", "")
        is_asked_for = bool(self._sent and self._sent.body.get("stream")) and not kind.startswith("application/json")
        return answer.is_success and (is_asked_for or kind.startswith(("text/event-stream", "application/x-ndjson")))

    async def _pass_whole(self, answer: httpx2.Response) -> None:
        text = self._cleaned(await answer.aread())
        self._reply.read(text)
        if not answer.is_success and not self._reply.error:
            self._reply.error = text or answer.reason_phrase or "no reason"
        self._check_window()
        if self._service.bridge and self._asked and self._reply.is_a_turn and not self._reply.error:
            text = self._service.bridge.whole_reply(self._asked, text)
        await self._record(answer.status_code)
        await self._start(answer)
        await self._write(text, is_last=True)

    async def _pass_stream(self, answer: httpx2.Response) -> None:
        reply, held = self._reply, ""
        await self._start(answer)
        self._is_streaming = True
        async for lines in self._lines(answer):
            events, ready = reply.events, ""
            for line in lines:
                reply.read(line)
                if not (self._hides_usage and _ONLY_USAGE.search(line)):
                    held += self._service.bridge.streamed_line(line) if self._service.bridge else line
                if not reply.can_be_acted_on:
                    ready, held = ready + held, ""
            if reply.events > events:
                await self._heard()  # and it isn't awaited again until the agent has taken what came
            await self._write(ready)
            if reply.has_ended:
                await self._record_stream()
                await self._write(held)
                held = ""
            await self._expect()
        await self._record_stream()
        await self._write(held, is_last=True)

    async def _lines(self, answer: httpx2.Response) -> AsyncIterator[list[str]]:
        """The whole lines in each piece that arrives. A key is never split between two of them."""
        rest = b""
        async for piece in answer.aiter_bytes():
            *lines, rest = (rest + piece).split(b"\n")
            yield [f"{line}\n" for line in self._cleaned(b"\n".join(lines)).split("\n")] if lines else []
        yield [self._cleaned(rest)]

    def _cleaned(self, content: bytes) -> str:
        text = without_keys(content.decode(errors="surrogateescape"))
        return text.replace(self._window.alias, self._window.model) if self._window else text

    def _check_window(self) -> None:
        if self._window and self._sent and not self._reply.error:
            self._window.check(self._sent, self._reply)

    async def _record_stream(self) -> None:
        if self._is_recorded:
            return
        if self._reply.is_a_turn and not (self._reply.is_complete or self._reply.error):
            raise httpx2.ReadError("the stream ended before the reply did")
        self._check_window()
        await self._record(200)

    async def _fail(self, status: int, message: str) -> None:
        if self._is_recorded:  # the reply was whole, and only the connection ended badly
            return await self._write("", is_last=True)
        self._reply.error, self._reply.is_refused = (message := without_keys(message)), status == 400
        await self._record(status)
        if not self._is_streaming:
            raise Refused(status, message)
        if status == 400:
            event = bytes(error_response(status, message).body).decode()
            await self._write(f"\nevent: error\ndata: {event}\n\n", is_last=True)
        return None  # or else the response is left unfinished, so the agent's connection breaks as the service's did

    async def _record(self, status: int) -> None:
        service, reply, self._is_recorded = self._service, self._reply, True
        if not reply.error:
            await self._heard()
            service.failure = "" if self._counts else service.failure
            return await self._record_turn(is_cut_off=False)
        is_outage = status in _SERVICES_FAULT or status >= 500 or (status < 300 and not reply.is_refused)
        if is_outage and self._is_awaited:
            service.silence.failed(self)
        else:
            await self._heard()
        said = f"the model service answered {status}: {one_line(reply.error, 300)}{self._flaw}"
        if self._counts:
            service.failure = said if service.bridge or (is_outage and not self._flaw) else ""
            await service.attempt.report(Setback(said[0].upper() + said[1:]))
        if self._window and reply.is_complete:  # it answers a prompt that was cut short, and the agent won't get it
            return None
        return await self._record_turn(is_cut_off=not reply.is_complete)

    async def _record_turn(self, *, is_cut_off: bool) -> None:
        service, reply = self._service, self._reply
        if not reply.is_a_turn:
            return
        if is_cut_off and self._is_streaming:
            self._estimate_usage()
            await service.attempt.report(Setback("The model's reply was cut off, so its tokens are an estimate."))
        names = (reply.model, self._sent.model if self._sent else "")
        cost = cost_of(names, service.endpoint.provider, reply.usage, reply.service_tier)
        text, model = (each.encode(errors="replace").decode() for each in (reply.text, reply.model))
        service.attempt.overheard = text
        await service.attempt.report(Thought(text, reply.input_tokens, reply.output_tokens, cost, model or None))

    def _estimate_usage(self) -> None:
        """Services give their counts at a reply's end. Only Anthropic's and Gemini's give the input's sooner."""
        reply = self._reply
        written = max(-(-(len(reply.text) + reply.argument_size) // _CHARACTERS_PER_TOKEN), reply.output_tokens)
        if reply.input_tokens and "input_tokens" in reply.usage:
            reply.usage["output_tokens"] = written
        else:
            read = reply.input_tokens or self._request_size // _CHARACTERS_PER_TOKEN
            reply.usage = {"prompt_tokens": read, "completion_tokens": written}

    async def _start(self, answer: httpx2.Response) -> None:
        kept = ((name.decode("latin-1").lower(), value.decode("latin-1")) for name, value in answer.headers.raw)
        headers = [(n.encode("latin-1"), without_keys(v).encode("latin-1")) for n, v in kept if n not in _NOT_RETURNED]
        await self._send({"type": "http.response.start", "status": answer.status_code, "headers": headers})

    async def _write(self, text: str, *, is_last: bool = False) -> None:
        if text or is_last:
            body = text.encode(errors="surrogateescape")
            await self._send({"type": "http.response.body", "body": body, "more_body": not is_last})


def error_response(status: int, message: str) -> Response:
    """An error in a form that both OpenAI's and Anthropic's clients read."""
    body = {"type": "error", "error": {"type": "invalid_request_error", "message": message}}
    return Response(json.dumps(body), status, media_type="application/json")
