"""Self-play: games at Normal's effort, with every seat's features noted as each turn ends."""

from functools import partial
from typing import NamedTuple

from inkytable.core.protocol import Json, finish
from inkytable.core.rng import Rng
from inkytable.cosmoctopus import hidden, machine
from inkytable.cosmoctopus.actions import END
from inkytable.cosmoctopus.bots import judge
from inkytable.cosmoctopus.bots.features import features
from inkytable.cosmoctopus.bots.gists import gists_of
from inkytable.cosmoctopus.bots.network import Network, Row
from inkytable.cosmoctopus.bots.search import EFFORTS, search
from inkytable.cosmoctopus.cards.powers import powers_of
from inkytable.cosmoctopus.rules import COSMOCTOPUS
from inkytable.cosmoctopus.state import State
from inkytable.cosmoctopus.terms import RELIC

_PLAYERS = (2, 2, 1, 2, 3, 1, 2, 4, 1, 2, 2, 1)
_MOST_ROUNDS = 40


class Run(NamedTuple):
    """One seat's game."""

    features: list[tuple[list[Row], ...]]  # at the end of each turn
    own_turn: list[bool]  # for each of those, whether the turn that ended was this seat's
    won: bool  # in the turn after the last of them


def play(weights: Json | None, seeds: range) -> list[Run]:
    """Without a network's weights, the bots judge as Easy does."""
    judged = partial(judge.by_all_features, Network(weights)) if weights else judge.at_face_value
    return [run for seed in seeds for run in _play(judged, seed)]


def _play(judged: judge.Judge, seed: int) -> list[Run]:
    rng = Rng(seed)
    state = _deal(_PLAYERS[seed % len(_PLAYERS)], rng)
    gists = gists_of(state.cards)
    runs = [Run([], [], won=False) for _ in state.players]
    while state.result is None and state.round <= _MOST_ROUNDS:
        sample = partial(hidden.resample, state, state.to_move, rng)
        code = finish(search(EFFORTS["normal"], judged, sample))
        if code == END:
            for seat, run in enumerate(runs):
                # With more rivals, most turns would tell nothing new about a seat.
                if seat in (state.active, (state.active + 1) % len(runs)):
                    run.features.append(features(state, seat, gists))
                    run.own_turn.append(seat == state.active)
        machine.apply(state, code)
    winners = state.result.winners if state.result else ()
    return [run._replace(won=seat in winners) for seat, run in enumerate(runs) if run.features]


def _deal(players: int, rng: Rng) -> State:
    """Some seats get a head start, so that cards which the bots shun are still seen at work."""
    state = COSMOCTOPUS.deal(COSMOCTOPUS.configure(players, {}), Rng(rng.below(2**64)), None)
    for player in state.players:
        source = state.first_contact if rng.below(6) == 0 else state.deck
        lasting = [card for card in source if state.cards[card].type <= RELIC]
        rng.shuffle(lasting)
        player.in_play = given = tuple(lasting[: rng.pick((0, 0, 1, 1, 2))])
        player.powers = powers_of(given, state.cards)
        player.tentacles = rng.pick((0, 0, 0, 0, 0, 1, 2, 3))
        state.deck = [card for card in state.deck if card not in given]
        state.first_contact = tuple(card for card in state.first_contact if card not in given)
    machine.ask_again(state)
    return state
