"""Run one benchmark, and exit with 1 if it misses a target."""

import argparse
import importlib
import sys
from pathlib import Path

from tools.bench.figures import report

parser = argparse.ArgumentParser(prog="build.py bench", argument_default=argparse.SUPPRESS)
parser.add_argument("name")
parser.add_argument("--against", type=Path, metavar="DIST", help="compare with this built site")
parser.add_argument("--quick", action="store_true", help="take about a minute")
options = vars(parser.parse_args())
name = options.pop("name")
if options and name not in ("start", "taps"):
    parser.error("only start and taps take options")
if "against" in options and not (options["against"] / "index.html").is_file():
    parser.error(f"{options['against']} holds no built site")
sys.exit(not report(importlib.import_module(f"tools.bench.{name}").measure(**options)))
