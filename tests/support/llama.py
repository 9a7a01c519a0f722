"""A real llama.cpp server on loopback, from conda-forge, with a very small model from Hugging Face."""

import asyncio
import contextlib
import re
import subprocess
import sys
from pathlib import Path

import rattler
from huggingface_hub import snapshot_download

from tests.support.labs import eventually

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


async def install(folder):
    """Put the server and the model in the folder, unless they are there. That takes about 2 GB."""
    if (folder / "model.gguf").exists():
        return
    specs, machine = ["llama.cpp * cpu*"], rattler.VirtualPackage.detect()
    records = await rattler.solve(
        ["conda-forge"], specs, gateway=rattler.Gateway(cache_dir=folder / "index"), virtual_packages=machine
    )
    await rattler.install(records, folder / "programs", cache_dir=folder / "packages", show_progress=False)
    files = ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"]
    await asyncio.to_thread(snapshot_download, MODEL, allow_patterns=files, local_dir=folder / "weights")
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--target", folder / "libraries", "gguf"]
    await asyncio.to_thread(subprocess.run, pip, check=True)
    converter, partial = Path(__file__).with_name("make_gguf.py"), folder / "partial.gguf"
    command = [sys.executable, "-P", converter, folder / "weights", partial]
    await asyncio.to_thread(subprocess.run, command, check=True, env={"PYTHONPATH": str(folder / "libraries")})
    partial.rename(folder / "model.gguf")


@contextlib.asynccontextmanager
async def serving(folder, context):
    """Yields the server's address. Replies are kept short, as the model can ramble."""
    log = folder / "server.log"
    command = [folder / "programs/bin/llama-server", "--model", folder / "model.gguf", "--alias", "smol", "--offline"]
    command += ["--host", "127.0.0.1", "--port", "0", "--parallel", "1", "--threads", "1", "--predict", "48"]
    command += [
        "--ctx-size",
        str(context),
        "--jinja",
        "--chat-template-file",
        Path(__file__).with_name("smollm2.jinja"),
    ]

    def address():
        assert server.poll() is None, log.read_text()
        return re.search(r"server is listening on (http://[\d.:]+)", log.read_text())

    with log.open("w") as output, subprocess.Popen(command, stdout=output, stderr=output) as server:
        try:
            yield f"{(await eventually(address, timeout=120))[1]}/v1"
        finally:
            server.kill()
