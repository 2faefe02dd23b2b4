"""Results and saves through years of play, full storage, two tabs and old backups."""

import json
import random
from datetime import date

import pytest

from app.modes import daily
from inkytable.core.game import Game
from inkytable.core.protocol import Seat
from inkytable.registry import GAMES
from tests.support.cosmoctopus.table import Table
from tests.support.device import GIVE_UP, WAIT, Device, Memory
from tests.support.own_deck import opened, with_a_deck
from tests.support.player import exported, imported, link_on, listed, make_a_move
from tests.support.samples import old_backup
from tests.support.shared_gallery import played
from tools.bench.daily_records import TODAY, years_of_dailies

CHROMIUMS_ROOM = 5_242_880


def old_storage():
    return Memory(
        {f"inky-table/{k}": text for k, text in json.loads(old_backup())["items"].items()}
    )


def results(storage):
    lists = [json.loads(text)["games"] for key, text in storage.items() if "/records/" in key]
    return {each["id"]: (each["finished"], each["score"]) for games in lists for each in games}


def saves(storage):
    return [key for key in storage if "/save/" in key]


def latest(page):
    return page.send("open records").text.partition("Latest games")[2]


def test_a_backup_of_2000_items_from_the_first_release_brings_back_every_result(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: date(2026, 8, 13))
    page = Device().send("open backup").choose("backup.json", old_backup().encode("utf-16"))
    assert int(page["imported"].attrs["max"]) == len(old_storage()) > 2000
    shown = set()
    while page.pause is not None:
        shown.add(page["imported"].attrs["value"])
        page.send("next")
    assert len(shown) > 1
    assert "Imported 675 results." in page["notice"].text
    assert results(page.device) == results(old_storage())
    assert listed(page) == []
    assert "225 days in a row" in page.text


def test_an_import_that_is_stopped_says_so_and_can_be_run_again():
    page = Device().send("open backup").choose("backup.json", old_backup().encode()).send("next")
    assert "Choose the file again" in page.reload()["notice"].text
    assert "Choose the file again" in page.tap("Stop")["notice"].text
    assert page.pause is None


def test_finished_saves_that_filled_the_storage_are_recorded_and_cleared_away():
    storage, expected = old_storage(), results(old_storage())
    key = "inky-table/records/cosmic_colors"
    storage[key] = json.dumps({"version": 1, "games": json.loads(storage[key])["games"][:-3]})
    storage.room = storage.used
    page = Device(storage)
    assert results(storage).keys() == expected.keys()
    assert not saves(storage)
    assert not page.unsaved


@pytest.mark.slow
def test_whatever_a_browser_can_hold_is_exported_and_imported():
    full = Memory({f"inky-table/realm/r{n}": "ő" * 1020 for n in range(5000)})
    assert full.used > 0.98 * CHROMIUMS_ROOM
    page = Device().send("open backup")
    page.choose("backup.txt", exported(Device(full)).encode("utf-16")).wait()
    assert page.device == full


@pytest.mark.slow
def test_three_years_of_dailies_fill_under_half_and_the_home_screen_reads_none_of_them(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: TODAY)
    page = Device(Memory(years_of_dailies(3)))
    assert page.device.used < CHROMIUMS_ROOM / 2
    read, get = [], page.device.get
    page.device.get = lambda key: read.append(get(key) or "") or get(key)
    assert "1095 days in a row" in page.reload().text
    assert 0 < sum(map(len, read)) < 2000


@pytest.mark.parametrize("name", GAMES)
def test_a_finished_save_is_gone_however_its_end_screen_is_left(name):
    page = Device().send("open daily", f"deal {name}").play_a_turn().send(GIVE_UP)
    assert [key for key in page.device if key.split("/")[1] in ("save", "label", "note")] == []
    assert len(results(page.device)) == 1
    assert page.reload().tap("Replay").tap("Leave the replay").having("data-result")


