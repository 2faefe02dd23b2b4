"""The guided games, the tips and the rules."""

import re

import pytest

from app.games.cosmoctopus.screens.library import PRINTED
from app.session.manifest import MANIFESTS
from inkytable.cosmoctopus.card_files import read_cards
from inkytable.cosmoctopus.editions import own_deck
from inkytable.cosmoctopus.terms import DIFFICULTIES
from inkytable.registry import GAMES
from tests.support.cosmoctopus.table import PLENTY, coop, seat, solo
from tests.support.device import Device
from tests.support.gallery import early, five_tentacles_in
from tests.support.player import listed


def guided(name="cosmoctopus"):
    page = Device().send(f"play guide {name}")
    page.wait()
    return page


def coaching(page):
    return page["coaching"].text if page.having("id", "coaching") else None


def titles(page):
    return [each.text for each in page.screen.elements if each.tag == "h2"]


def names(page):
    return [each.text for each in page.screen.elements if "entry" in each.attrs.get("class", "")]


@pytest.mark.parametrize("name", GAMES)
def test_a_step_or_a_tip_is_a_sentence_or_two(name):
    for each in (*MANIFESTS[name].guidance.steps, *MANIFESTS[name].guidance.tips.values()):
        assert len(re.findall(r"[.!?](?: |$)", each.text)) <= 3
        assert len(each.text) <= 110


def test_the_guide_refuses_another_move_until_it_is_skipped():
    page = guided().tap("Next")
    assert "another move in mind" in page.tap(page["tile-4"])["notice"].text
    assert page.game.move_count == 0
    page.tap("Skip Guide").tap(page["tile-4"])
    assert page.game.move_count == 1
    assert not page.having("data-do", "guide quit")


@pytest.mark.parametrize(
    ("name", "slip", "way"),
    [
        ("grand_octopus", ["room 2"], ["room 1", "room 3"]),
        ("grand_octopus", ["hand 1"], ["room 1", "room 3"]),
        ("cosmic_colors", ["lift 0", "lay 0 0"], ["lift 17", "lay 17 17"]),
    ],
)
def test_a_slip_in_putting_a_move_together_is_taken_back(name, slip, way):
    page = guided(name).tap("Next").send(*slip)
    assert "another move in mind" in page["notice"].text
    before = page.game.move_count
    assert page.send(*way).tap(page["closer"]).game.move_count > before


def test_learning_again_replaces_an_unfinished_guide_but_no_game():
    page = guided().tap("Skip Guide").send("home", *["play guide cosmoctopus", "home"] * 3)
    assert ["Guide" in each for each in sorted(listed(page))] == [True, False]


def test_the_rules_give_the_engines_difficulties():
    text = Device().send("open rules", "search difficulty").text
    assert re.findall(r"(\d) (?:of each resource )?when", text) == [
        *map(str, DIFFICULTIES.values())
    ]


def test_the_guide_follows_an_undo_and_survives_a_new_tab():
    page = guided().tap("Next")
    first = coaching(page)
    second = coaching(page.tap(page["tile-2"]))
    assert first != second == coaching(Device(page.device).tap("Continue"))
    assert coaching(page.tap("Undo")) == first


def test_the_guide_points_into_an_open_card_and_back_at_the_hand():
    page = guided().tap("Next")
    page.tap(page["tile-2"]).tap(page["card-7"])
    assert page["coach"].attrs["data-points-at"] == "#confirm"
    assert "Play it." in coaching(page)
    assert page.send("close")["coach"].attrs["data-points-at"] == "#card-7"


def test_no_character_speaks_during_a_guide():
    page = guided()
    assert not page.having("class", "quip")
    assert page.tap("Skip Guide").having("class", "quip")


def test_a_guide_that_the_game_has_left_behind_lets_go():
    page = guided()
    page.game.apply(next(each for each in page.game.actions() if each.target == 5))
    assert "a way of your own" in coaching(page.send("refresh"))
    assert not page.tap("Play on").having("data-do", "guide quit")


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: solo(hand=["Blotted Notes"], pool=PLENTY, moved=True), "Submerge"),
        (lambda: solo(pool={"ink": 10}), "Forbidden Knowledge"),
        (five_tentacles_in, "revelation"),
    ],
)
def test_a_tip_shows_when_it_first_matters_and_never_again(make, words):
    def sit(table):
        page.device[f"inky-table/save/{table.game.id}"] = table.game.save()
        return coaching(page.send(f"open table {table.game.id}")) or ""

    page = Device().play_solo()
    assert words not in coaching(page)
    assert words in sit(make())
    assert coaching(page.tap("Got it")) is None
    assert words not in sit(make())


def test_tips_can_be_turned_off_and_brought_back():
    page = Device.at(early(), "visit settings", "set tips off", "back")
    assert coaching(page) is None
    page.send("visit settings", "set tips on", "forget-tips", "home", "open home").play_solo()
    assert "8 tentacles" in coaching(page)


@pytest.mark.parametrize("name", [name for name in GAMES if MANIFESTS[name].rulebook().passages])
def test_the_rules_are_one_tap_from_the_table_and_lead_back_to_it(name):
    page = Device().send(f"start {name}")
    page.wait()
    table = page.send("refresh").html
    page.tap("Rules")
    assert titles(page) == [each.title for each in MANIFESTS[name].rulebook().passages]
    assert "Printed game" in page.text
    assert "Our own" in page.text
    assert page.reload().tap("Back").html == page.tap("Back").html == table


def test_search_ignores_case_and_accents_and_counts_in_every_tab():
    page = Device().send("open rules", "search SUBMERGE")
    assert titles(page) == ["Submerge"]
    assert len(names(page.tap("Cards 4"))) == 4
    assert "Nothing here matches" in page.send("search <b>").text
    assert "Elárasztás" in titles(Device(language="hu").send("open rules", "search elarasztas"))


def test_the_library_has_every_card_and_its_filters_combine():
    page = Device().send("open rules", "tab cards")
    assert len(names(page)) == 92 + 11
    assert len(names(page.tap("Printed name"))) == 28
    assert all("Printed name" in each for each in names(page))
    assert len(names(page.tap("Hallucination").tap("Tentacles"))) == 4
    assert {card.name for card in read_cards(own_deck()["cards"])} > PRINTED


def test_a_notice_takes_the_place_of_a_tables_prompt_and_good_news_fades():
    page = Device.at(solo(), "arrive inkyNonsense")
    assert page["notice"].text in page["bar"].text
    assert "refusal" in page["notice"].attrs["class"]
    assert not page.having("data-fades")
    assert page.send("open home", "copied").having("data-fades") == [page["notice"]]


def test_co_op_has_a_first_tip_of_its_own():
    assert "You win together" in Device.at(coop(seat(), seat(bot="easy")))["coach"].text
