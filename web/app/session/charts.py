"""The race, turn by turn, as components/chart.html draws it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from app.session.session import Session
from inkytable.core import replay


class Chart(NamedTuple):
    lanes: Sequence[tuple[str, Sequence[int]]]  # a name, and its points from the deal on
    rounds: int
    top: int
    game: str  # its style sheet may give the lanes the colours that its seats have


def chart(session: Session) -> Chart:
    game, points = session.game, partial(session.manifest.points, session.game)
    if game.is_whole:
        rounds = [points(game.rewound(0).state), *replay.by_round(game.record(), points)]
    else:
        rounds = [points(game.state)] * 2
    racers = session.manifest.racers(session).items()
    lanes = [(name, [each[place] for each in rounds]) for place, name in racers]
    top = max([1, *(max(lane) for _name, lane in lanes)])
    return Chart(lanes, len(rounds) - 1, top, game.rules.name)
