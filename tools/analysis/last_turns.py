"""Check that Hard and Expert miss no sure win, and pick no sure loss, in games' last turns."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from typing import Any

from inkytable import bot, new_game
from inkytable.core.game import Game
from inkytable.cosmoctopus.editions import EDITIONS
from inkytable.cosmoctopus.state import State
from tools.analysis.exhaustive import Exhaustive, TooLargeError

LEVELS = ("hard", "expert")
MISSED_WIN, PICKED_LOSS = "missed a sure win", "picked a sure loss"
_DEALS = 6
_DEALS_TO_ACCUSE = 40  # few deals can make luck look like a certainty
_SET_UPS: tuple[dict[str, Any], ...] = (
    {"players": 1, "investigator": "obsessive"},
    {"players": 2},
    {"players": 1, "investigator": "relentless"},
    {"players": 2, "investigator": "obsessive"},
    {"players": 1, "investigator": "obsessive", "bridge": True},
    {"players": 3},
)


def last_turns(seed: int, edition: int, count: int = 2) -> list[Game[State]]:
    """The starts of the last turns of a game of Normal bots."""
    game = new_game("cosmoctopus", seed=seed, edition=edition, **_SET_UPS[seed % len(_SET_UPS)])
    chooser, starts = bot("normal", seed), {}
    while game.result is None:
        if game.state.active == game.to_move and game.state.turn not in starts:
            starts[game.state.turn] = game.copy()
        game.apply(chooser.choose(game))
    return list(starts.values())[-count:]


def check(start: Game[State], most_actions: int) -> Iterator[str]:
    """What kind of turn this is, and then each fault of a bot that plays it."""
    if Exhaustive(start.state, _DEALS, most_actions).surely_wins():
        yield "turns with a sure win"
        for level in LEVELS:
            end = _play(start, level)[-1]
            won = end.result and start.to_move in end.result.winners
            if not won and Exhaustive(start.state, _DEALS_TO_ACCUSE, most_actions).surely_wins():
                yield f"{level} {MISSED_WIN}"
    elif _can_lose_next(start.state):
        yield "turns before the Investigator's"
        for level in LEVELS:
            yield from _check_survival(_play(start, level), level, most_actions)


def _can_lose_next(state: State) -> bool:
    return state.investigator is not None and state.active == len(state.players) - 1


def _play(start: Game[State], level: str) -> list[Game[State]]:
    """The game before each decision of the turn, and after the last."""
    games, chooser = [start], bot(level, start.seed)
    while games[-1].result is None and games[-1].state.turn == start.state.turn:
        games.append(game := games[-1].copy())
        game.apply(chooser.choose(game))
    return games


def _check_survival(games: list[Game[State]], level: str, most_actions: int) -> Iterator[str]:
    for game in reversed(games[:-1]):
        code, state = games[-1].moves[game.move_count], game.state
        search = Exhaustive(state, _DEALS, most_actions)
        lasting = [each for each in state.legal if search.may_last(each, lucky=False)]
        if 0 < len(lasting) < len(state.legal):
            yield "decisions where only some actions survive"
        if lasting and code not in lasting:
            doomed = not Exhaustive(state, _DEALS_TO_ACCUSE, most_actions).may_last(code, True)
            yield from [f"{level} {PICKED_LOSS}"] * doomed


def tally(seeds: range, edition: int, most_actions: int) -> Counter[str]:
    found: Counter[str] = Counter()
    for seed in seeds:
        for start in last_turns(seed, edition):
            found["turns"] += 1
            try:
                for finding in check(start, most_actions):
                    found[finding] += 1
                    if finding.endswith((MISSED_WIN, PICKED_LOSS)):
                        print(f"Edition {edition}, seed {seed}, turn {start.state.turn}: {finding}")
            except TooLargeError:
                found["turns too large to search to the end"] += 1
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="of each edition")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--actions", type=int, default=100_000, help="the most that a search tries")
    given, faults = parser.parse_args(), 0
    for edition in EDITIONS:
        found = tally(range(given.seed, given.seed + given.games), edition, given.actions)
        print(f"Edition {edition}: {dict(found)}")
        faults += sum(found[each] for each in found if each.endswith((MISSED_WIN, PICKED_LOSS)))
    if faults:
        sys.exit(f"{faults} faults.")


if __name__ == "__main__":
    main()
