"""The simulator over HTTP: NetOpsBench's four routes, and those for groups and for a policy that uses MCP."""

import secrets
from functools import partial
from importlib.metadata import version
from typing import Annotated, Any

from fastapi import APIRouter, Depends, FastAPI, HTTPException, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, Field
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.routing import Route

from netdrill.benchmark.simulator import docs_page
from netdrill.benchmark.simulator.catalogue import Catalogue, NoSuchCase
from netdrill.benchmark.simulator.episode import WrongState
from netdrill.benchmark.simulator.leases import Leases, NoSuchLease
from netdrill.benchmark.simulator.mcp_server import McpServer
from netdrill.benchmark.simulator.models import Action, ResetResult, State, StepResult
from netdrill.benchmark.simulator.pool import PoolFull
from netdrill.benchmark.simulator.simulator import AsyncSimulator
from netdrill.core.errors import BadInput
from netdrill.core.tools.limits import REQUEST_BYTES

_STATUSES = {NoSuchCase: 404, NoSuchLease: 404, WrongState: 409, BadInput: 422, PoolFull: 429}
_MEANINGS = {
    404: "Unknown, or its lease has run out",
    409: "Its episode hasn't begun, has begun already, or has ended",
    429: "Every lab is in use; end an episode first",
}


class Cases(BaseModel):
    case_ids: list[str]
    splits: dict[str, str | None] = Field(description="The split of each case, by its id")


class NewEnvironment(BaseModel):
    case_id: str
    name: str = Field(default="simulator", pattern=r"^[\w./:@+ -]{1,200}$", description="The agent's, in the results")
    heartbeat_seconds: float | None = Field(
        default=None, ge=1, le=86_400, description="After this long with no request, the client is taken to have died"
    )


class NewGroup(NewEnvironment):
    size: int


class Group(BaseModel):
    environment_ids: list[str]


class Created(BaseModel):
    environment_id: str
    reset: ResetResult
    mcp_url: str | None = Field(description="Gives this episode's tools, and needs no token")


class Status(BaseModel):
    state: State


class Acting(BaseModel):
    action: Action


class Deleted(BaseModel):
    deleted: bool


class Service:
    def __init__(self, simulator: AsyncSimulator, catalogue: Catalogue, token: str, lease_seconds: float) -> None:
        self._simulator, self._catalogue, self._token = simulator, catalogue, token
        self.leases = Leases(lease_seconds)
        self.mcp = McpServer(self.leases)
        routes, one = APIRouter(prefix="/v1", dependencies=[Depends(self._admit)]), "/environments/{environment_id}"
        routes.get("/cases")(self.list_cases)
        routes.post("/environments", responses=_errors(404, 429))(self.create_environment)
        routes.post("/groups", responses=_errors(404))(self.create_group)
        routes.post(f"{one}/reset", responses=_errors(404, 409, 429))(self.reset)
        routes.post(f"{one}/actions", responses=_errors(404, 409))(self.act)
        routes.post(f"{one}/end", responses=_errors(404, 409))(self.end)
        routes.get(one, responses=_errors(404))(self.status)
        routes.delete(one, responses=_errors(404))(self.delete_environment)
        self.app = FastAPI(title="netdrill simulator", version=version("netdrill"), docs_url=None, redoc_url=None)
        self.app.include_router(routes)
        self.app.routes.append(Route("/mcp/{secret}", self.mcp, name="mcp"))
        self.app.add_middleware(RequestBodyLimitMiddleware, max_body_size=REQUEST_BYTES)
        self.app.exception_handler(RequestValidationError)(_malformed)
        for error, status in _STATUSES.items():
            self.app.exception_handler(error)(partial(_refused, status))
        self.app.get("/docs", include_in_schema=False)(lambda: HTMLResponse(docs_page.render(self.app.openapi())))

    async def list_cases(self) -> Cases:
        """List the ids and splits of the suite's cases. An id is the same whenever its case is served."""
        splits = self._catalogue.splits_by_id()
        return Cases(case_ids=list(splits), splits=splits)

    async def create_environment(self, body: NewEnvironment, request: Request) -> Created:
        """Create an environment, and return when its incident is ready. Each request renews its lease."""
        environment = self._simulator.create(await self._catalogue.find(body.case_id), name=body.name)
        lease = self.leases.add(environment, body.case_id, body.heartbeat_seconds)
        try:
            return await self.reset(lease.id, request)
        except PoolFull:
            await self.leases.end(lease)
            raise

    async def create_group(self, body: NewGroup) -> Group:
        """Create several environments for one case, and return at once. They are prepared until they are reset."""
        group = self._simulator.create_group(await self._catalogue.find(body.case_id), body.size, name=body.name)
        return Group(environment_ids=[self.leases.add(e, body.case_id, body.heartbeat_seconds).id for e in group])

    async def reset(self, environment_id: str, request: Request) -> Created:
        """Start the episode of one environment of a group, when its incident is ready."""
        with (lease := self.leases.with_id(environment_id)).in_use() as environment:
            reset = (await environment.reset()).model_copy(update={"case_id": lease.case_id})
        mcp_url = str(request.url_for("mcp", secret=lease.secret)) if reset.valid else None
        return Created(environment_id=lease.id, reset=reset, mcp_url=mcp_url)

    async def act(self, environment_id: str, body: Acting) -> StepResult:
        """Call a tool, or submit a diagnosis."""
        with self.leases.with_id(environment_id).in_use() as environment:
            return await environment.step(body.action)

    async def end(self, environment_id: str) -> StepResult:
        """End the episode as it stands, if it is still going on, and return its last step, with the reward."""
        with self.leases.with_id(environment_id).in_use() as environment:
            return await environment.end()

    async def status(self, environment_id: str) -> Status:
        """Renew an environment's lease, and return its state."""
        with self.leases.with_id(environment_id).in_use() as environment:
            return Status(state=environment.state)

    async def delete_environment(self, environment_id: str, abandon: bool = False) -> Deleted:
        """Delete an environment. An open episode ends as it stands, or with `abandon` is left out of the averages."""
        await self.leases.end(self.leases.with_id(environment_id), abandon=abandon)
        return Deleted(deleted=True)

    async def _admit(self, given: Annotated[HTTPAuthorizationCredentials, Depends(HTTPBearer())]) -> None:
        if not secrets.compare_digest(given.credentials.encode(errors="replace"), self._token.encode()):
            raise HTTPException(401, "a wrong bearer token", {"WWW-Authenticate": "Bearer"})


def _errors(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"description": _MEANINGS[status]} for status in statuses}


async def _refused(status: int, _: object, error: BadInput) -> JSONResponse:
    return JSONResponse({"detail": str(error)}, status)


async def _malformed(_: object, error: RequestValidationError) -> JSONResponse:
    """Answer a malformed request. FastAPI's own handler echoes the input, which may not be valid JSON, as with NaN."""
    detail = [{key: each[key] for key in ("loc", "msg", "type")} for each in error.errors()[:20]]
    return JSONResponse({"detail": detail}, 422)
