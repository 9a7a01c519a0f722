"""Reaching an engine that is elsewhere, and cleaning up after crashes. The engine is a private one."""

import asyncio
import contextlib
import hashlib
import io
import json
import os
import signal
import ssl
import subprocess
import sys
import tarfile
from pathlib import Path

import docker
import pytest

from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.backends.containers import endpoint
from netdrill.core.backends.containers.engine import import_image
from netdrill.core.backends.selection import load_backend
from netdrill.core.case import Case
from netdrill.core.errors import LabError
from netdrill.core.lifecycle.deployment import SessionOptions, new_session, start
from netdrill.core.lifecycle.run import run_case
from netdrill.core.sessions.session import list_sessions
from tests.support import dockerd
from tests.support.cli import background, data, netdrill
from tests.support.labs import booted, eventually

STRANGER = """
import sys
from Kathara.manager.Kathara import Kathara
from Kathara.model.Lab import Lab
lab = Lab("theirs")
lab.connect_machine_obj_to_link(lab.new_machine("pc1", image=sys.argv[1], entrypoint="sleep infinity"), "link0",
    mac_address="02:00:00:00:00:01")
Kathara.get_instance().deploy_lab(lab)
"""


@pytest.fixture(scope="module")
async def engine():
    async with dockerd.engine_in_use() as host:
        await load_backend("kathara").prepare(lambda *_: None)
        with contextlib.closing(docker.APIClient(host, version="1.41")) as client:
            client.address = host
            yield client


def everything(engine):
    return {item["Id"] for item in (*engine.containers(all=True), *engine.networks())}


async def complaint():
    return next(each.detail for each in await load_backend("kathara").examine() if each.fatal)


def program(folder, monkeypatch, name, script):
    (folder / name).write_text(f"#!/bin/sh\n{script}\n")
    (folder / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)


async def test_an_engine_that_cannot_be_reached_is_named_with_the_cause(tmp_path, monkeypatch):
    assert "no-docker.sock: No such file" in await complaint()
    monkeypatch.setenv("DOCKER_HOST", "npipe:////./pipe/docker_engine")
    assert "should be like unix://PATH" in await complaint()
    program(tmp_path, monkeypatch, "ssh", 'echo "refused $*" >&2; exit 255')
    monkeypatch.setenv("DOCKER_HOST", "ssh://me@lab.invalid:2222")
    assert "refused -T -oBatchMode=yes -l me -p 2222 -- lab.invalid docker system dial-stdio" in await complaint()


async def test_with_no_engine_a_case_is_unsupported_and_leaves_no_session_open(home):
    result = await run_case(Case("simple_bgp"), await load_agent(), session_options=SessionOptions(backend="kathara"))
    assert (result.outcome, "Start Docker" in result.reason) == ("unsupported", True)
    assert await list_sessions() == []


@pytest.mark.parametrize("backend", ["kathara", "containerlab"])
def test_a_cluster_is_refused_before_the_engine_is_needed(backend):
    refused = netdrill("env", "run", "llmd_lab", "--backend", backend, code=1)
    assert "privileged containers for Kubernetes; use `--backend embedded`" in refused.stderr


async def test_the_current_docker_context_is_followed(tmp_path, monkeypatch):
    monkeypatch.delenv("DOCKER_HOST")
    monkeypatch.delenv("DOCKER_CONTEXT", raising=False)
    monkeypatch.setenv("DOCKER_CONFIG", str(tmp_path))
    (tmp_path / "config.json").write_text('{"currentContext": "desktop-linux"}')
    assert "context 'desktop-linux' can't be read" in await complaint()
    folder = tmp_path / "contexts/meta" / hashlib.sha256(b"desktop-linux").hexdigest()
    folder.mkdir(parents=True)
    (folder / "meta.json").write_text(json.dumps({"Endpoints": {"docker": {"Host": f"unix://{tmp_path}/desk"}}}))
    assert endpoint.current().address == f"unix://{tmp_path}/desk"


@contextlib.asynccontextmanager
async def by_tls(host, folder, monkeypatch):
    """A port on loopback that asks for the client's certificate, and can't pass on a half-closed connection."""
    key, certificate = folder / "key.pem", folder / "cert.pem"
    options = "req -x509 -newkey rsa:2048 -nodes -subj /CN=engine -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(["openssl", *options.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    (folder / "ca.pem").write_bytes(certificate.read_bytes())
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH, cafile=certificate)
    context.load_cert_chain(certificate, key)
    context.verify_mode = ssl.CERT_REQUIRED

    async def copy(reader, writer):
        with contextlib.suppress(OSError), contextlib.closing(writer):
            while piece := await reader.read(1 << 16):
                writer.write(piece)
                await writer.drain()

    async def relay(reader, writer):
        answers, requests = await asyncio.open_unix_connection(host.removeprefix("unix://"))
        await asyncio.gather(copy(reader, requests), copy(answers, writer))

    async with await asyncio.start_server(relay, "127.0.0.1", 0, ssl=context) as server:
        monkeypatch.setenv("DOCKER_CERT_PATH", str(folder))
        yield f"tcp://127.0.0.1:{server.sockets[0].getsockname()[1]}"


