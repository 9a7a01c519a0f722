"""Deciding whether a request failed because of the model service, or because of what the agent sent.

An attempt that the service spoils is left out of the averages, so an agent must not be able to imitate that.
"""

import re
import time
from dataclasses import dataclass

import httpx2

from netdrill.core.agent_contract import CONTEXT_OVERFLOW, MALFORMED_CALL, SAFETY_BLOCK, Endpoint
from netdrill.core.attempts.relay.calls import Json, ModelCall, protocol_at
from netdrill.core.attempts.relay.replies import Reply

_SERVICES_FAULT = (401, 402, 403, 408, 429)  # and every 5xx
_PROVOKABLE = (401, 403, 500)  # an agent can cause these with a header, a model's name or a bad message
# Failures in a row before the relay tests whose fault they are. Most clients give up by then, and the test is made when
# the agent ends.
_UNCHECKED_FAILURES = 2
_CHECK_TIMEOUT = 30  # seconds
_QUESTION = "Say OK."


def _is_services_status(status: int) -> bool:
    return status in _SERVICES_FAULT or status >= 500


@dataclass(frozen=True)
class _Failure:
    message: str
    is_excused: bool
    to_check: httpx2.Request | None = None  # the request to test again, if the agent may have caused the failure


class Blame:
    """Tracks one relay's requests, and decides whether the service or the agent caused the last failure."""

    def __init__(self, client: httpx2.AsyncClient, endpoint: Endpoint, model: str | None, *, shipped: bool) -> None:
        self._client = client
        self._endpoint = endpoint
        self._model = model
        self._shipped = shipped
        self._answered: tuple[str, str] | None = None  # the path and the model of the last request that worked
        self._failure: _Failure | None = None
        self._in_a_row = 0
        self.updated_at = 0.0  # when a request last began or ended, on the monotonic clock

    @property
    def last_error(self) -> str:
        return self._failure.message if self._failure else ""

    def began(self) -> None:
        """A new request has begun, so an earlier failure can no longer excuse the agent."""
        self._failure, self.updated_at = None, time.monotonic()

    def answered(self, call: ModelCall | None, complaint: str = "") -> None:
        """The service has replied. `complaint` says why the reply is of no use to the agent, if it isn't."""
        self._failure = _Failure(complaint, is_excused=False) if complaint else None
        self._in_a_row, self.updated_at = 0, time.monotonic()
        self._answered = (call.path, call.model) if call else self._answered

    async def failed(
        self, message: str, status: int, reply: Reply, request: httpx2.Request | None, *, has_our_key: bool
    ) -> bool:
        """Record a failed request, and return whether the service is known to be out of order."""
        self.updated_at = time.monotonic()
        if re.search(f"{MALFORMED_CALL}|{SAFETY_BLOCK}", f"{reply.error_code} {reply.error}", re.IGNORECASE):
            # The service works, and the cause is what the agent or its model wrote.
            self._failure, self._in_a_row = _Failure(message, is_excused=False), 0
            return False
        is_too_long = bool(re.search(f"{CONTEXT_OVERFLOW}|request too large", reply.error, re.IGNORECASE))
        is_outage = _is_services_status(status) or (status < 300 and not reply.is_refused)
        is_outage = is_outage and has_our_key and not is_too_long
        self._in_a_row += 1
        if self._shipped:  # netdrill wrote the request, but the model chose how much to read into the conversation
            self._failure = _Failure(message, not (is_too_long and self._answered))
            return is_outage
        self._failure = _Failure(message, is_outage, request if is_outage and status in _PROVOKABLE else None)
        if self._failure.to_check and self._in_a_row <= _UNCHECKED_FAILURES:
            return False
        return await self.is_excused()

    async def is_excused(self) -> bool:
        """Whether the last request failed for a reason that doesn't count against the agent."""
        if not (failure := self._failure):
            return False
        if not failure.to_check:
            return failure.is_excused
        # The agent caused the failure if the service accepts a plain request, and fails the agent's again.
        is_provoked = not await self._fails(self._plain_request(failure.to_check)) and await self._fails(
            failure.to_check
        )
        if self._failure is failure:
            self._failure = _Failure(failure.message, not is_provoked)
        return not is_provoked

    async def _fails(self, request: httpx2.Request) -> bool:
        """Whether the service fails a request. The reply's body isn't read, so that the service stops writing it."""
        request.extensions = {**request.extensions, "timeout": httpx2.Timeout(_CHECK_TIMEOUT).as_dict()}
        try:
            answer = await self._client.send(request, stream=True)
        except httpx2.HTTPError:
            return True
        await answer.aclose()
        return _is_services_status(answer.status_code)

    def _plain_request(self, like: httpx2.Request) -> httpx2.Request:
        """Build a short test request without the agent's headers, for the model that last answered or the run's."""
        asked = ModelCall.parse(like.url.path, like.content)
        path, model = self._answered or (like.url.path, self._model or (asked.model if asked else ""))
        key, protocol = self._endpoint.key or "none", protocol_at(path)
        headers = {"authorization": f"Bearer {key}"}
        body: Json = {"model": model, "messages": [{"role": "user", "content": _QUESTION}], "stream": True}
        if protocol == "responses":
            body["input"] = body.pop("messages")
        elif protocol == "gemini":
            headers, body = {"x-goog-api-key": key}, {"contents": [{"role": "user", "parts": [{"text": _QUESTION}]}]}
        elif protocol == "messages":
            headers = {"x-api-key": key} if "ANTHROPIC_API_KEY" in self._endpoint.key_variables else headers
            headers["anthropic-version"], body["max_tokens"] = "2023-06-01", 16
        url = httpx2.URL(self._endpoint.url).copy_with(path=path)
        return self._client.build_request("POST", url, headers=headers, json=body)
