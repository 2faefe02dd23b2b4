"""A name that runs right to left, or holds direction controls, turns nothing around it."""

import json
import re

import pytest

from app.base.i18n import explain
from inkytable import GameError, bot
from inkytable.core.game import Game
from inkytable.core.protocol import Seat
from inkytable.cosmoctopus.decks import deck
from inkytable.cosmoctopus.realm.layouts import LAYOUTS
from inkytable.registry import GAMES
from tests.support.cosmoctopus.table import Table
from tests.support.device import LATER, WAIT, Device
from tests.support.grand_octopus import Night

HEBREW, ARABIC = "\u05d3\u05e0\u05d4", "\u0644\u064a\u0644\u0649"
BOT = Seat(bot="easy")


def apart(name):
    return f"\u2068{name}\u2069"


def assert_all_is_kept_apart(page):
    assert re.search("[\u05d0-\u06ff]", page.html)
    outside = re.sub("\u2068[^<\u202a-\u202e\u2066-\u2069]*\u2069", "", page.html)
    assert not re.findall(".{0,40}[\u05d0-\u06ff\u202a-\u202e\u2066-\u2069]", outside)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Ann", "Ann"),
        ("Zsófi 🐙", "Zsófi 🐙"),
        (HEBREW, apart(HEBREW)),
        (ARABIC * 4, apart(ARABIC * 4)),
        (ARABIC * 5, apart((ARABIC * 5)[:15] + "…")),
        ("Ann\u202e", "Ann"),
        ("Ann\u200f", apart("Ann\u200f")),
        (f"\u2069\u2067{HEBREW}", apart(HEBREW)),
        (f"{HEBREW}\u2029{ARABIC}", f"{apart(HEBREW)} {apart(ARABIC)}"),
        ("\u202e", "You"),
    ],
)
def test_a_seats_name_in_a_sentence(name, shown):
    night = Night(seats=[Seat(name), BOT, BOT]).set((2, 6), (3, 2), (4, 6)).do("gather", "gather")
    assert f"attack! {shown}: −1 Power." in Device.at(night, "show log").panel


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_every_screen_of_a_game_keeps_names_apart(name):
    seats = [Seat(HEBREW * 7), *[Seat(f"{ARABIC}\u202e", "easy")] * 3]
    options = {}
    if name == "cosmoctopus":
        ours = deck.ours()
        text = ours.text()
        for number, row in enumerate(sorted(ours.rows, key=lambda row: -len(row["name"]))):
            if "," not in row["name"]:
                text = text.replace(row["name"], f"{HEBREW} {number}")
        grid = LAYOUTS["grid"]
        realm = {"name": ARABIC, "spots": grid.spots, "links": grid.links}
        options = {"deck": text, "layout": json.loads(json.dumps(realm))}
    game, player = (
        Game.deal(GAMES[name], seats[: GAMES[name].players[-1]], 1, options),
        bot("easy", 1),
    )
    while game.state.round < 2 or game.to_move:
        game.apply(player.choose(game))
    page = Device.at(Table(game))
    for intents in (["show log"], ["close", "hint", WAIT], [LATER], ["home"]):
        assert_all_is_kept_apart(page.send(*intents))
    game.resign(0)
    assert_all_is_kept_apart(page := Device.at(Table(game)))
    assert_all_is_kept_apart(page.tap("Review").send(WAIT))


def test_a_refusal_keeps_the_name_in_it_apart():
    error = GameError("{name}: {n} too many.", name=HEBREW, n=2)
    assert explain(error) == f"{apart(HEBREW)}: 2 too many."
