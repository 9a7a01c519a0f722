"""The HTTP server between an agent's command and its model service. It filters requests, and adds the real key."""

import contextlib
import secrets
from collections.abc import AsyncIterator

import httpx2
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from netdrill.core.agent_contract import OUT_OF_STEPS, AgentOptions, Endpoint, Program
from netdrill.core.attempts.attempt import Attempt
from netdrill.core.attempts.relay.bridge import Bridge
from netdrill.core.attempts.relay.calls import Refused, protocol_at
from netdrill.core.attempts.relay.exchange import HOP_BY_HOP, Exchange, Service, error_response
from netdrill.core.attempts.relay.failures import Blame
from netdrill.core.attempts.relay.ollama import Ollama
from netdrill.core.attempts.relay.silence import Silence
from netdrill.core.errors import ClientError
from netdrill.core.system import redaction
from netdrill.core.system.concurrency import first_of, off_loop, uninterrupted
from netdrill.core.system.local_server import serving

_KEY_HEADERS = ("authorization", "x-api-key", "api-key", "x-goog-api-key")
_NOT_SENT = (*HOP_BY_HOP, "accept-encoding", "proxy-authorization")
_OTHER_MODEL_CALLS = ("/responses/compact", "/embeddings", "/api/embed", ":embedContent", ":batchEmbedContents")
_OLLAMA_PORT = 11434
_TIMEOUT = httpx2.Timeout(900, connect=20)
_LARGEST = 32 << 20  # bytes in one request
_LARGEST_TOGETHER = 8 * _LARGEST  # bytes in all requests under way, since they are held in netdrill's memory


class Relay:
    """The proxy for one model endpoint during one attempt. It is an ASGI app."""

    def __init__(self, service: Service, *, metered: bool) -> None:
        self._service = service
        self._endpoint = service.endpoint
        self.blame = service.blame
        self._metered = metered
        self._upstream = httpx2.URL(self._endpoint.url)
        self._base = self._upstream.path.rstrip("/")
        # The agent's stand-in for the key. Only a request that has it is given the real key.
        self._placeholder = f"sk-placeholder-{secrets.token_hex(16)}"
        self._sizes: dict[int, int] = {}
        self.origin = ""
        for key in filter(None, (self._endpoint.key, self._upstream.password)):
            redaction.guard("key", key)

    @classmethod
    @contextlib.asynccontextmanager
    async def opened(
        cls, endpoint: Endpoint, program: Program, options: AgentOptions, attempt: Attempt, silence: Silence
    ) -> AsyncIterator["Relay"]:
        try:  # creating the client reads the proxy variables, which may be invalid
            client = await off_loop(lambda: httpx2.AsyncClient(timeout=_TIMEOUT, limits=httpx2.Limits()))
        except (ImportError, ValueError, OSError, httpx2.InvalidURL) as error:
            raise ClientError(f"the relay can't use the proxy or the certificates that are set: {error}") from None
        url, bridge = httpx2.URL(endpoint.url), Bridge(endpoint) if program.shipped else None
        ollama = Ollama(client, url) if endpoint.provider == "ollama" or url.port == _OLLAMA_PORT else None
        blame = Blame(client, endpoint, options.model, shipped=program.shipped)
        service = Service(endpoint, options, attempt, silence, blame, client, bridge, ollama)
        relay = cls(service, metered=program.metered)
        async with contextlib.AsyncExitStack() as stack:
            await stack.enter_async_context(client)
            if ollama:
                stack.push_async_callback(lambda: uninterrupted(ollama.close()))
            app = Starlette(routes=[Route(relay._base + "/{rest:path}", relay, methods=["GET", "POST"])])
            relay.origin = await stack.enter_async_context(serving(app))
            stack.callback(silence.close)
            yield relay

    @property
    def variables(self) -> dict[str, str]:
        addresses = dict.fromkeys(self._endpoint.url_variables, self.origin + self._base)
        return addresses | dict.fromkeys(self._endpoint.key_variables, self._placeholder)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, path = Request(scope, receive), str(scope["path"])
        counts = request.method == "POST" and bool(protocol_at(path) or path.endswith(_OTHER_MODEL_CALLS))
        try:
            self._admit(request.method, path, counts)
            content = await self._content(request)
            query = request.url.query.replace(f"key={self._placeholder}", "")  # Gemini's clients may put it there
            url = self._upstream.copy_with(path=path).copy_merge_params(query)
            exchange = Exchange(self._service, send, counts=counts, flaw=self._flaw(request))
            work = exchange.run(request.method, url, self._headers(request), content)
            await first_of(work, self._until_abandoned(exchange, receive))
        except Refused as refusal:
            await error_response(refusal.status, str(refusal))(scope, receive, send)
        finally:
            self._sizes.pop(id(request), None)

    async def _until_abandoned(self, exchange: Exchange, receive: Receive) -> None:
        """Return after the agent has closed its connection, so that the request to the service can be cancelled."""
        while (await receive())["type"] != "http.disconnect":
            pass
        await self._service.silence.abandon(exchange)

    def _admit(self, method: str, path: str, counts: bool) -> None:
        # Ollama's other endpoints would change the user's models, and so affect other attempts.
        is_managing = self._service.ollama and method == "POST" and not counts and not path.endswith("/api/show")
        if (
            any(part in path for part in ("..", "%", "\\"))
            or (method != "POST" and not _only_lists(path))
            or is_managing
        ):
            raise Refused(404, "the relay carries only requests for a model's reply, and for the list of models")
        attempt = self._service.attempt
        if self._metered and method == "POST" and attempt.steps >= self._service.options.steps_in(attempt.phase):
            raise Refused(400, OUT_OF_STEPS)

    async def _content(self, request: Request) -> bytes:
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            self._sizes[id(request)] = len(body)
            if len(body) > _LARGEST or sum(self._sizes.values()) > _LARGEST_TOGETHER:
                raise Refused(413, f"a request may have {_LARGEST:,} bytes, and all at one time {_LARGEST_TOGETHER:,}")
        return bytes(body)

    def _given_keys(self, request: Request) -> dict[str, str]:
        given = {name: request.headers[name] for name in _KEY_HEADERS if name in request.headers}
        return given | ({"x-goog-api-key": key} if (key := request.query_params.get("key")) else {})

    def _flaw(self, request: Request) -> str:
        """A note for error messages if a request has a wrong key or none, and otherwise an empty string.

        The failure of such a request is never blamed on the service.
        """
        given = {value.removeprefix("Bearer ") for value in self._given_keys(request).values()} - {""}
        if not self._endpoint.key or given == {self._placeholder}:
            return ""
        return f" (the request didn't have {self._endpoint.key_variables[0]} as its key)"

    def _headers(self, request: Request) -> dict[str, str]:
        key, given = self._endpoint.key or "none", self._given_keys(request)
        headers = {name: value for name, value in request.headers.items() if name not in _NOT_SENT}
        return headers | {name: value.replace(self._placeholder, key) for name, value in given.items()}


def _only_lists(path: str) -> bool:
    """Whether a path only lists models or gives a version. An agent mustn't fetch stored files or past replies."""
    return "/models" in path or path.endswith(("/api/tags", "/api/version"))
