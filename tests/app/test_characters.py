"""The opponents' names, portraits and lines."""

from itertools import product

import pytest

from app.session import banter, characters
from inkytable.core.bots import LEVELS
from inkytable.core.protocol import Seat
from tests.support.cosmoctopus.table import hallucination, pi, rivals, seat, solo
from tests.support.device import GIVE_UP, Device


def said(page):
    return [each.text for each in page.having("class", "quip")]


def ended(page):
    page.tap("End turn")
    if page.having("id", "confirm"):
        page.tap(page["confirm"])
    page.wait()
    return page


def in_round_two(table):
    table.state.turn += table.state.turns_in_a_round
    table.game = table.game.resample(0, 1)
    return table


def test_no_two_bots_at_a_table_are_one_character_and_each_level_has_its_own():
    for levels in product(LEVELS, repeat=4):
        cast = characters.cast([Seat(), *(Seat(bot=level) for level in levels)])
        assert len(set(cast.values())) == 4
        assert levels[0] in (cast[1].level, "random")
    assert {each.portrait for each in characters.CAST} == banter.LINES.keys()


def test_a_bot_shows_its_name_and_its_level():
    page = Device.at(rivals(seat(), seat(bot="hard")))
    assert "Dr Beak Hard" in page["seat-1"].text


def test_the_investigator_greets_and_then_keeps_quiet_while_nothing_happens():
    page = Device.at(solo())
    assert said(page)[0].startswith("Investigator:")
    assert said(page.reload()) == said(page)
    assert not said(ended(Device.at(in_round_two(solo(moved=True)))))


def test_it_answers_its_own_score_and_the_players():
    scoring = in_round_two(solo(investigator=pi({"ink": 13}), moved=True))
    (boast,) = said(ended(Device.at(scoring)))
    assert any(each.scores in boast for each in banter.INVESTIGATOR_LINES)
    card = hallucination("gain 1 tentacle", name="Rise")
    page = Device.at(in_round_two(solo(hand=[card], tentacles=1, moved=True)))
    (worry,) = said(ended(page.drag(page.card("Rise"), "table")))
    assert any(each.trails in worry for each in banter.INVESTIGATOR_LINES)


@pytest.mark.parametrize("setting", ["on", "off"])
def test_the_winner_has_the_last_word_unless_talk_is_turned_off(setting):
    page = Device.at(rivals(seat(), seat(bot="hard")), "visit settings", f"set banter {setting}")
    lines = said(page.send("back")) + said(page.send(GIVE_UP))
    assert lines == ["Dr Beak: This will hardly hurt.", "Dr Beak: Your case was hopeless."] * (
        setting == "on"
    )
