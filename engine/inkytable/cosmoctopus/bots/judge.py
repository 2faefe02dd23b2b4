"""How good a position is for a seat, in thousandths of a turn."""

from collections.abc import Callable
from functools import cache, partial

from inkytable.cosmoctopus.bots import face_value
from inkytable.cosmoctopus.bots.brink import wins_by_a_move
from inkytable.cosmoctopus.bots.features import features
from inkytable.cosmoctopus.bots.gists import gists_of
from inkytable.cosmoctopus.bots.network import TURN, Network, trained_for
from inkytable.cosmoctopus.state import State

Score = Callable[[State, int], int]  # of a position for a seat; higher is better
Judge = Callable[[State], Score]  # makes a score for the positions that this one can lead to

_DECIDED = 100 * TURN
_FEEDING = 300  # the Investigator gains a little over 3 resources a turn


def at_face_value(_start: State) -> Score:
    return partial(_score, face_value.turns_to_go)


def by_own_features(network: Network | None, start: State) -> Score:
    return partial(_score, _estimator(network, start))


def by_all_features(network: Network | None, start: State) -> Score:
    """Count also what is left to rivals: the tile to move from, and Forbidden Knowledge."""
    turns_to_go, left = _estimator(network, start), start.copy()

    @cache
    def rivals(seat: int, position: int, *knowledge: int) -> int:
        left.position, left.knowledge = position, list(knowledge)
        others = [each for each in range(len(left.players)) if each != seat]
        turns = [0 if wins_by_a_move(left, each) else turns_to_go(left, each) for each in others]
        return sum(turns) // len(others)

    def score(state: State, seat: int) -> int:
        own = _score(turns_to_go, state, seat)
        if state.investigator or state.result:
            return own
        return own + rivals(seat, state.position, *state.knowledge)

    return score


def _estimator(network: Network | None, start: State) -> Callable[[State, int], int]:
    """Without a network of the trainer's, it is the deck's own."""
    gists, judging = gists_of(start.cards), network or trained_for(start.cards)
    return lambda state, seat: judging.turns_to_go(features(state, seat, gists))


def _score(turns_to_go: Callable[[State, int], int], state: State, seat: int) -> int:
    """A team counts all its members, and what it feeds the Investigator."""
    if state.result is not None:
        return _DECIDED if seat in state.result.winners else -_DECIDED
    if state.investigator is None:
        return -turns_to_go(state, seat)
    score = state.players[seat].finished * _DECIDED // 2 - _FEEDING * sum(state.investigator.piles)
    for member, player in enumerate(state.players):
        if not player.finished:
            score -= turns_to_go(state, member)
    return score
