"""Building, pruning and sharing images, from a small mirror on loopback."""

import lzma
import shutil

import pysequoia
import pytest

from netdrill.core.backends.image import archive, cache, layers, mirrors
from netdrill.core.backends.image.node_image import Image
from netdrill.core.errors import BadInput, LabError
from tests.support.mirror import deb, serving

PACKAGES = {
    "shell": {"Depends": "libc (>= 2), debconf | debconf-2.0, awk, other:any | libc", "Pre-Depends": "early"},
    "libc": {},
    "early": {},
    "other": {},
    "mawk": {"Provides": "awk (= 1)"},
    "debconf": {},
    "switch": {"Depends": "libc, libswitch"},
    "libswitch": {},
}


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    with serving(tmp_path) as mirror:
        mirror.publish(PACKAGES)
        monkeypatch.setattr(archive, "SIGNERS", (mirror.fingerprint,))
        monkeypatch.setattr(layers, "BASE_PACKAGES", ("shell",))
        monkeypatch.setattr(mirrors, "SNAPSHOT", f"{mirror.url}/no-snapshot")
        monkeypatch.setenv("NETDRILL_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("NETDRILL_DEBIAN_MIRROR", mirror.url)
        yield mirror


async def build(*extras):
    await Image(extras).ensure(lambda *_: None)
    return Image(extras).layers()


def names(layer):
    return [package.split()[0] for package in layer.packages]


async def test_the_base_has_what_its_packages_need_and_a_layer_only_what_it_adds(mirror):
    base, top = await build("switch")
    assert (names(base), names(top)) == (["early", "libc", "mawk", "shell"], ["libswitch", "switch"])
    assert ((top.root / "usr/bin/switch").read_text(), (top.root / "usr/bin/libc").exists()) == ("switch", False)
    assert (top.root / "usr/bin/switch").stat().st_mode & 0o7777 == 0o755


async def test_a_layer_built_after_a_point_release_brings_the_newer_libraries_too(mirror):
    await build()
    mirror.publish(PACKAGES | {"libc": {"Version": "2"}})
    assert (await build("switch"))[1].packages == ("libc 2", "libswitch 1", "switch 1")


async def test_a_deb_file_is_added_with_what_it_needs_from_debian(mirror, tmp_path):
    (tmp_path / "p4.deb").write_bytes(deb({"bin/p4c": b"real"}, "Package: p4\nVersion: 7\nDepends: libswitch\n"))
    top = (await build(str(tmp_path / "p4.deb")))[1]
    assert (top.packages, (top.root / "usr/bin/p4c").read_text()) == (("libswitch 1", "p4 7"), "real")
    assert not (top.root / "bin").exists()
    (tmp_path / "p4.deb").write_bytes(deb({"bin/p4c": b"newer"}, "Package: p4\nVersion: 7\n"))
    assert ((await build(str(tmp_path / "p4.deb")))[1].root / "usr/bin/p4c").read_text() == "newer"


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "No such file"), (b"text", "isn't a Debian"), (deb({}, "Package: a", "zst"), "zst")]
)
async def test_a_bad_deb_file_or_an_unknown_package_is_named(mirror, tmp_path, content, cause):
    if content:
        (tmp_path / "bad.deb").write_bytes(content)
    with pytest.raises(BadInput, match=f"bad.deb.*{cause}"):
        await build(str(tmp_path / "bad.deb"))
    with pytest.raises(BadInput, match="needs p4lang, which isn't a package of Debian 13"):
        await build("p4lang")


def sign_with_another_key(mirror):
    mirror.publish(PACKAGES, key=pysequoia.Tsk.generate("Somebody else"))


def edit_the_release_file(mirror):
    path = mirror.folder / "dists/trixie/InRelease"
    path.write_text(path.read_text().replace("13.0", "13.1"))


def edit_the_index(mirror):
    for path in mirror.folder.glob("dists/*/main/*/Packages.xz"):
        path.write_bytes(lzma.compress(lzma.decompress(path.read_bytes()).replace(b"Version: 1", b"Version: 2")))