@contextlib.asynccontextmanager
async def by_ssh(host, folder, monkeypatch):
    """An `ssh` that runs the remote command here."""
    script = f'until [ "$1" = -- ]; do shift; done; shift 2; DOCKER_CONFIG={folder} DOCKER_HOST={host} exec "$@"'
    program(folder, monkeypatch, "ssh", script)
    yield "ssh://lab.invalid"


@pytest.mark.full
@pytest.mark.parametrize("way", [by_tls, by_ssh])
async def test_a_lab_runs_on_an_engine_that_is_elsewhere(engine, way, home, monkeypatch):
    monkeypatch.setenv("NETDRILL_BACKEND", "kathara")
    before, text = everything(engine), "x" * 300_000
    async with way(engine.address, home, monkeypatch) as address:
        monkeypatch.setenv("DOCKER_HOST", address)
        async with booted() as session:
            for unseen in (False, True):
                assert (await session.lab.run("pc1", ["cat"], stdin=text, unseen=unseen)).text == text
            assert (await session.lab.run("pc1", ["sleep", "99"], timeout=0.5)).timed_out
            sources = [m["Source"] for c in engine.containers() for m in c["Mounts"] if m["Type"] == "bind"]
            assert [Path(source).parent.name for source in sources] == ["netns"] * 4  # no file of this machine's
    assert everything(engine) == before


async def test_layers_that_share_paths_become_one_image_and_the_later_file_wins(engine, tmp_path):
    for layer in ("base", "extra"):
        (tmp_path / layer / "opt").mkdir(parents=True)
        for name in (layer, "shared"):
            (tmp_path / layer / "opt" / name).write_text(layer)
    await import_image([tmp_path / "base", tmp_path / "extra"], "layered:1")
    container = engine.create_container("layered:1", "true")
    with tarfile.open(fileobj=io.BytesIO(b"".join(engine.get_archive(container, "/opt")[0]))) as tar:
        files = {member.name: tar.extractfile(member).read() for member in tar if member.isfile()}
    engine.remove_container(container)
    engine.remove_image("layered:1")
    assert files == {"opt/base": b"base", "opt/extra": b"extra", "opt/shared": b"extra"}


def reaper_of(runner):
    children = Path(f"/proc/{runner.pid}/task/{runner.pid}/children").read_text().split()
    return next(int(pid) for pid in children if b"reaper" in Path(f"/proc/{pid}/cmdline").read_bytes())


@pytest.mark.full
@pytest.mark.parametrize("backend", ["kathara", "containerlab"])
async def test_a_lab_whose_reaper_died_too_is_swept_and_no_other_is(engine, backend, home, monkeypatch):
    monkeypatch.setenv("NETDRILL_BACKEND", backend)
    detached = data("env", "run", "simple_bgp")["session_id"]
    with monkeypatch.context() as other_user:
        other_user.setenv("NETDRILL_HOME", str(home / "theirs"))
        theirs = data("env", "run", "simple_bgp", "--result_dir", "theirs")["session_id"]
    if backend == "kathara":
        subprocess.run([sys.executable, "-Wignore", "-c", STRANGER, engine.images()[0]["RepoTags"][0]], check=True)
    others = everything(engine)

    with background("benchmark", "run", "simple_bgp", "--problem", "bgp_acl_block", "--result_dir", "crash") as run:
        await eventually(lambda: any("env_verify" in path.read_text() for path in home.glob("crash/*/events.jsonl")))
        os.kill(reaper_of(run), signal.SIGKILL)
        run.send_signal(signal.SIGKILL)
    [crashed] = [row["session_id"] for row in data("session", "ps") if row["status"] == "dead"]
    assert len(dockerd.leftovers(crashed)) >= 5

    async with booted():
        assert not dockerd.leftovers(crashed)
    assert everything(engine) == others
    assert netdrill("exec", "--session_id", detached, "pc1", "hostname").stdout == "pc1\n"
    await load_backend(backend).attach(theirs).close()
    assert not dockerd.leftovers(theirs)


@pytest.mark.full
@pytest.mark.parametrize("ending", ["killed", "cancelled"])
async def test_a_deploy_that_is_cut_short_leaves_nothing(engine, ending, home, monkeypatch):
    monkeypatch.setenv("NETDRILL_BACKEND", "kathara")
    before, count = everything(engine), len(engine.containers())
    if ending == "killed":
        with background("env", "run", "dc_clos_bgp") as run:
            await eventually(lambda: len(engine.containers()) > count)
            run.send_signal(signal.SIGKILL)
        await eventually(lambda: not list(home.glob("state/claims/*/*")))
    else:
        async with new_session(Case("dc_clos_bgp")) as session:
            booting = asyncio.create_task(start(session))
            await eventually(lambda: len(engine.containers()) > count)
            booting.cancel()
            await asyncio.gather(booting, return_exceptions=True)
    assert everything(engine) == before


@pytest.mark.full
async def test_containerlabs_own_complaint_is_passed_on(engine, home, monkeypatch):
    monkeypatch.setenv("NETDRILL_BACKEND", "containerlab")
    script = """[ $1 = version ] && exec echo '{"version": "0.78.1"}'; echo 'ERROR requires root' >&2; exit 1"""
    program(home, monkeypatch, "containerlab", script)
    with pytest.raises(LabError, match="Containerlab failed: ERROR requires root"):
        async with booted():
            pass
    assert not [*home.glob("state/claims/*/*"), *home.glob("state/containerlab/*")]
