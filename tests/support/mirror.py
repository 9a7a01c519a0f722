"""A small Debian mirror on loopback, signed with a key that the test makes."""

import contextlib
import functools
import hashlib
import http.server
import io
import lzma
import tarfile
import threading

import pysequoia

from netdrill.core.backends.image import archive


def deb(files, control="", compression="xz"):
    """The bytes of a package with these files, by path."""

    def member(name, content):
        packed = io.BytesIO()
        with tarfile.open(fileobj=packed, mode="w:xz") as tar:
            for path, data in content.items():
                entry = tarfile.TarInfo(f"./{path}")
                entry.size, entry.mode = len(data), 0o4755
                tar.addfile(entry, io.BytesIO(data))
        body = packed.getvalue()
        return f"{name:<48}{len(body):<10}`\n".encode() + body + b"\n" * (len(body) % 2)

    return (
        b"!<arch>\n"
        + member("control.tar.xz", {"control": control.encode()})
        + member(f"data.tar.{compression}", files)
    )


class Mirror:
    def __init__(self, folder, url):
        self.folder, self.url = folder, url
        self.key = pysequoia.Tsk.generate("Test archive")

    @property
    def fingerprint(self):
        return self.key.extract_certificate().fingerprint

    def publish(self, packages, *, key=None, codename=archive.CODENAME):
        """`packages` has each name's other fields. Each holds /usr/bin/NAME. `key` signs, and is in the keyring."""
        key, stanzas = key or self.key, []
        keyring = {f"usr/share/keyrings/debian-archive-{archive.CODENAME}-stable.pgp": bytes(key.extract_certificate())}
        for name, fields in {"debian-archive-keyring": {}, **packages}.items():
            content = deb(keyring if name == "debian-archive-keyring" else {f"usr/bin/{name}": name.encode()})
            self.write(f"pool/{name}.deb", content)
            facts = {
                "Filename": f"pool/{name}.deb",
                "Size": len(content),
                "SHA256": hashlib.sha256(content).hexdigest(),
            }
            stanza = {"Package": name, "Version": "1", **fields, **facts}
            stanzas.append("".join(f"{field}: {value}\n" for field, value in stanza.items()))
        index, release = lzma.compress("\n".join(stanzas).encode()), f"Codename: {codename}\nVersion: 13.0\nSHA256:\n"
        for architecture in ("amd64", "arm64"):
            self.write(f"dists/{archive.CODENAME}/main/binary-{architecture}/Packages.xz", index)
            release += f" {hashlib.sha256(index).hexdigest()} {len(index)} main/binary-{architecture}/Packages.xz\n"
        signed = pysequoia.sign(key.signer(), release.encode(), mode=pysequoia.SignatureMode.CLEAR)
        self.write(f"dists/{archive.CODENAME}/InRelease", signed)

    def write(self, path, content):
        (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / path).write_bytes(content)


class _Quiet(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serving(folder):
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(_Quiet, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield Mirror(folder / "debian", f"http://127.0.0.1:{server.server_port}/debian")
        finally:
            server.shutdown()
