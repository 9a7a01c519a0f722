"""Unpacking Debian packages into a folder, without root and without touching the host's installed packages."""

import asyncio
import contextlib
import os
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path

from netdrill.core.errors import LabError
from netdrill.core.lab import Progress
from netdrill.core.system.concurrency import together

PACKAGES = (
    "base-files", "bash", "coreutils", "dash", "diffutils", "findutils", "grep", "gzip", "hostname", "less",
    "libc-bin", "mawk", "mount", "nano", "ncurses-base", "ncurses-bin", "netbase", "procps", "sed", "tar", "util-linux",
    "curl", "ethtool", "fping", "iperf3", "iproute2", "iptables", "iputils-arping", "iputils-ping",
    "net-tools", "netcat-openbsd", "nftables", "tcpdump", "traceroute",
    "apache2-utils", "bind9-dnsutils", "python3-minimal",
    "bind9", "frr", "isc-dhcp-client", "isc-dhcp-relay", "isc-dhcp-server", "nginx", "wireguard-go", "wireguard-tools",
)  # fmt: skip

# apt uses the host's sources, keys and proxy. The host's hooks are cleared, because they would act on the host.
_APT_CONFIG = """
#clear APT::Update::Pre-Invoke;
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
#clear APT::Update::Post-Invoke-Stats;
#clear APT::Install::Pre-Invoke;
#clear APT::Install::Post-Invoke-Success;
#clear AptCli::Hooks;
#clear DPkg::Pre-Invoke;
#clear DPkg::Post-Invoke;
#clear DPkg::Pre-Install-Pkgs;
Dir::State "{work}/state";
Dir::State::status "{work}/status";
Dir::Cache "{work}/cache";
Dir::Cache::pkgcache "pkgcache.bin";
Dir::Cache::srcpkgcache "";
Dir::Log "{work}/log";
Debug::NoLocking "true";
Acquire::Languages "none";
Acquire::Retries "3";
APT::Install-Recommends "false";
APT::Sandbox::User "root";
APT::Status-Fd "1";
"""
_CONTAINER_IMAGE = "debian:bookworm-slim"
_CONTAINER_SCRIPT = """
set -e
rm -f /etc/apt/apt.conf.d/docker-clean
touch /tmp/status
apt-get update >&2
apt-get install -y --download-only --no-install-recommends -o Dir::State::status=/tmp/status "$@" >&2
cd /var/cache/apt/archives
mkdir -p /tmp/out/root
for package in *.deb; do dpkg-deb -x "$package" /tmp/out/root; done
ls *.deb >/tmp/out/packages
tar -C /tmp/out -c root packages
"""


def source() -> str | None:
    """The program that will fetch the packages: apt-get, podman or docker. None if there is none."""
    if shutil.which("apt-get") and shutil.which("dpkg-deb"):
        return "apt-get"
    return next(filter(shutil.which, ("podman", "docker")), None)


async def unpack(work: Path, progress: Progress, names: Sequence[str] = PACKAGES) -> list[str]:
    """Unpack the packages into `work`/root, and return their file names, which include their versions."""
    program = source()
    assert program, "the machine was examined first"
    if program == "apt-get":
        return await _with_apt(work, progress, names)
    return await _with_container(program, work, progress, names)


async def _with_apt(work: Path, progress: Progress, names: Sequence[str]) -> list[str]:
    for folder in ("state/lists/partial", "cache/archives/partial", "log", "root"):
        (work / folder).mkdir(parents=True)
    (work / "status").touch()
    (work / "apt.conf").write_text(_APT_CONFIG.format(work=work))
    apt = ("apt-get", "-c", str(work / "apt.conf"), "-qq", "-y")

    def stage(name: str, start: float, share: float) -> Callable[[str], None]:
        def on_line(line: str) -> None:
            with contextlib.suppress(ValueError, IndexError):  # dlstatus:<file>:<percent>:<words>
                progress(name, start + share * float(line.split(":")[2]) / 100)

        progress(name, start)
        return on_line

    try:
        await _run(*apt, "update", on_line=stage("reading package lists", 0.0, 0.25))
        warning = ""
    except LabError as error:  # one broken source matters only if the packages were to come from it
        warning = f"\nBefore that, {error}"
    try:
        await _run(*apt, "--download-only", "install", *names, on_line=stage("downloading packages", 0.25, 0.4))
    except LabError as error:
        raise LabError(f"{error}{warning}\nCheck the network and apt's sources, then try again.") from error

    archives = sorted((work / "cache/archives").glob("*.deb"))
    done = 0

    async def extract(archive: Path) -> None:
        nonlocal done
        await _run("dpkg-deb", "--extract", str(archive), str(work / "root"))
        done += 1
        progress("unpacking packages", 0.65 + 0.3 * done / len(archives))

    await together(map(extract, archives), limit=os.cpu_count() or 1)
    return [archive.name for archive in archives]


async def _with_container(program: str, work: Path, progress: Progress, names: Sequence[str]) -> list[str]:
    progress(f"downloading packages with {program}", 0.0)
    with (work / "out.tar").open("wb") as archive:
        command = (program, "run", "--rm", _CONTAINER_IMAGE, "sh", "-c", _CONTAINER_SCRIPT, "sh", *names)
        await _run(*command, stdout=archive.fileno())
    progress("unpacking packages", 0.8)
    await _run("tar", "-C", str(work), "--no-same-owner", "-xf", str(work / "out.tar"))
    return (work / "packages").read_text().split()


async def _run(
    *argv: str, on_line: Callable[[str], None] = lambda _: None, stdout: int = asyncio.subprocess.PIPE
) -> None:
    # The child is killed if netdrill dies.
    tied = ("setpriv", "--pdeathsig", "KILL") if shutil.which("setpriv") else ()
    process = await asyncio.create_subprocess_exec(
        *tied,
        *argv,
        stdin=asyncio.subprocess.DEVNULL,
        stdout=stdout,
        stderr=asyncio.subprocess.PIPE,
    )

    async def follow() -> bytes:
        while process.stdout and (line := await process.stdout.readline()):
            on_line(line.decode(errors="replace"))
        return b""

    try:
        assert process.stderr
        complaint, _ = await together([process.stderr.read(), follow()])
        if await process.wait():
            tail = "\n".join(complaint.decode(errors="replace").strip().splitlines()[-5:])
            raise LabError(f"{argv[0]} failed while building the node image:\n{tail}")
    finally:
        if process.returncode is None:
            with contextlib.suppress(ProcessLookupError):
                process.kill()
            await process.wait()
