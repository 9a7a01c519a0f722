"""The simulator over HTTP, with NetOpsBench's four routes."""

import asyncio
import contextlib
import json
import secrets
import time
import uuid
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from html import escape
from importlib.metadata import version
from typing import Annotated, Any, NoReturn

from fastapi import APIRouter, Depends, FastAPI, HTTPException
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from netdrill.benchmark.simulator.episode import WrongState
from netdrill.benchmark.simulator.incidents import Environment
from netdrill.benchmark.simulator.models import Action, ResetResult, StepResult
from netdrill.benchmark.simulator.pool import PoolFull
from netdrill.benchmark.simulator.simulator import AsyncSimulator
from netdrill.core.case import Case
from netdrill.core.system.concurrency import together
from netdrill.core.tools.limits import REQUEST_BYTES


class Cases(BaseModel):
    case_ids: list[str]


class NewEnvironment(BaseModel):
    case_id: str


class Created(BaseModel):
    environment_id: str
    reset: ResetResult


class Acting(BaseModel):
    action: Action


class Deleted(BaseModel):
    deleted: bool


@dataclass
class _Lease:
    environment: Environment
    requests: int = 0  # the number of requests in progress
    renewed: float = field(default_factory=time.monotonic)

    @contextlib.contextmanager
    def in_use(self) -> Iterator[Environment]:
        self.requests += 1
        try:
            yield self.environment
        finally:
            self.requests, self.renewed = self.requests - 1, time.monotonic()


class Service:
    def __init__(self, simulator: AsyncSimulator, batch: Sequence[Case], token: str, lease_seconds: float) -> None:
        self._simulator = simulator
        self._cases = {simulator.case_id(case): case for case in batch}
        self._token = token
        self._lease_seconds = lease_seconds
        self._leases: dict[str, _Lease] = {}
        missing: dict[int | str, dict[str, Any]] = {404: {"description": "Unknown, or its lease has run out"}}
        routes = APIRouter(prefix="/v1", dependencies=[Depends(self._admit)])
        routes.get("/cases")(self.list_cases)
        full: dict[int | str, dict[str, Any]] = {429: {"description": "Every lab is in use; end an episode first"}}
        routes.post("/environments", responses=missing | full)(self.create_environment)
        ended: dict[int | str, dict[str, Any]] = {409: {"description": "Its episode has ended"}}
        routes.post("/environments/{environment_id}/actions", responses=missing | ended)(self.act)
        routes.delete("/environments/{environment_id}", responses=missing)(self.delete_environment)
        self.app = FastAPI(title="netdrill simulator", version=version("netdrill"), docs_url=None, redoc_url=None)
        self.app.include_router(routes)
        self.app.add_middleware(RequestBodyLimitMiddleware, max_body_size=REQUEST_BYTES)
        self.app.exception_handler(RequestValidationError)(_malformed)
        self.app.get("/docs", include_in_schema=False)(lambda: HTMLResponse(_page(self.app.openapi())))

    async def list_cases(self) -> Cases:
        """List the ids of the cases. They are opaque, and new each time the service starts."""
        return Cases(case_ids=sorted(self._cases))

    async def create_environment(self, body: NewEnvironment) -> Created:
        """Create an environment, and return when its incident is ready. Each request renews its lease."""
        if body.case_id not in self._cases:
            raise HTTPException(404, "no such case; GET /v1/cases lists them")
        lease = self._leases[name := uuid.uuid4().hex] = _Lease(self._simulator.create(self._cases[body.case_id]))
        with lease.in_use() as environment:
            try:
                return Created(environment_id=name, reset=await environment.reset())
            except PoolFull as error:
                del self._leases[name]
                raise HTTPException(429, str(error)) from None

    async def act(self, environment_id: str, body: Acting) -> StepResult:
        """Call a tool, or submit a diagnosis."""
        with self._lease(environment_id).in_use() as environment:
            try:
                return await environment.step(body.action)
            except WrongState as error:
                raise HTTPException(409, str(error)) from None

    async def delete_environment(self, environment_id: str) -> Deleted:
        """Delete an environment. An episode that is still going on ends with no answer."""
        environment = self._lease(environment_id).environment
        del self._leases[environment_id]
        await environment.close()
        return Deleted(deleted=True)

    async def expire_leases(self) -> NoReturn:
        while True:
            await asyncio.sleep(min(self._lease_seconds / 4, 5))
            oldest = time.monotonic() - self._lease_seconds
            expired = [name for name, lease in self._leases.items() if not lease.requests and lease.renewed < oldest]
            await together(self._leases.pop(name).environment.close() for name in expired)

    async def _admit(self, given: Annotated[HTTPAuthorizationCredentials, Depends(HTTPBearer())]) -> None:
        if not secrets.compare_digest(given.credentials.encode(errors="replace"), self._token.encode()):
            raise HTTPException(401, "a wrong bearer token", {"WWW-Authenticate": "Bearer"})

    def _lease(self, name: str) -> _Lease:
        if name not in self._leases:
            raise HTTPException(
                404, f"no such environment; a lease ends after {self._lease_seconds:g} s with no request"
            )
        return self._leases[name]


async def _malformed(_: object, error: RequestValidationError) -> JSONResponse:
    """Answer a malformed request. FastAPI's own handler echoes the input, which may not be valid JSON, as with NaN."""
    detail = [{key: each[key] for key in ("loc", "msg", "type")} for each in error.errors()[:20]]
    return JSONResponse({"detail": detail}, 422)


def _page(spec: dict[str, Any]) -> str:
    """Render the API's documentation page. FastAPI's own page would fetch its scripts from the Internet."""

    def shown(value: object) -> str:
        return f"<pre>{escape(json.dumps(value, indent=2))}</pre>"

    parts = [
        "<!doctype html><meta charset=utf-8><title>netdrill simulator</title>",
        "<body style='font: 15px/1.5 system-ui; max-width: 50rem; margin: 2rem auto'><h1>netdrill simulator</h1>",
        "<p>Send <code>Authorization: Bearer TOKEN</code>. This is <a href=openapi.json>openapi.json</a>, set out.",
    ]
    for path, methods in spec["paths"].items():
        for method, route in methods.items():
            shapes = {key: route[key] for key in ("requestBody", "responses") if key in route}
            parts += [f"<h2><code>{method.upper()} {escape(path)}</code></h2><p>{escape(route['description'])}"]
            parts += [f"<details><summary>Request and responses</summary>{shown(shapes)}</details>"]
    parts.append("<h2>Schemas</h2>")
    parts += [
        f"<details><summary>{escape(n)}</summary>{shown(s)}</details>" for n, s in spec["components"]["schemas"].items()
    ]
    return "\n".join(parts)
