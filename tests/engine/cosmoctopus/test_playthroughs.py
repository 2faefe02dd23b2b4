"""Whole games of edition 1 on record, so that any change to the rules shows as a diff.

After a change that is meant, record them anew and read the diff before committing it:

    RECORD=1 .venv/bin/pytest tests/engine/cosmoctopus/test_playthroughs.py
"""

import os
from pathlib import Path

import pytest

from inkytable import bot, new_game
from tests.support.cosmoctopus.table import PAYMENTS, Table

RECORDS = Path(__file__).with_name("playthroughs")
GAMES = {"solo": {"players": 1, "seed": 1}, "rivals": {"players": 2, "seed": 2}}


def standing(table):
    seats = [table[index] for index in range(len(table.game.seats))]
    parts = [f"{each.tentacles} tentacles, {len(each.hand)} cards, {each.pool}" for each in seats]
    if table.investigator:
        parts.append(f"{table.behaviour}: {table.investigator.tentacles} tentacles, {table.piles}")
    return " | ".join(parts).replace("'", "")


def playthrough(**setup):
    """A line for each decision, with the events that followed, and one for each new turn."""
    table, chooser, lines, turn = (
        Table(new_game("cosmoctopus", edition=1, **setup)),
        bot("random", 0),
        [],
        0,
    )
    game = table.game
    while game.result is None:
        if game.state.turn != turn:
            turn = game.state.turn
            lines.append(f"Round {game.state.round}, seat {game.to_move}. {standing(table)}")
        since, run = game.event_count, [chooser.choose(game)]
        game.apply(run[0])
        while table.prompt in PAYMENTS:
            run.append(chooser.choose(game))
            game.apply(run[-1])
        kinds = " ".join(event.kind for event in game.events(0, since))
        lines.append(f"  {', '.join(map(str, run))} -> {kinds}".rstrip())
    return [*lines, f"{game.result}. {standing(table)}"]


@pytest.mark.parametrize("name", GAMES)
def test_a_seeded_game_goes_as_recorded(name):
    lines, record = playthrough(**GAMES[name]), RECORDS / f"{name}.txt"
    if os.environ.get("RECORD") == "1":
        record.write_text("\n".join(lines) + "\n", "utf-8")
    assert lines == record.read_text("utf-8").splitlines()
