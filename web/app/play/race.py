"""The race, turn by turn: the context of the `chart` macro."""

from app.play.sitting import Sitting
from app.play.views import CHRONICLES
from inkytable.core import trail
from inkytable.core.protocol import Json


def chart(sitting: Sitting) -> Json:
    game = sitting.game
    chronicle = CHRONICLES[game.rules.name]
    if game.is_whole:
        start = chronicle.points(game.rewound(0).state)
        rounds = [start, *trail.by_round(game.record(), chronicle.points)]
    else:
        rounds = [chronicle.points(game.state)] * 2
    lanes = {
        place: (name, [each[place] for each in rounds])
        for place, name in chronicle.racers(sitting).items()
    }
    return {
        "lanes": list(lanes.values()),
        "rounds": len(rounds) - 1,
        "top": max([1, *(max(points) for _name, points in lanes.values())]),
    }
