"""For each case: a seed about as hard as wanted, its par, and games that prove its stars."""

from collections.abc import Iterator
from itertools import count
from typing import Any

from inkytable import bot
from inkytable.core.game import Game
from inkytable.core.rng import Rng
from inkytable.cosmoctopus.proposals import BOOKKEEPING
from inkytable.cosmoctopus.solo.tally import Feat, tally
from inkytable.cosmoctopus.terms import MOST_ROUNDS
from tools.content import playing
from tools.content.case_list import CASES, Case
from tools.content.tables import Row

IN_A_CHAPTER = 6
MEASURED = range(1000, 1100)  # reshuffles, which took no part in choosing the seed

_SIEVES = ((range(10), 25), (range(10, 30), 12), (range(30, 70), 6))  # and the points of leeway
_TRIES_AT_A_FEAT = 40
_WHIM = 12  # a try at a feat makes one choice in so many at random


def row(case: Case) -> Row:
    number = CASES.index(case)
    deals = (playing.deal("cosmoctopus", case.seats, n, case.options) for n in count(1000 * number))
    if case.needs_the_row:
        deals = (each for each in deals if not any(map(playing.is_won, _without_the_row(each))))
        deals = (each for each in deals if _forgives_the_first_move(each))
    fitting = (each for each in deals if _is_as_hard_as_wanted(each, case.normal_wins))
    quickest, with_the_feat = next(filter(None, (_proofs(each, case) for each in fitting)))
    chapter, start = number // IN_A_CHAPTER + 1, quickest.rewound(0)
    par = quickest.state.round + (chapter <= 2)  # the first half of the book allows a turn's slack
    return {
        "case": case.key,
        "chapter": chapter,
        "par": min(par, _latest_par(start)),
        "feat": case.feat,
        "normal_wins": 100 * normal_wins(start, MEASURED) // len(MEASURED),
        "proof": quickest.link(),
        "feat_proof": with_the_feat.link(),
    }


def normal_wins(start: Game[Any], shuffles: range) -> int:
    """The realm, the row and the player's cards stay. All that is face down is dealt anew."""
    games = (playing.finished(start.resample(0, seed), "normal") for seed in shuffles)
    return sum(map(playing.is_won, games))


def _forgives_the_first_move(start: Game[Any]) -> bool:
    """Normal goes on to win after each one that the Investigator doesn't watch."""
    for action in start.actions():
        game = start.copy()
        game.apply(action)
        is_seen = any(each.kind == "notice" for each in game.events(0, start.event_count))
        if not is_seen and not playing.is_won(playing.finished(game, "normal")):
            return False
    return True


def _without_the_row(start: Game[Any]) -> Iterator[Game[Any]]:
    """Normal's games, where each Move is by chance, to a tile that takes no card."""
    for luck in range(_TRIES_AT_A_FEAT):
        game, rng = start.copy(), Rng(luck)
        while game.result is None:
            moves = [a for a in game.actions() if a.verb == "move" and "take" not in str(a)]
            if moves:
                game.apply(rng.pick(moves))
            else:
                playing.step(game, "normal", luck)
        yield game


def _latest_par(start: Game[Any]) -> int:
    """Under any limit on turns, or the second star would come with the first."""
    return int(start.state.bent.turns or MOST_ROUNDS) - 1


def _is_as_hard_as_wanted(start: Game[Any], percent: int) -> bool:
    won = 0
    for shuffles, leeway in _SIEVES:
        won += normal_wins(start, shuffles)
        if abs(100 * won / shuffles.stop - percent) > leeway:
            return False
    return True


def _proofs(start: Game[Any], case: Case) -> tuple[Game[Any], Game[Any]] | None:
    """Expert must win the set deal at its first try, so that no case needs foresight."""
    expert, feat = playing.finished(start, "expert"), Feat.read(case.feat)
    if not playing.is_won(expert) or expert.state.round > _latest_par(start):
        return None
    wins = filter(playing.is_won, _tries(start, expert))
    with_the_feat = next((game for game in wins if feat.is_met(tally(game, 0))), None)
    return None if with_the_feat is None else (expert, with_the_feat)


def _tries(start: Game[Any], expert: Game[Any]) -> Iterator[Game[Any]]:
    """No bot aims at a feat, so Normal plays with a few random choices until one comes about."""
    yield expert
    for luck in range(_TRIES_AT_A_FEAT):
        game, rng = start.copy(), Rng(luck)
        while game.result is None:
            may_stray = game.to_move == 0 and game.state.stack[-1].kind not in BOOKKEEPING
            if may_stray and not rng.below(_WHIM):
                game.apply(bot("random", rng.below(2**32)).choose(game))
            else:
                playing.step(game, "normal", luck)
        yield game
