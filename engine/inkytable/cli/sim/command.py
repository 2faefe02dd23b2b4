"""`inkytable sim`: from its flags to a batch, printed and written."""

import argparse
import signal
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Event

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from inkytable.cli import deck, flags
from inkytable.cli.sim import files, pool, terminal
from inkytable.cli.sim.batch import Batch
from inkytable.cli.sim.match import Match
from inkytable.cli.status import FAILED, INTERRUPTED
from inkytable.cli.text import printable
from inkytable.core.bots import LEVELS
from inkytable.core.errors import GameError
from inkytable.core.options import SEEDS
from inkytable.registry import GAMES

PURPOSE = "Play many games between bots, and report win rates, game lengths and balance."

_GAMES_BY_DEFAULT = 400
_ONLY_FOR_PLAYING = ("game", "bots", "games", "deck", "encoding", "option", "seed", "workers")


def declare(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", nargs="?", help=f"one of: {', '.join(GAMES)}")
    add(
        "--bots",
        metavar="LEVEL,...",
        help=f"a level for each player, from: {', '.join(LEVELS)} "
        "(default: as few random bots as the game allows)",
    )
    add(
        "--games",
        type=flags.whole_number(1, sys.maxsize),
        metavar="N",
        help=f"how many to play (default: {_GAMES_BY_DEFAULT})",
    )
    add(
        "--option",
        action="append",
        metavar="NAME=VALUE",
        help="an option of the game, such as express=true; NAME=@FILE reads it from a file",
    )
    add("--deck", type=Path, metavar="FILE", help="play Cosmoctopus with this deck file")
    deck.declare_encoding(parser)
    add(
        "--seed",
        type=flags.whole_number(0, SEEDS[-1]),
        metavar="N",
        help="the first game's seed, from which the others count up (default: 0)",
    )
    add(
        "--workers",
        type=flags.whole_number(1, pool.MOST_WORKERS),
        metavar="N",
        help="how many processes play (default: one for each core)",
    )
    add(
        "--out",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="also write the figures as .json or .csv, or a balance report with plots as .png, "
        ".svg or .pdf; repeat for more",
    )
    add(
        "--add",
        type=Path,
        nargs="+",
        action="extend",
        metavar="FILE",
        help="play nothing, and add up these JSON batches",
    )


def run(args: argparse.Namespace) -> int:
    given = _options(args)
    inputs = [*(args.add or ()), *(each for each in given.values() if isinstance(each, Path))]
    files.check_outputs(args.out, inputs)
    if args.add is not None:
        _report(_add(args), args.out)
        return 0
    if args.game is None and args.deck is None:
        raise GameError(f"Name a game ({', '.join(GAMES)}), or batches to --add.")
    if args.encoding and not isinstance(given.get("deck"), Path):
        raise GameError("--encoding is for a deck file. Name one with --deck.")
    options = {
        name: deck.read(each, args.encoding).sheets()
        if name == "deck" and isinstance(each, Path)
        else flags.value(name, each)
        for name, each in given.items()
    }
    match = Match.checked(args.game or "cosmoctopus", flags.bots(args.bots), options)
    seeds = flags.seeds(args.seed or 0, args.games or _GAMES_BY_DEFAULT)
    return _simulate(match, seeds, args.workers or pool.cores(), args.out)


def _options(args: argparse.Namespace) -> dict[str, str | Path]:
    given = flags.options(args.option or [])
    if args.deck is not None:
        if "deck" in given:
            raise GameError("The deck is given twice: by --deck and by --option.")
        given["deck"] = args.deck
    return given


def _add(args: argparse.Namespace) -> Batch:
    for name in _ONLY_FOR_PLAYING:
        if getattr(args, name) is not None:
            flag = "a game" if name == "game" else f"--{name}"
            raise GameError(f"--add plays no games, so it can't go with {flag}.")
    total = files.read_batch(args.add[0])
    for path in args.add[1:]:
        batch = files.read_batch(path)
        try:
            total.add(batch)
        except GameError as error:
            raise GameError(f"Can't add {path} to the batches before it: {error}") from error
    return total


def _simulate(match: Match, seeds: range, workers: int, out: list[Path]) -> int:
    total = Batch.empty(match.label())
    total.designs = match.designs()
    status, why = 0, ""
    with _ctrl_c_as_event() as stop:
        try:
            with _bar() as bar, closing(pool.play(match, seeds, workers, stop)) as chunks:
                task = bar.add_task("Playing", total=len(seeds))
                for chunk in chunks:
                    total.add(chunk)
                    bar.update(task, completed=total.games)
        except pool.WorkerError as error:
            status, why = FAILED, f" {printable(str(error))}"
        if total.games < len(seeds):
            status = status or INTERRUPTED
            left = seeds[total.games :]
            why = why or f" For the rest: --seed {left.start} --games {len(left)}"
            print(f"Stopped after {total.games} of {len(seeds)} games.{why}", file=sys.stderr)
        if total.games:
            _report(total, out)
    return status


def _report(batch: Batch, out: list[Path]) -> None:
    try:  # the files go first, as a closed pipe ends the program
        for path in out:
            files.write_batch(batch, path)
    finally:
        terminal.show(batch)


def _bar() -> Progress:
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)


@contextmanager
def _ctrl_c_as_event() -> Iterator[Event]:
    """An exception could land in the middle of a tally or a file. An event waits its turn."""
    pressed = Event()

    def note(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # set() holds a lock, so never re-enter it
        pressed.set()

    before = signal.signal(signal.SIGINT, note)
    try:
        yield pressed
    finally:
        if not pressed.is_set():  # else the program is ending, and more presses change nothing
            signal.signal(signal.SIGINT, before)
