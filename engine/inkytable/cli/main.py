"""The entry point: runs a subcommand, and turns a refusal into one line and an exit status."""

import argparse
import io
import sys
from collections.abc import Sequence
from importlib import metadata
from typing import NoReturn

from inkytable.cli.status import FAILED, INTERRUPTED, REFUSED
from inkytable.cli.text import printable
from inkytable.core.errors import GameError

_PURPOSE = (
    "Play Cosmoctopus, Night of the Grand Octopus and Cosmic Colors. With no command, this serves "
    "the games on this computer and opens them in your browser, until Ctrl-C."
)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise GameError(f"{message}. See {self.prog} --help.")


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        return _run(arguments)
    except (GameError, OSError) as error:
        print(f"inkytable: {printable(str(error))}", file=sys.stderr)
        return REFUSED if isinstance(error, GameError) else FAILED
    except KeyboardInterrupt:
        return INTERRUPTED


def _run(arguments: Sequence[str] | None) -> int:
    from inkytable.cli import deck, serve  # slow enough for a Ctrl-C to land in it
    from inkytable.cli.sim import command as sim

    if isinstance(sys.stdout, io.TextIOWrapper):  # a realm's name may not fit the encoding
        sys.stdout.reconfigure(errors="backslashreplace")
    parser = _Parser(prog="inkytable", description=_PURPOSE, allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"%(prog)s {_version()}")
    serve.declare(parser)
    parser.set_defaults(run=serve.run)
    commands = parser.add_subparsers(title="other commands, each with its own --help")
    for name, command in (("sim", sim), ("deck", deck)):
        purpose = command.PURPOSE
        own = commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
        command.declare(own)
        own.set_defaults(run=command.run)
    args = parser.parse_args(arguments)
    return int(args.run(args))


def _version() -> str:
    try:
        return metadata.version("inkytable")
    except metadata.PackageNotFoundError:
        return "from a checkout"
