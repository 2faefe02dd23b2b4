"""The race, turn by turn: the context of the `chart` macro."""

from app.session.manifest import CHRONICLES
from app.session.session import Session
from inkytable.core import replay
from inkytable.core.protocol import Json


def chart(session: Session) -> Json:
    game = session.game
    chronicle = CHRONICLES[game.rules.name]
    if game.is_whole:
        start = chronicle.points(game.rewound(0).state)
        rounds = [start, *replay.by_round(game.record(), chronicle.points)]
    else:
        rounds = [chronicle.points(game.state)] * 2
    lanes = {
        place: (name, [each[place] for each in rounds])
        for place, name in chronicle.racers(session).items()
    }
    return {
        "lanes": list(lanes.values()),
        "rounds": len(rounds) - 1,
        "top": max([1, *(max(points) for _name, points in lanes.values())]),
    }
