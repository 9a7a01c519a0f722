"""Tests use real labs. They share the user's image cache, and nothing else of theirs."""

import asyncio
import gc
import os

import pytest
from hypothesis import settings as hypothesis

from netdrill.core import settings
from netdrill.core.backends.embedded.backend import EmbeddedBackend
from netdrill.core.sessions.session import list_sessions

hypothesis.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
hypothesis.load_profile("seeded")
gc.set_threshold(50_000)  # as the command does; collecting more often would take a tenth of each worker's time


def pytest_collection_modifyitems(items):
    """Give a slow test 15 minutes, unless it sets its own limit. On shared cores, a large lab can exceed 5 minutes."""
    for item in items:
        if item.get_closest_marker("full") and not item.get_closest_marker("timeout"):
            item.add_marker(pytest.mark.timeout(900))


@pytest.fixture(scope="session", autouse=True)
def _image(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        cache = settings.cache_dir()
        for name in list(os.environ):
            if name.startswith(("NETDRILL_", "NIKA_", "OTEL_", "ANTHROPIC_")) or name.endswith(
                ("_API_KEY", "_API_BASE", "_URL")
            ):
                patch.delenv(name)
        patch.setenv("NETDRILL_CACHE", str(cache))
        patch.setenv("NETDRILL_RESUME_MINUTES", "2")  # a failed test's console mustn't linger
        patch.chdir(tmp_path_factory.mktemp("session"))
        patch.setenv("DOCKER_HOST", f"unix://{os.getcwd()}/no-docker.sock")  # never the machine's own engine
        asyncio.run(EmbeddedBackend().prepare(lambda *_: None))
        yield


@pytest.fixture(scope="module", autouse=True)
def _module_home(tmp_path_factory):
    """For labs that a module's tests share."""
    folder = tmp_path_factory.mktemp("module")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("NETDRILL_HOME", str(folder / "state"))
        patch.chdir(folder)
        yield


@pytest.fixture(scope="module")
def nothing_learnt_before(tmp_path_factory):
    """The image is shared, but each run of the tests learns its labs anew."""
    cache = tmp_path_factory.mktemp("learning")
    for entry in settings.cache_dir().iterdir():
        if entry.name != "learnt":
            (cache / entry.name).symlink_to(entry)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("NETDRILL_CACHE", str(cache))
        yield


@pytest.fixture
async def home(tmp_path, monkeypatch):
    """An empty index and working folder. Sessions that the test leaves open are closed."""
    monkeypatch.setenv("NETDRILL_HOME", str(tmp_path / "state"))
    monkeypatch.chdir(tmp_path)
    yield tmp_path
    for session in await list_sessions():
        await session.close()
