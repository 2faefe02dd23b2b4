"""The entry point: runs a subcommand, and turns a refusal into one line and an exit status."""

import argparse
import io
import sys
from collections.abc import Sequence
from typing import NoReturn

from inkytable.cli import sim
from inkytable.cli.text import printable
from inkytable.core.errors import GameError

REFUSED = 2


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise GameError(f"{message}. See {self.prog} --help.")


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a realm's name may not fit the encoding
        sys.stdout.reconfigure(errors="backslashreplace")
    parser = _Parser(prog="inkytable", description="Tools for the games of Inky Table.")
    commands = parser.add_subparsers(dest="command", required=True)
    sim.declare(
        commands.add_parser("sim", help=sim.PURPOSE, description=sim.PURPOSE, allow_abbrev=False)
    )
    try:
        return sim.run(parser.parse_args(arguments))
    except GameError as error:
        print(f"inkytable: {printable(str(error))}", file=sys.stderr)
        return REFUSED
    except KeyboardInterrupt:
        return sim.INTERRUPTED
