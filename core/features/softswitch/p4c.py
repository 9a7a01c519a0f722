"""The command `p4c`."""

import argparse
import json
import sys
from pathlib import Path

from . import VERSION
from .compiler import compile_file
from .source import CompileError


def main() -> None:
    options = argparse.ArgumentParser("p4c", description="Compile a P4 program for simple_switch.")
    options.add_argument("--version", action="version", version=VERSION)
    options.add_argument("-b", "--target", choices=["bmv2"])
    options.add_argument("-a", "--arch", choices=["v1model"])
    options.add_argument("--std", choices=["p4-16"])
    options.add_argument("-o", "--output", type=Path, default=Path(), metavar="FOLDER", help="where NAME.json goes")
    options.add_argument("source", type=Path)
    given = options.parse_args()
    try:
        program = compile_file(given.source)
        given.output.mkdir(parents=True, exist_ok=True)
        (given.output / f"{given.source.stem}.json").write_text(json.dumps(program, indent=1))
    except (CompileError, OSError) as error:
        sys.exit(str(error))