def test_a_save_stays_and_the_page_warns_until_its_result_is_stored():
    page = Device().play_solo().send("home", "start cosmic_colors", "home")
    spare = page.having("aria-label", "Resign or delete this game")[0].attrs["data-do"]
    page.send("start cosmoctopus")
    page.device.room = page.device.used + 200
    finished = page.send(GIVE_UP).game.save()
    assert "make room" in page.tap("Home")["unsaved"].text
    assert finished in page.device.values()
    assert not results(page.device)
    page.send(spare).tap("Delete").send("refresh")
    assert not page.having("id", "unsaved")
    assert finished not in page.device.values()
    assert len(results(page.device)) == 1


def test_a_refused_change_to_a_deck_is_warned_of_and_kept_beside_another_tabs():
    first = with_a_deck()
    second = opened(Device(first.device))
    first.device.full = True
    assert first.send("name Mine").having("id", "unsaved")
    first.device.full = False
    second.send("name Theirs")
    assert "Both versions are kept" in first.send("check")["notice"].text
    text = first.send("open cosmoctopus/box").text
    assert "Mine" in text
    assert "Theirs" in text
    assert not first.unsaved


def test_a_tab_that_could_not_store_a_result_adds_it_to_another_tabs():
    first = Device().play_solo()
    first.device.full = True
    first.send(GIVE_UP)
    first.device.full = False
    for _ in range(3):
        Device(first.device).send("start cosmoctopus", GIVE_UP)
    first.send("start cosmoctopus", "open home", "start cosmoctopus", GIVE_UP)
    assert len(results(first.device)) == 5


def test_a_tab_notices_a_game_that_another_finished():
    first = Device().play_solo()
    Device(first.device).tap("Continue").send(GIVE_UP).tap("Home")
    first.tap(first.having("data-play")[0])
    assert "finished in another tab" in first["notice"].text
    assert (len(results(first.device)), saves(first.device)) == (1, [])


def test_a_tab_notices_a_game_that_another_deleted_and_can_bring_it_back():
    first = make_a_move(Device().play_solo())
    moves = first.game.moves
    Device(first.device).tap("Resign or delete this game").tap("Delete")
    assert "deleted in another tab" in first.send("check").text
    assert not saves(first.device)
    assert first.tap("Undo").tap("Continue").game.moves == moves


@pytest.mark.slow
def test_a_tab_with_an_unsaved_move_and_hint_notices_that_another_finished_the_game():
    first = Device().play_solo()
    second = Device(first.device).tap("Continue")
    first.device.full = True
    make_a_move(first.send("hint", WAIT, "close"))
    first.device.full = False
    second.send(GIVE_UP)
    assert "finished in another tab" in first.send("check")["notice"].text
    assert "hinted" in latest(first)
    assert [key for key in first.device if key.split("/")[1] in ("save", "note")] == []


def test_a_deal_that_two_tabs_finish_while_storage_is_full_counts_as_first_only_once():
    first = Device().play_solo()
    second = Device(first.device).tap("Continue")
    first.device.full = True
    first.send(GIVE_UP)
    make_a_move(second).send(GIVE_UP)
    first.device.full = False
    first.send("check")
    assert latest(second).count("retried") == 1


def test_a_deletion_in_another_tab_leaves_this_tabs_undo():
    first = Device().play_solo().play_a_turn().send("home").play_solo().play_a_turn()
    slot, second = first.game.id, Device(first.device)
    first.send("home", f"delete {slot}")
    second.send("check").tap("Resign or delete this game").tap("Delete")
    assert first.send("check").tap("Undo").tap("Continue").game.id == slot


def test_a_recorded_game_from_the_first_releases_backup_keeps_its_deck():
    old = with_a_deck().tap("Play this deck").send("deal", GIVE_UP, "home")
    key = "inky-table/records/cosmoctopus"
    old.device[key] = json.dumps({"version": 1, "games": json.loads(old.device[key])["games"]})
    page = Device()
    imported(page, exported(old))
    opened(page).tap("Delete this deck")
    assert page.send("open records").tap("Lost").game.state.cards[1].name == "<i>Undo"


