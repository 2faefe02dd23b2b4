"""What any mode gets from the shared screens, and what holds for every screen."""

import json

import pytest

from app.base import intents
from app.modes.free import FreePlay
from app.session.mode import MODES, Verdict
from tests.support.device import Device
from tests.support.gallery import GALLERY


class Sprint(FreePlay):
    name = "sprint"
    title = "Sprint"
    games = ("cosmoctopus", "grand_octopus", "cosmic_colors")

    def judge(self, session):
        return Verdict(True, "You win!", "Time is up.") if session.game.state.round > 1 else None


@pytest.fixture
def _with_a_sprint(monkeypatch):
    monkeypatch.setitem(MODES._places, "sprint", f"{__name__}:Sprint")
    monkeypatch.setattr(MODES, "_found", {})


@pytest.mark.usefixtures("_with_a_sprint")
@pytest.mark.parametrize("game", Sprint.games)
def test_a_new_mode_is_offered_judged_recorded_and_played_again(game):
    page = Device()
    page.tap(page.having("data-do", f"play sprint {game}")[0])
    assert "Sprint · " in Device(page.device).having("class", "button resume primary")[0].text
    page = page.reload().play_a_turn()
    assert "You win! Time is up." in page.reload().text
    assert not [key for key in page.device if "/save/" in key]
    assert "Time is up." in page.tap("Play again").play_a_turn().text
    assert "Sprint Won 2 of 2" in page.tap("Home").tap("Records").text


@pytest.mark.parametrize("note", [{"mode": "unheard of"}, {"mode": "daily", "version": 2}])
def test_a_game_of_a_later_mode_waits_for_an_update(note):
    page = Device().play_solo()
    page.device[f"inky-table/note/{page.game.id}"] = json.dumps(note)
    before = dict(page.device)
    assert "Update to open it" in Device(page.device).tap("Continue")["notice"].text
    assert page.device == before


@pytest.mark.slow
@pytest.mark.parametrize("name", GALLERY)
def test_drawing_a_screen_twice_gives_the_same_markup_and_stores_nothing(name, monkeypatch):
    table, steps = GALLERY[name]()
    page = Device.at(table, *steps[:-1])
    show = page.show

    def draw_again(html, *more):
        stored = dict(page.device), dict(page.tab)
        assert page.shell.page.markup(page.shell.screen) == html
        assert (page.device, page.tab) == stored
        show(html, *more)

    monkeypatch.setattr(page, "show", draw_again)
    page.send(*steps[-1:] or ["refresh"])


class Receiver:
    def on_name(self, seat: int, name: str):
        return seat, name

    def on_show(self, panel: str, target: int = 0):
        return panel, target

    def on_pay_with(self, *codes: int):
        return codes


@pytest.mark.parametrize(
    ("intent", "read_as"),
    [
        ("name 1  Ann  Lee ", (1, " Ann  Lee ")),
        ("name 1 ", (1, "")),
        ("name one Ann", None),
        ("show log", ("log", 0)),
        ("show card 7", ("card", 7)),
        ("pay-with 3 3 -1", (3, 3, -1)),
        ("pay-with None", None),
    ],
)
def test_an_intent_is_read_by_its_handlers_annotations(intent, read_as):
    verb, _space, rest = intent.partition(" ")
    assert intents.call(intents.handler_of(Receiver(), verb), rest) == read_as
