"""What lasts between games: merging progress, feats, the next level, and the tables' arrival."""

import json
import subprocess
import sys
from functools import reduce

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.storage import progress
from app.storage.progress import Attempt, Progress
from app.storage.store import Storage
from inkytable import bot, load
from inkytable.core.game import Game
from inkytable.core.protocol import Seat
from inkytable.registry import GAMES
from tests.support.cosmoctopus.table import Table
from tests.support.device import WAIT, Device, Memory
from tests.support.player import exported, imported
from tests.support.solo_gallery import own_moves
from tools.content import tables
from tools.paths import ROOT

KEY = "inky-table/progress/solo"
_KEYS, _SMALL = st.sampled_from("abc"), st.integers(1, 7)
_ATTEMPTS = st.builds(Attempt, _SMALL.map(float), st.just("g"), st.integers(0, 2000), st.booleans())
PROGRESS = st.builds(
    Progress,
    *(
        st.dictionaries(_KEYS, each)
        for each in (_SMALL, _ATTEMPTS, st.tuples(_KEYS, _KEYS), _SMALL)
    ),
)


@given(st.lists(PROGRESS, min_size=1, max_size=4), st.randoms())
def test_progress_adds_up_the_same_in_any_order_and_when_repeated(parts, rng):
    storage = Storage(Memory(), Memory())
    for each in rng.sample(parts * 2, 2 * len(parts)):
        progress.add(storage, each)
    assert progress.read(storage) == reduce(progress.merged, parts)


@pytest.mark.parametrize("text", ["{", "[]", '{"stars": {"a": "3"}}'])
def test_damaged_progress_is_set_aside_and_not_lost(text):
    page = Device(Memory({KEY: text}))
    page.send("open records", "play puzzle cosmoctopus", "open puzzles", "play puzzle cosmoctopus")
    page.send("give-up")
    assert page.device["inky-table/damaged/progress"] == text
    assert len(progress.parse(page.device[KEY]).puzzles) == 1


def test_what_a_later_version_added_is_kept():
    later = {"version": 2, "stars": {}, "puzzles": {}, "feats": {}, "days": {}, "medals": [1]}
    page = Device(Memory({KEY: json.dumps(later)})).send("play puzzle cosmoctopus", "give-up")
    kept = json.loads(page.device[KEY])
    assert (kept["version"], kept["medals"], len(kept["puzzles"])) == (2, [1], 1)


def test_a_rating_travels_in_a_backup():
    page, other = Device().send("play puzzle cosmoctopus", "give-up"), Device()
    imported(other, exported(page))
    assert other.send("open puzzles")["rating-cosmoctopus"].text != "Rating 800"


def won_by(level, name, seats, **options):
    for seed in range(50):
        game = Game.deal(GAMES[name], seats, seed, options)
        players = [bot(seat.bot or level, seed) for seat in seats]
        while game.result is None:
            game.apply(players[game.to_move].choose(game))
        if 0 in game.result.winners:
            return Table(game)
    raise AssertionError("no win")


@pytest.mark.slow
def test_a_win_earns_its_feats_once_and_a_hinted_one_earns_none():
    sunday = load(tables.read("daily")[6]["proof"])
    page = Device.at(Table(sunday))
    assert all(each in page["end-news"].text for each in ("Summoner", "Cold Case"))
    assert "Obsessive Best level beaten" in page.send("open records")["figures"].text
    page.send("section feats")
    assert "Beat the Obsessive Investigator. Earned" in page.text
    assert "Beat the Expert bot. Earned" not in page.text
    assert page["feats-earned"].text.count(".") >= 20

    again = sunday.rewound(sunday.move_count)
    page.device[f"inky-table/save/{again.id}"] = again.save()
    assert "New feat" not in page.send(f"open table {again.id}").text

    hinted = Device.at(Table(sunday.rewound(0)), "hint", WAIT, "close", *own_moves(sunday))
    assert hinted.having("data-result", "won")
    assert KEY not in hinted.device


def test_a_solo_win_offers_the_next_investigator_and_play_then_deals_it():
    page = Device.at(won_by("normal", "cosmoctopus", [Seat()], layout="x")).tap("Next: Tenacious")
    assert [page.game.setup.options[key] for key in ("investigator", "layout")] == [
        "tenacious",
        "x",
    ]
    assert page.send("open home").play_solo().game.setup.options["investigator"] == "tenacious"


@pytest.mark.parametrize(("level", "offered"), [("easy", ["normal"]), ("hard", [])])
def test_a_win_against_a_bot_offers_the_next_level_if_there_is_one(level, offered):
    page = Device.at(won_by("hard", "cosmic_colors", [Seat(), Seat(bot=level)], short=True))
    assert [
        page.tap(each).game.seats[1].bot for each in page.having("data-do", "harder")
    ] == offered


@pytest.mark.parametrize("address", ["puzzles", "daily", "cosmoctopus/case beat"])
def test_a_screen_waits_for_its_table_and_then_opens(address):
    page = Device()
    page.has_content = False
    assert page.send(f"open {address}", "next").having("id", "waiting")
    page.has_content = True
    assert not page.send("next").having("id", "waiting")
    assert page.shell.screen.address == address


@pytest.mark.slow
def test_no_content_is_read_or_imported_before_it_is_opened():
    script = """
import sys
from tests.support.device import Device
page = Device().send("start cosmoctopus").play_a_turn().send("home")
names = ("stories", "lessons", "casebook", "weekdays", "puzzle_shelf", "solver", "daily_screen")
print(page.tables_read, [each for each in sys.modules if each.endswith(names)])
print(page.send("open puzzles").tables_read)
"""
    paths = {"PYTHONPATH": ":".join(str(ROOT / each) for each in ("", "engine", "web"))}
    said = subprocess.check_output([sys.executable, "-c", script], env=paths, text=True)
    assert said.splitlines() == ["[] []", "['puzzles.csv']"]