def test_two_tabs_lose_no_mark_of_a_hint():
    first = Device().send("play guide cosmoctopus")
    Device(first.device).tap("Continue").send("hint")
    assert "guided hinted" in latest(first.send("guide quit", GIVE_UP))


def test_a_recorded_game_opens_after_its_deck_is_changed_or_gone_and_on_another_device():
    page = with_a_deck().tap("Play this deck").send("deal", GIVE_UP, "home")
    (key,) = [key for key in page.device if "/deck/" in key]
    del page.device[key]
    elsewhere = Device()
    imported(elsewhere, exported(page))
    for each in (page, elsewhere):
        assert each.send("open records").tap("Lost").game.state.cards[1].name == "<i>Undo"


@pytest.mark.slow
def test_learning_again_keeps_a_guided_game_that_was_played_on():
    page = Device().send("play guide cosmoctopus")
    rng = random.Random(1)
    while page.game.state.round < 9:
        controls = page.having("data-do", "guide next") or page.having("data-play")
        if page.tap(rng.choice(controls)).having("id", "notice"):
            page.send("close")
        page.wait()
    assert page.having("data-do", "guide done")
    assert page.game.save() in page.send("home").tap("Learn").device.values()


def replayed_from_a_link(page):
    link = link_on(page.send("share"))
    return page.send("close").play_a_turn().send(GIVE_UP).arrive(link)


def replayed_from_a_link_meanwhile(page):
    link = link_on(page.send("share"))
    return page.send("close").play_a_turn().arrive(link)


def replayed_from_a_backup(page):
    text = exported(page)
    imported(page.send("open home").tap("Continue").play_a_turn().send(GIVE_UP), text)
    return page.send("open home").tap("Continue")


def deleted_and_replayed_from_a_backup(page):
    text = exported(page)
    page.send("open home").tap("Continue").play_a_turn().send("home")
    imported(page.tap("Resign or delete this game").tap("Delete"), text)
    return page.send("open home").tap("Continue")


def dealt_again_by_its_seed(page):
    seed = page.play_a_turn().game.seed
    return page.send("open cosmoctopus/setup", f"seed {seed}", "deal")


def tried_after_watching_a_friend(page):
    link = link_on(Device.at(played("cosmoctopus")).tap("Share this game"))
    page.arrive(link).tap("Watch the game").tap("Leave the replay")
    return page.tap("Try this deal").tap("Play")


@pytest.mark.parametrize(
    "again",
    [
        dealt_again_by_its_seed,
        tried_after_watching_a_friend,
        replayed_from_a_link,
        replayed_from_a_link_meanwhile,
        replayed_from_a_backup,
        deleted_and_replayed_from_a_backup,
    ],
)
def test_a_known_deal_is_marked_as_retried(again):
    assert latest(again(Device().play_solo()).send(GIVE_UP)).count("retried") == 1


def test_a_game_that_only_goes_on_from_a_backup_is_not_marked():
    page = Device().play_solo().play_a_turn()
    text = exported(page)
    imported(page.send("open home").tap("Resign or delete this game").tap("Delete"), text)
    assert "retried" not in latest(page.send("open home").tap("Continue").send(GIVE_UP))


@pytest.mark.slow
@pytest.mark.parametrize("goes_on", [False, True])
def test_a_hints_mark_comes_along_in_a_backup(goes_on):
    phone, laptop = Device().play_solo(), Device()
    imported(laptop, exported(phone))
    laptop.send("open home").tap("Continue").send("hint", WAIT, "close")
    imported(phone, exported(laptop.play_a_turn() if goes_on else laptop))
    assert "hinted" in latest(phone.send("open home").tap("Continue").send(GIVE_UP))


def test_teammates_on_one_device_get_their_win_over_the_bots():
    seats = [Seat(), Seat(bot="easy"), Seat(), Seat(bot="easy")]
    game = Game.deal(GAMES["cosmic_colors"], seats, 1, {"short": True})
    game.resign(1)
    assert "Easy Won 1 of 1" in Device.at(Table(game)).send("open records").text


