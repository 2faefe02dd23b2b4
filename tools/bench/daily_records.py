"""The storage of someone who has played all three daily deals, every day, for years."""

import json
import random
from datetime import date, timedelta

from app.storage.records import LATEST
from app.storage.writes import PREFIX
from inkytable import bot
from inkytable.core import replay
from inkytable.registry import GAMES, new_game

TODAY = date(2030, 1, 1)
_MODES = {"cosmoctopus": ["solo", "tenacious"], "cosmic_colors": ["short", "normal"]}


def years_of_dailies(years: float, today: date = TODAY) -> dict[str, str]:
    """In the first release's wordier form. One real game stands for all."""
    rng, days, storage = random.Random(1), round(365 * years), {}
    for name in GAMES:
        game, player = new_game(name, seed=1), bot("easy", 1)
        while game.result is None:
            game.apply(player.choose(game))
        score = replay.score(game.record(), 0)
        games = [
            {
                "id": f"{rng.getrandbits(48):012x}-{rng.getrandbits(32):08x}",
                "finished": f"{today - timedelta(ago)} 20:00:00",
                "mode": _MODES.get(name, ["normal"]),
                "score": score,
                "is_mine": True,
                "marks": [],
                "daily": str(today - timedelta(ago)),
                "link": game.link() if ago < LATEST else "",
            }
            for ago in reversed(range(days))
        ]
        storage[f"{PREFIX}records/{name}"] = json.dumps({"version": 1, "games": games})
    return storage
