"""`inkytable deck`: our deck as a file, and a check of anyone else's."""

import argparse
import sys
from pathlib import Path

from inkytable.cli import flags
from inkytable.cli.text import printable
from inkytable.core import links
from inkytable.core.errors import GameError
from inkytable.cosmoctopus.decks import deck
from inkytable.cosmoctopus.decks.decoding import CODE_PAGES, MOST_BYTES, EncodingError
from inkytable.cosmoctopus.decks.faults import DeckError
from inkytable.cosmoctopus.decks.spreadsheet import Row
from inkytable.cosmoctopus.editions import EDITIONS, LATEST

PURPOSE = "Print Cosmoctopus's deck as CSV, or check a deck file."


def declare(parser: argparse.ArgumentParser) -> None:
    tasks = parser.add_subparsers(dest="task", required=True)
    export = tasks.add_parser("export", help="print our deck as CSV, to start from")
    export.add_argument(
        "--edition",
        type=flags.whole_number(EDITIONS[0], LATEST),
        default=LATEST,
        metavar="N",
        help=f"which edition of it (default: {LATEST})",
    )
    check = tasks.add_parser(
        "check", help="print a file's cards as they were understood, or its faults"
    )
    check.add_argument("file", type=Path, metavar="FILE")
    declare_encoding(check)


def declare_encoding(parser: argparse.ArgumentParser) -> None:
    pages = ", ".join(f"{page} ({name})" for page, name in CODE_PAGES.items())
    parser.add_argument(
        "--encoding",
        type=flags.encoding,
        metavar="NAME",
        help=f"of a deck file that isn't UTF-8 or UTF-16, such as {pages}",
    )


def run(args: argparse.Namespace) -> int:
    if args.task == "export":
        print(deck.ours(args.edition).text(), end="")
        return 0
    found = read(args.file, args.encoding)
    for row in found.rows:
        print(printable(_line(row)))
    print(f"{len(found.rows)} rows, no faults. Fingerprint: {links.fingerprint(found.sheets())}")
    return 0


def read(path: Path, encoding: str | None) -> deck.Deck:
    """It prints the notes, and each fault on a line of its own."""
    try:
        with path.open("rb") as file:
            found = deck.read(file.read(MOST_BYTES + 1), encoding)
    except OSError as error:
        raise GameError(f"Can't read {path}: {error.strerror}.") from error
    except EncodingError as error:
        print(printable(f"{path}: {error} They read as:"), file=sys.stderr)
        for page, names in error.readings.items():
            line = f"  --encoding {page} ({CODE_PAGES[page]}): {', '.join(names)}"
            print(printable(line), file=sys.stderr)
        raise GameError(f"Give the --encoding of {path}, or save it as “CSV UTF-8”.") from error
    except DeckError as error:
        for fault in error.faults:
            print(printable(f"{path}: {fault}"), file=sys.stderr)
        raise GameError(f"{path} can't be used. Faults: {len(error.faults)}.") from error
    for note in found.notes:
        print(printable(f"Note: {note}"), file=sys.stderr)
    return found


def _line(row: Row) -> str:
    rest = (
        f"{column}: {text}"
        for column, text in row.items()
        if text and column not in ("name", "type")
    )
    return " | ".join((row["name"], row["type"], *rest))
