"""Between a command and its model service: it adds the real key, and tells the attempt what the model said."""

import contextlib
import secrets
from collections.abc import AsyncIterator

import httpx2
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from netdrill.core import keys
from netdrill.core.attempt import Attempt
from netdrill.core.background import off_loop
from netdrill.core.command.prices import cost_of
from netdrill.core.command.replies import read_reply
from netdrill.core.contract import OUT_OF_STEPS, AgentOptions, Endpoint, Program, Setback, Thought
from netdrill.core.errors import ClientError
from netdrill.core.text import one_line

_KEY_HEADERS = ("authorization", "x-api-key", "api-key")
_OF_ONE_HOP = ("host", "connection", "keep-alive", "upgrade", "te", "expect", "transfer-encoding", "content-length")
_NOT_SENT = (*_OF_ONE_HOP, "accept-encoding", "proxy-authorization")
_NOT_RETURNED = (*_OF_ONE_HOP, "content-encoding", "date", "server", "set-cookie")
_SERVICES_FAULT = (401, 402, 403, 408, 429)  # and every 5xx
_TIMEOUT = httpx2.Timeout(900, connect=20)
_LARGEST = 64 << 20


class Relay:
    """A reply is passed on once it is whole, so that it is on record before any call that it asks for."""

    def __init__(self, endpoint: Endpoint, program: Program, options: AgentOptions, attempt: Attempt) -> None:
        self._endpoint = endpoint
        self._program = program
        self._options = options
        self._attempt = attempt
        self._upstream = httpx2.URL(endpoint.url)
        self._base = self._upstream.path.rstrip("/")
        self._placeholder = f"sk-placeholder-{secrets.token_hex(16)}"  # without it, no request gets the key
        self.failure = ""  # if the last request failed, and the service is to blame
        for key in filter(None, (endpoint.key, self._upstream.password)):
            keys.guard("key", key)

    def variables(self, origin: str) -> dict[str, str]:
        addresses = dict.fromkeys(self._endpoint.url_variables, origin + self._base)
        return addresses | dict.fromkeys(self._endpoint.key_variables, self._placeholder)

    @contextlib.asynccontextmanager
    async def opened(self) -> AsyncIterator[Starlette]:
        try:
            client = await off_loop(lambda: httpx2.AsyncClient(timeout=_TIMEOUT))  # it reads the proxy variables
        except (ImportError, ValueError, OSError, httpx2.InvalidURL) as error:
            raise ClientError(f"the relay can't use the proxy or the certificates that are set: {error}") from None

        async def answer(request: Request) -> Response:
            return await self._answer(client, request)

        async with client:
            yield Starlette(routes=[Route(self._base + "/{rest:path}", answer, methods=["GET", "POST"])])

    async def _answer(self, client: httpx2.AsyncClient, request: Request) -> Response:
        path: str = request.scope["path"]
        if any(part in path for part in ("..", "%", "\\")) or (request.method == "GET" and not _only_lists(path)):
            return _error(404, "the relay carries only requests for a model's reply, and for the list of models")
        if self._program.metered and request.method == "POST" and self._is_spent():
            return _error(400, OUT_OF_STEPS)
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            if len(body) > _LARGEST:
                return _error(413, f"a request may have {_LARGEST:,} bytes")
        url = self._upstream.copy_with(path=path).copy_merge_params(request.url.query)
        try:
            reply = await client.request(request.method, url, headers=self._headers(request), content=bytes(body))
        except httpx2.HTTPError as error:
            why = f"{self._upstream.host} couldn't be reached: {error or type(error).__name__}"
            reply = httpx2.Response(
                502, content=bytes(_error(502, why).body), headers={"Content-Type": "application/json"}
            )
        content = keys.without_keys(reply.content.decode("latin-1")).encode("latin-1", "replace")
        if request.method == "POST" and not path.endswith("count_tokens"):
            await self._overhear(reply.status_code, content.decode(errors="replace"), self._is_signed(request))
        headers = {name: keys.without_keys(value) for name, value in reply.headers.items() if name not in _NOT_RETURNED}
        return Response(content, reply.status_code, headers)

    def _is_spent(self) -> bool:
        return self._attempt.steps >= self._options.steps_in(self._attempt.phase)

    def _is_signed(self, request: Request) -> bool:
        """With our key, if there is one."""
        given = (request.headers.get(name, "") for name in _KEY_HEADERS)
        return not self._endpoint.key or any(self._placeholder in value for value in given)

    def _headers(self, request: Request) -> dict[str, str]:
        return {
            name: value.replace(self._placeholder, self._endpoint.key or "none") if name in _KEY_HEADERS else value
            for name, value in request.headers.items()
            if name not in _NOT_SENT
        }

    async def _overhear(self, status: int, body: str, is_signed: bool) -> None:
        reply = read_reply(body)
        if status >= 300 or reply.error:
            said = f"the model service answered {status}: {one_line(reply.error or body, 300)}"
            said += "" if is_signed else f" (the request didn't have {self._endpoint.key_variables[0]} as its key)"
            is_its_fault = self._program.shipped or (
                is_signed and (status in _SERVICES_FAULT or not 400 <= status < 500)
            )
            self.failure = said if is_its_fault else ""
            await self._attempt.report(Setback(said[0].upper() + said[1:]))
            return
        self.failure = ""
        if reply.is_a_turn:
            names = (reply.model, self._options.model or "")
            cost = await off_loop(lambda: cost_of(names, self._endpoint.provider, reply.tokens))
            self._attempt.overheard = reply.text
            await self._attempt.report(Thought(reply.text, reply.tokens.input, reply.tokens.output, cost))


def _only_lists(path: str) -> bool:
    """Other things that a key can fetch, such as stored files and past replies, aren't the agent's."""
    return "/models" in path or path.endswith(("/api/tags", "/api/version"))


def _error(status: int, message: str) -> Response:
    return JSONResponse({"type": "error", "error": {"type": "invalid_request_error", "message": message}}, status)
