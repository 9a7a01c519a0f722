"""The `netdrill image` commands, which build, list, remove and share the node images."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from netdrill.console.cli import options
from netdrill.console.cli.output import listing, note
from netdrill.console.cli.running import command, group
from netdrill.core.errors import some

if TYPE_CHECKING:
    from netdrill.core.backends.image.layers import Layer

app = group("Build, list, remove and share the node images.")


@app.command()
@command
async def build(
    labs: Annotated[list[str] | None, typer.Argument(help="Default: every lab in `env list`.")] = None,
    as_json: options.Json = False,
) -> None:
    """Build the images that labs need now, instead of when each first boots."""
    from netdrill.console.cli.event_printer import EventPrinter
    from netdrill.core import registry
    from netdrill.core.backends.image.node_image import Image
    from netdrill.core.case import build_network
    from netdrill.core.lifecycle.deployment import ProgressEvents
    from netdrill.core.system.concurrency import off_loop

    names = labs or registry.names("scenario")
    images = await off_loop(lambda: dict.fromkeys(Image.of(build_network(name, None)) for name in names))
    images[Image(with_monitoring=True)] = None  # any lab can be booted as a production lab
    images |= {} if labs else {Image(with_wireshark=True): None}
    with EventPrinter() as printer:
        for image in images:
            await image.ensure(ProgressEvents(printer))
    _show(list(dict.fromkeys(layer for image in images for layer in image.layers())), as_json)


@app.command("list")
@command
async def list_(as_json: options.Json = False) -> None:
    """List the image layers in the cache. With --json, each package and its version is listed too."""
    from netdrill.core.backends.image import cache

    _show(cache.contents(), as_json)


@app.command()
@command
async def prune(
    everything: Annotated[bool, typer.Option("--all", help="Remove the current layers too.")] = False,
) -> None:
    """Remove the layers that this release no longer uses. A layer that a running lab uses is kept."""
    from netdrill.core.backends.image import cache

    is_removed = await cache.prune(everything=everything)
    for layer, removed in is_removed.items():
        note(f"Removed {layer.name} ({layer.megabytes} MB)." if removed else f"Kept {layer.name}: a lab is using it.")
    if not is_removed:
        note("There is nothing to remove.")


@app.command()
@command
async def export(
    file: Annotated[Path, typer.Argument(help="The archive to write: .tar, or .tar.gz or .tar.zst to compress it.")],
    as_json: options.Json = False,
) -> None:
    """Write the current layers to one file, for `image import` on other machines."""
    from netdrill.core.backends.image import cache

    _show(await cache.export_to(file), as_json)
    note(f"Wrote {file} ({file.stat().st_size / 1e6:.0f} MB).")


@app.command("import")
@command
async def import_(
    file: Annotated[Path, typer.Argument(help="An archive from `image export`.")], as_json: options.Json = False
) -> None:
    """Use the layers that another machine built, in place of this machine's own."""
    from netdrill.core.backends.image import cache

    _show(await cache.import_from(file), as_json)


def _show(layers: "list[Layer]", as_json: bool) -> None:
    from netdrill.core.backends.image import cache

    rows = [
        {
            "layer": layer.name,
            "status": "current" if cache.is_current(layer) else "outdated",
            "debian": layer.debian,
            "megabytes": layer.megabytes,
            "digest": layer.digest if as_json else layer.digest[:19],
            "adds": layer.extras if as_json else some(layer.extras, 3),
            "packages": layer.packages,
        }
        for layer in layers
    ]
    columns = ("layer", "status", "debian", "megabytes", "digest", "adds")
    listing(rows, as_json, columns=columns, empty="No image has been built; see `netdrill image build`.")
