"""Puzzles of Cosmoctopus, from the turns of Normal's solo games."""

from collections import Counter
from typing import Any

from inkytable import load
from inkytable.core.game import Game
from inkytable.core.protocol import Seat, finish
from inkytable.cosmoctopus.proposals import BOOKKEEPING, propose
from inkytable.cosmoctopus.solo.solver import Search
from inkytable.cosmoctopus.terms import TENTACLES_TO_WIN
from tools.content import playing
from tools.content.puzzle import MOST_FIRST_MOVES, Puzzle, gain_by

_LAYOUTS = ("grid", "grid", "grid", "infin-eight", "pentaglyph", "x", "naught", "threeping")
_GLANCE, _WORK = 1500, 12_000  # actions tried, to see if a turn holds anything, and to be sure
_MOST_CHOICES = 7  # in a solution, apart from paying and placing
_MOST_IN_A_GAME = 2
_DEALS = 40  # of the hidden cards, that a solution must work on


def in_game(seed: int) -> list[Puzzle]:
    options = {"investigator": "naive", "layout": _LAYOUTS[seed % len(_LAYOUTS)]}
    game, found, turn = playing.deal("cosmoctopus", [Seat()], seed, options), [], 0
    is_gentle = seed % 5 == 0
    while game.result is None:
        if game.state.turn != turn and game.state.stack[-1].kind == "move_step":
            turn = game.state.turn
            found.append(_puzzle(game, is_gentle, may_be_tricky=seed % 5 == 1))
        playing.step(game, "normal")
    best = sorted(filter(None, found), key=lambda each: each.rating if is_gentle else -each.goal)
    return [
        each._replace(rating=each.rating + _to_read(load(each.link)))
        for each in best[:_MOST_IN_A_GAME]
    ]


def _puzzle(game: Game[Any], is_gentle: bool, may_be_tricky: bool) -> Puzzle | None:
    """A gentle one may be of one tentacle, or within Easy's reach. A tricky one turns on paying."""
    state, easy = game.state, gain_by("easy", game)
    need = TENTACLES_TO_WIN - state.players[0].tentacles
    goal = max(1, easy) if is_gentle else min(need, max(2, easy + 1))
    if goal <= easy and not is_gentle:
        return None
    if not finish(Search(state, goal, _GLANCE, is_plain=not may_be_tricky).line()):
        return None
    while goal < need and finish((more := Search(state, goal + 1, _WORK)).line()):
        goal += 1
    if goal < need and more.gave_up:
        return None
    line, openings = _shortest(game, goal), _openings(game, goal)
    if line is None or openings > MOST_FIRST_MOVES * len(state.legal):
        return None
    if not all(_works(game.resample(0, seed), line, goal) for seed in range(_DEALS)):
        return None
    return _graded(game, goal, line, openings)


def _shortest(game: Game[Any], goal: int) -> list[int] | None:
    """Paid as the page proposes, if that can be done."""
    for is_plain in (True, False):
        search = Search(game.state, goal, _WORK, is_plain)
        for most in range(1, _MOST_CHOICES + 1):
            if line := finish(search.line(most=most)):
                return line
    return None


def _openings(game: Game[Any], goal: int) -> int:
    """How many first moves reach the goal. One that is too deep to rule out counts."""
    search = Search(game.state, goal, _WORK)
    return sum(bool(finish(search.line(code))) or search.gave_up for code in game.state.legal)


def _works(game: Game[Any], line: list[int], goal: int) -> bool:
    before = game.state.players[0].tentacles
    for code in line:
        if code not in game.state.legal:
            return False
        game.apply(game.action(code))
    return bool(game.state.players[0].tentacles >= before + goal)


def _to_read(game: Game[Any]) -> int:
    """Points of rating for each card in play beyond the usual, or short of it."""
    player = game.state.players[0]
    return 40 * (len(player.in_play) + len(player.constellations) - 5)


def _graded(game: Game[Any], goal: int, line: list[int], openings: int) -> Puzzle:
    """The rating is our guess from the solution's length and tricks, and the bots that miss it."""
    trial, choices, is_unusual = game.trial(), 0, False
    for code in line:
        is_bookkeeping = trial.state.stack[-1].kind in BOOKKEEPING
        choices += not is_bookkeeping
        is_unusual |= is_bookkeeping and code != propose(trial.state)
        trial.apply(trial.action(code))
    did = Counter(event.kind for event in trial.events(0) if event.seat == 0)
    themes = {
        "win": trial.result is not None,
        "knowledge": did["knowledge"],
        "constellation": did["complete"] == 1,
        "chain": did["complete"] > 1,
        "discards": did["spend_card"] > 1,
        "journey": did["move"] > 1,
        "free": did["play_free"],
        "payment": is_unusual,
    }
    misses = sum(gain_by(level, game) < goal for level in ("easy", "normal"))
    tricks = 2 * is_unusual + bool(did["tribute"]) + bool(did["spend_card"]) + (openings == 1)
    rating = 400 + 110 * choices + 150 * misses + 70 * tricks + 3 * len(line)
    tags = [name for name, is_so in themes.items() if is_so] or ["cards"]
    return Puzzle("cosmoctopus", game.link(), goal, line, rating, tags)