def test_the_browser_is_asked_to_keep_a_deck_and_its_refusal_is_told_once():
    assert not Device().play_solo().send(GIVE_UP, "home").persists
    page = with_a_deck()
    assert page.persists
    assert "may clear your decks" in page.send("may-be-cleared")["offer"].text
    assert page.having("data-command", "install")
    assert page.tap("Export").files
    again = Device(page.device)
    assert not again.persists
    assert "may clear" not in again.text


@pytest.mark.parametrize(("days", "is_asked"), [(6, False), (7, True)])
def test_the_browser_is_asked_to_keep_a_week_of_records(days, is_asked):
    assert Device(Memory(years_of_dailies(days / 365))).persists == is_asked


def test_a_backup_can_go_out_by_the_share_sheet():
    page = Device().play_solo()
    text = exported(page)
    assert list(page.tap("Send the file").shared_files.values()) == [text]


class Fickle(Memory):
    """It refuses writes at random, in spells."""

    def __init__(self, rng):
        self.rng, self.odds = rng, 0

    def set(self, key, value):
        return self.rng.random() >= self.odds and super().set(key, value)


class Player:
    """Does things in one tab, and remembers what a person would expect to find again."""

    def __init__(self, storage, name, rng):
        self.page, self.name, self.rng = Device(storage), name, rng
        self.games, self.finished, self.decks, self.sound = set(), set(), set(), None

    def start(self):
        self.page.send("open home", f"start {self.rng.choice(list(GAMES))}")
        self.move()

    def join(self):
        """Go on with any game, the other tab's too."""
        self.page.send("open home")
        if games := [e for e in self.page.having("class") if "resume" in e.attrs["class"]]:
            self.page.tap(self.rng.choice(games))
            self.move()

    def move(self):
        page = self.page.send("check", WAIT)
        for _ in range(3):
            if controls := page.having("data-play"):
                page.tap(self.rng.choice(controls)).wait()
                self.games.add((page.game.id, tuple(page.game.moves)))

    def give_up(self):
        if self.page.send("check", WAIT).having("data-play"):
            self.finished.add(self.page.send(GIVE_UP).game.id)
            self.page.tap(self.rng.choice(["Home", "Play again"]))

    def make_a_deck(self):
        self.decks.add(name := f"{self.name}{len(self.decks)}")
        self.page.send("open cosmoctopus/box", "copy", f"name {name}")

    def change_a_setting(self):
        self.sound = self.rng.choice(["on", "off"])
        self.page.send("open settings", f"set {self.name} {self.sound}")

    def missing(self):
        """What a new visit wouldn't find."""
        storage = self.page.device
        done = {each.partition("-")[0] for each in results(storage)}
        stored = [json.loads(storage[key]) for key in saves(storage)]
        yield from self.finished - done
        for game, moves in self.games:
            lines = [tuple(each["moves"][: len(moves)]) for each in stored if each["id"] == game]
            if game not in done and moves not in lines:
                yield game, len(moves)
        yield from self.decks - {json.loads(v)["name"] for k, v in storage.items() if "/deck/" in k}
        settings = json.loads(storage.get("inky-table/settings/page", "{}"))
        if settings.get(self.name) != self.sound:
            yield self.name


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_when_storage_refuses_at_random_across_two_tabs_all_is_stored_or_warned_of(seed):
    rng = random.Random(seed)
    storage, warnings = Fickle(rng), 0
    players = [Player(storage, name, rng) for name in ("sound", "vibration")]
    deeds = ["start", "join", *["move"] * 3, *["give_up"] * 2, "make_a_deck", "change_a_setting"]
    for _ in range(60):
        storage.odds = rng.choice([0, 0.3, 0.7, 1])
        getattr(rng.choice(players), rng.choice(deeds))()
        for each in players:
            if missing := list(each.missing()):
                assert each.page.having("id", "unsaved"), missing
                assert each.page.unsaved
                warnings += 1
    storage.odds = 0
    for each in players:
        assert not each.page.send("check").having("id", "unsaved")
    assert [gap for each in players for gap in each.missing()] == []
    assert warnings
