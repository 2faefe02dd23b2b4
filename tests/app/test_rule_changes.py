"""A game by link between two builds whose rules really differ."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from inkytable import load
from inkytable.core import links
from inkytable.registry import GAMES
from tests.support.processes import running
from tools.paths import ENGINE, ROOT, WEB

CHANGES = [
    ("cosmoctopus/terms.py", "STARTING_CARDS = 5", "STARTING_CARDS = 4"),
    ("cosmoctopus/realm/tiles.py", 'f"gain 3 {name}"', 'f"gain 4 {name}"'),
    ("grand_octopus/state.py", "[players + 1] * players", "[players + 2] * players"),
    ("cosmic_colors/cards.py", "_COPIES = 4", "_COPIES = 3"),
]
SET_UP = {
    "cosmoctopus": ["set mode rivals"],
    "grand_octopus": [],
    "cosmic_colors": [],
}


def page_on(engine):
    paths = os.pathsep.join(map(str, (engine, WEB, ROOT)))
    return running(
        [sys.executable, "-m", "tests.support.build_runner"],
        env=os.environ | {"PYTHONPATH": paths},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


@pytest.fixture(scope="module")
def builds(tmp_path_factory):
    changed = tmp_path_factory.mktemp("engine")
    shutil.copytree(ENGINE / "inkytable", changed / "inkytable")
    for name, old, new in CHANGES:
        path = changed / "inkytable" / name
        assert old in path.read_text("utf-8")
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    with page_on(ENGINE) as old, page_on(changed) as new:
        yield {"old": old, "new": new}


class Phone:
    def __init__(self, build, seat):
        self.build, self.seat, self.storage = build, seat, {}

    def do(self, *steps):
        print(json.dumps([self.storage, steps]), file=self.build.stdin, flush=True)
        self.__dict__.update(json.loads(self.build.stdout.readline()))
        return self

    def begin(self, name):
        choices = (*SET_UP[name], "sitter 1 person", "set by_link on", "seed 5")
        return self.do(f"open {name}/setup", *choices, "deal", "take a turn")

    def reopen(self, *steps):
        return self.do(f"open table {self.game['id']}", *steps)

    def open(self, link):
        return self.do(f"arrive {link}", f"claim {self.seat}")


def exchange(sender, receiver, turns):
    for _ in range(turns):
        position = sender.reopen().game
        assert receiver.open(sender.link).game == position | {
            key: receiver.game[key] for key in ("origin", "runs", "checksum")
        }
        assert receiver.notices == []
        assert receiver.reopen("take a turn").game["moves"] > position["moves"]
        sender, receiver = receiver, sender


@pytest.mark.slow
@pytest.mark.parametrize("name", SET_UP)
@pytest.mark.parametrize("updating", ["Ann", "Bo", "both"])
def test_both_go_on_from_the_same_position_whoever_updates_in_the_middle(builds, name, updating):
    ann, bo = Phone(builds["old"], 0).begin(name), Phone(builds["old"], 1)
    exchange(ann, bo, 2)
    for phone in {"Ann": [ann], "Bo": [bo], "both": [ann, bo]}[updating]:
        phone.build = builds["new"]
        assert phone.reopen().game["origin"], "the change of rules must reach this game"
    exchange(ann, bo, 3)


@pytest.mark.slow
@pytest.mark.parametrize(("anns", "bos"), [("old", "new"), ("new", "old")])
def test_a_game_can_begin_between_two_builds(builds, anns, bos):
    exchange(Phone(builds[anns], 0).begin("cosmoctopus"), Phone(builds[bos], 1), 4)


def test_once_both_have_updated_a_turn_tells_what_happened_again(builds):
    ann, bo = Phone(builds["old"], 0).begin("cosmoctopus"), Phone(builds["new"], 1)
    ann.build = builds["new"]
    exchange(ann, bo, 1)
    assert "Moved to" in ann.open(bo.link).text.partition("Player 2")[2]


def as_the_first_release_wrote_it(link):
    return links.write(links.read(link, GAMES)._replace(snapshot=None))


def test_a_turn_without_its_position_opens_only_where_it_was_sent_or_says_how_to_go_on(builds):
    ann, bo = Phone(builds["old"], 0).begin("cosmoctopus"), Phone(builds["new"], 1)
    bo.open(as_the_first_release_wrote_it(ann.link))
    assert "Ask your friend to update" in bo.notices[0]
    assert bo.storage == {}
    ann.build = builds["new"]
    exchange(ann, bo, 2)


def test_a_turn_without_its_position_goes_on_from_ones_own_save_if_the_rule_missed_it(builds):
    ann, bo = Phone(builds["old"], 0).begin("cosmic_colors"), Phone(builds["old"], 1)
    exchange(ann, bo, 3)
    ann.build = builds["new"]
    assert ann.open(as_the_first_release_wrote_it(bo.link)).game["snapshot"] == bo.game["snapshot"]
    assert load(ann.reopen("take a turn").link).move_count > len(bo.game["moves"])


@pytest.mark.slow
def test_a_recorded_game_opens_on_its_result_after_the_update(builds):
    phone = Phone(builds["old"], 0).do("start cosmoctopus", "take a turn")
    end = phone.game
    phone.build = builds["new"]
    (entry,) = json.loads(phone.storage["inky-table/records/cosmoctopus"])["games"]
    phone.do("open records", f"look cosmoctopus {entry['id']}")
    assert phone.game["snapshot"] == end["snapshot"]