def edit_a_package(mirror):
    mirror.write("pool/libc.deb", (mirror.folder / "pool/libc.deb").read_bytes()[:-2] + b"!!")


@pytest.mark.parametrize(
    ("tamper", "cause"),
    [
        (sign_with_another_key, "valid signature"),
        (edit_the_release_file, "valid signature"),
        (edit_the_index, "index of packages isn't the one that Debian signed"),
        (edit_a_package, "libc 1 couldn't be fetched .* isn't the file that Debian signed"),
        (lambda mirror: mirror.publish(PACKAGES, codename="bookworm"), "another release"),
        (lambda mirror: shutil.rmtree(mirror.folder), "HTTP 404"),
    ],
)
async def test_nothing_that_debian_did_not_sign_gets_into_an_image(mirror, tamper, cause):
    tamper(mirror)
    with pytest.raises(LabError, match=cause):
        await build()
    assert cache.contents() == []


async def test_a_mirrors_password_is_never_shown(mirror, monkeypatch):
    monkeypatch.setenv("NETDRILL_DEBIAN_MIRROR", mirror.url.replace("//", "//me:hunter2@") + "/nothing")
    with pytest.raises(LabError, match=r"http://127\.0\.0\.1") as refusal:
        await build()
    assert "hunter2" not in str(refusal.value)


@pytest.mark.skipif(not shutil.which("apt-get"), reason="the host has no apt")
@pytest.mark.parametrize("source", ["{url} bookworm", "mirror+file:{folder}/mirrors sid", "{url}-ubuntu jammy"])
async def test_the_image_is_the_same_whichever_release_the_hosts_apt_names(mirror, tmp_path, monkeypatch, source):
    expected = await build()
    await cache.prune(everything=True)
    monkeypatch.delenv("NETDRILL_DEBIAN_MIRROR")
    if "ubuntu" in source:  # the host has no Debian mirror
        monkeypatch.setattr(mirrors, "SNAPSHOT", mirror.url)
    (tmp_path / "mirrors").write_text(f"{mirror.url}\n")
    sources = f"deb {mirror.url}-vendor stable main\ndeb {source.format(url=mirror.url, folder=tmp_path)} main\n"
    (tmp_path / "sources.list").write_text(sources)
    (tmp_path / "apt.conf").write_text(f'Dir::Etc::sourcelist "{tmp_path}/sources.list"; Dir::Etc::sourceparts "-";')
    monkeypatch.setenv("APT_CONFIG", str(tmp_path / "apt.conf"))
    assert await build() == expected


async def test_an_exported_image_replaces_another_machines_own_build(mirror, tmp_path, monkeypatch):
    ours = await build("switch")
    await cache.export_to(tmp_path / "image.tar.gz")
    monkeypatch.setenv("NETDRILL_CACHE", str(tmp_path / "other"))
    mirror.publish(PACKAGES | {"libc": {"Version": "2"}})
    theirs = await build("switch")
    shutil.rmtree(mirror.folder)

    await cache.import_from(tmp_path / "image.tar.gz")
    assert await build("switch") == ours != theirs
    assert (ours[1].root / "usr/bin/switch").stat().st_uid == layers.owner()
    assert await cache.prune(everything=False) == {theirs[1]: True}
    assert cache.contents() == ours


async def test_a_damaged_or_foreign_archive_is_refused_and_changes_nothing(mirror, tmp_path, monkeypatch):
    ours, whole = await build(), tmp_path / "whole.tar.gz"
    await cache.export_to(whole)
    (tmp_path / "cut.tar.gz").write_bytes(whole.read_bytes()[:-200])
    shutil.make_archive(tmp_path / "other", "tar", mirror.folder)
    for name, cause in (("cut.tar.gz", "couldn't be read"), ("none", "No such file"), ("other.tar", "wasn't written")):
        with pytest.raises(BadInput, match=cause):
            await cache.import_from(tmp_path / name)
    monkeypatch.setattr(layers, "_REVISION", 0)
    with pytest.raises(BadInput, match="another release"):
        await cache.import_from(whole)
    assert cache.contents() == ours
