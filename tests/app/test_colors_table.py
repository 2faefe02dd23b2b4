"""What Cosmic Colors' tables show: constellations, squares, scores, characters and rules."""

import pytest

from app.games.cosmic_colors import constellation
from app.games.cosmic_colors.rulebook import JUNIOR_PASSAGES, PASSAGES
from app.session import banter
from inkytable.cosmic_colors import grid
from tests.support.colors_gallery import ANN, BO, EASY, HARD, ME, NORMAL, after, in_teams
from tests.support.cosmic_colors import Sky, cards, cell
from tests.support.device import Device


def lay(page, **laid):
    return page.send(*(f"lay {cards(card)[0]} {cell(name)}" for name, card in laid.items()))


def lines(page, name="group"):
    ids = (each.attrs["id"] for each in page.having("id"))
    return {each.removeprefix(f"{name}-") for each in ids if each.startswith(f"{name}-")}


def classed(page, name):
    return [each for each in page.having("class") if name in each.attrs["class"].split()]


def headings(page):
    return [each.text for each in page.screen.elements if each.tag in ("h1", "h2")]


def occasion(page):
    session = page.shell.screen.session
    return session.manifest.occasion(session)


def test_lines_join_a_group_that_would_score_and_no_other_card():
    page = Device.at(Sky("a1 a2", "b1", seats=[ME, EASY], B1="a4", B2="a3", D1="a5"))
    assert lines(page) == set()
    assert lines(lay(page, A1="a1")) == {"0-1", "1-6"}
    assert lines(lay(page, C1="a2")) == set()  # the two don't touch


def test_a_constellation_has_no_loop_and_does_not_wrap_round_an_edge():
    links = constellation.links(grid.CELLS, 4, grid.SIZE)
    assert sorted(link.end for link in links) == [each for each in grid.CELLS if each != 4]
    assert all(grid.around(1 << link.start) >> link.end & 1 for link in links)


def test_points_rise_from_the_group_once():
    page = lay(Device.at(Sky("a1 a2", "b1", seats=[ME, EASY])), C3="a1").tap("Score")
    assert [each.text for each in page.having("data-flourish", "cell-12")] == ["+4"]
    assert not page.send("refresh").having("data-flourish")


def test_a_picked_card_in_junior_shows_both_of_its_groups():
    page = Device.at(after(0, ME, EASY, junior=True, seed=1), "show pile 4")
    by_shape, by_colour = page.game.view(0)["groups"][4]
    assert len(lines(page, "by-shape")) == len(by_shape) - 1 > 0
    assert len(lines(page, "by-colour")) == len(by_colour) - 1 > 0


def test_the_grid_has_the_letters_and_numbers_that_name_its_squares():
    page = Device.at(Sky("a1", "b1", seats=[ME, EASY]))
    named = [
        file + rank for rank in page["ranks"].text.split() for file in page["files"].text.split()
    ]
    assert named == [grid.square(each) for each in grid.CELLS]


def test_on_one_device_the_last_score_shows_and_no_total():
    page = Device.at(Sky("a1 a2", "b1", seats=[ANN, BO], totals=(30, 50)))
    assert "Ann: Scored 4 points." in lay(page, A1="a1").tap("Score").prompt
    assert "Ann: 4 points · Bo to play" in page.tap("Keep all").prompt
    assert page["last-0"].text.endswith("+4")
    assert (page["total-0"].text, page["total-1"].text) == ("?", "?")


@pytest.mark.parametrize("way", [["Rules"], ["Menu", "Rules"]], ids=str)
def test_juniors_book_opens_juniors_rules(way):
    page = Device.at(after(0, ME, EASY, junior=True))
    for label in way:
        controls = page.having("data-do")
        page.tap([c for c in controls if label in (c.text, c.attrs.get("aria-label"))][-1])
    wanted = ["Cosmic Colors Junior", *(each.title for each in JUNIOR_PASSAGES)]
    assert headings(page) == headings(page.reload()) == wanted
    assert "wild" not in page.tap("Icons").text
    assert page.tap("Back").having("id", "pile-0")


def test_the_main_games_book_opens_the_main_rules():
    page = Device.at(after(0, ME, EASY)).tap("Rules")
    assert headings(page) == ["Cosmic Colors", *(each.title for each in PASSAGES)]


@pytest.mark.parametrize("junior", [False, True])
@pytest.mark.parametrize("rounds", [0, 99])
def test_each_bot_has_its_portrait_name_and_level(junior, rounds):
    page = Device.at(after(rounds, ME, NORMAL, EASY, HARD, junior=junior))
    for face, *words in (("brine", "Old Brine", "Normal"), ("beak", "Dr Beak", "Hard")):
        assert classed(page, f"pic-face-{face}")
        assert all(word in page.text for word in words)


def test_a_rival_greets_until_the_player_begins_a_move():
    page = Device.at(after(0, ME, NORMAL, EASY, HARD))
    assert banter.LINES["face-brine"].greets in page.prompt
    assert not classed(page.tap(page.having("data-play")[0]), "quip")


def test_nobody_speaks_over_whose_turn_it_is():
    assert occasion(Device.at(after(0, ANN, NORMAL, BO, HARD))) is None


@pytest.mark.slow
@pytest.mark.parametrize("junior", [False, True])
def test_characters_speak_rarely_and_only_rivals_do(junior):
    tables = (
        after(n, ME, NORMAL, EASY, HARD, seed=s, junior=junior)
        for s in range(16)
        for n in range(1, 5)
    )
    heard = [occasion(Device.at(table)) for table in tables]
    said = [each for each in heard if each]
    assert {kind for _seat, kind in said} == {"scores", "trails"}
    assert len(said) <= len(heard) / 3
    assert junior or {seat for seat, _kind in said} <= {1, 3}


def test_what_is_said_does_not_depend_on_a_secret_total():
    page = Device.at(after(2, ME, NORMAL))
    said = occasion(page)
    assert said
    for total in (0, 500):
        page.game.state.totals[1] = total
        assert occasion(page) == said


def test_only_a_roomy_screen_draws_the_latest_turns():
    page = Device.at(in_teams())
    assert "Scored" in page["recent-2-3"].text
    page.roomy = False
    assert not page.send("refresh").having("id", "recent-2-3")


def test_the_rules_stand_in_for_an_empty_log():
    assert "Hands are open" in Device.at(after(-1, ME, NORMAL)).text
    assert "Hands are open" not in Device.at(after(2, ME, NORMAL)).text
