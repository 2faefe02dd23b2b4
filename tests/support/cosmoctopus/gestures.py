"""Normal's choices made through the page, as a player would, counting each tap and drag."""

import json
from collections import Counter

from inkytable import bot, new_game
from tests.support.cosmoctopus.table import Table
from tests.support.device import Device


def gestures_by_turn(seed, drags=True):
    """In a solo game. Without `drags`, a card is tapped and then confirmed."""
    game = new_game("cosmoctopus", seed=seed, investigator="tenacious")
    page, normal, counts = Device.at(Table(game)), bot("normal", seed), Counter()
    while page.game.result is None:
        counts[page.game.state.round] += 1
        page.send(_next_intent(page, normal, drags)).wait()
    return list(counts.values())


def _next_intent(page, normal, drags):
    if page.having("id", "confirm"):
        return page["confirm"].attrs["data-do"]
    action = normal.choose(page.game)
    controls = [each.attrs for each in page.having("data-play")]
    for each in controls:
        if each["data-do"].split()[:2] == ["tap", str(action.code)]:
            return each["data-do"]
    if action.verb == "knowledge":
        return f"show knowledge {action.target}"
    for each in controls:
        if f"drop {action.code}" in json.loads(each.get("data-drops", "{}")).values():
            return f"drop {action.code}" if drags else each["data-do"]
    raise LookupError(f"No control for {action}")
