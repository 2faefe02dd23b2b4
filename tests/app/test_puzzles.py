"""Puzzles on the page: solving, missing, hints, the rating, links, and a turn that was missed."""

import pytest

from app.modes import puzzle_shelf
from app.modes.puzzle import id_of
from app.storage import progress
from app.storage.progress import Attempt, Progress
from app.storage.store import Storage
from inkytable import bot, load, new_game
from inkytable.core import links
from inkytable.core.protocol import Task
from tests.support.cosmoctopus.table import Table
from tests.support.device import WAIT, Device, Memory
from tests.support.player import kept, link_on, listed
from tests.support.solo_gallery import solution_on
from tools.content import tables

GAMES = ("cosmoctopus", "cosmic_colors")


def posed(game="cosmoctopus"):
    return Device().send("open puzzles", f"play puzzle {game}")


def rating(page, game="cosmoctopus"):
    return progress.read(Storage(page.device, Memory())).ratings(game)[-1]


@pytest.mark.parametrize("game", GAMES)
def test_solving_raises_the_rating_and_leaves_no_save_and_no_record(game):
    page = posed(game)
    first = page.game.moves[:]
    assert "Solved!" in page.send(*solution_on(page)).text
    assert rating(page, game) > progress.FIRST_RATING
    assert f"Rating {rating(page, game)} (+" in page.reload().text
    assert not kept(page, game)
    assert page.tap("Next puzzle").game.moves != first
    assert len(listed(page)) == 1


@pytest.mark.parametrize("game", GAMES)
def test_a_miss_lowers_it_once_and_a_second_try_changes_nothing(game):
    page, easy = posed(game), bot("random", 3)
    while not page.having("data-result"):
        page.send(f"do {easy.choose(page.game).code}")
    assert "Not quite" in page.text
    after = rating(page, game)
    assert after < progress.FIRST_RATING
    page.tap("Try again")
    assert "Solved!" in page.send(*solution_on(page)).text
    assert rating(page, game) == after


@pytest.mark.parametrize("theme", ["free", "knowledge", "journey"])
def test_hints_lead_to_the_goal_a_step_at_a_time_and_count_as_a_miss(theme):
    page, steps = Device().send(f"play puzzle cosmoctopus {theme}"), 0
    assert "lowers your rating" in page.send("hint")["notice"].text
    assert rating(page) == progress.FIRST_RATING
    while not page.having("data-result"):
        steps += bool(page.send("hint").tap("Do that"))
    assert "Solved!" in page.text
    assert steps > 1
    assert rating(page) < progress.FIRST_RATING


def test_each_hint_in_cosmic_colors_lays_one_more_card():
    page = Device().send("play puzzle cosmic_colors long", "hint")
    laid = [len(page.send("hint").shell.screen.session.focus.picks) for _ in range(3)]
    assert laid == [1, 2, 3]


def test_a_hint_after_a_wrong_move_says_so():
    page = posed().send("hint")
    said = []
    for action in [each for each in page.game.actions() if each.verb == "move"]:
        page.send("retry", f"do {action.code}", "hint")
        said += [each.text for each in page.having("id", "notice")]
    assert any("No sure way" in each for each in said)


@pytest.mark.parametrize("game", GAMES)
def test_the_solution_is_shown_and_back_returns_to_the_result(game):
    page = posed(game).tap("Give up").tap("Show me")
    assert "The solution" in page["reel"].text
    assert page.wait()
    assert "Not quite" in page.send("back").text


def test_opening_the_puzzles_again_goes_on_with_the_same_one():
    page = posed()
    begun = page.game.id
    assert page.send("open puzzles", "play puzzle cosmoctopus").game.id == begun
    assert "in this turn" in listed(page)[0] or "Win now" in listed(page)[0]


@pytest.mark.parametrize("game", GAMES)
def test_a_puzzle_goes_to_a_friend_as_a_link_and_is_not_rated_there(game):
    sender = posed(game)
    goal, position = sender["coaching"].text, sender.game.moves[:]
    link = link_on(sender.tap("Give up").tap("Send it"))
    friend = Device().arrive(link)
    assert (friend["coaching"].text, friend.game.moves) == (goal, position)
    assert "Solved!" in friend.send(*solution_on(friend)).text
    assert rating(friend, game) == progress.FIRST_RATING
    assert load(link).moves == position


def test_a_link_whose_solution_misses_its_goal_is_refused():
    game = posed().game
    link = links.Link(
        links.PUZZLE, game.id, game.seats, game.record(), task=Task(7, game.state.legal)
    )
    assert "damaged" in Device().arrive(links.write(link))["notice"].text


def test_the_next_puzzle_follows_the_rating_and_the_theme_and_never_runs_out():
    Device()  # which gives the page its tables
    rows = [row for row in tables.read("puzzles") if row["game"] == "cosmoctopus"]

    def after(count, is_solved):
        earned = Progress(puzzles={})
        for n in range(count):
            row = puzzle_shelf.next_for(earned, "cosmoctopus", "")
            attempt = Attempt(float(n), "cosmoctopus", int(row["rating"]), is_solved)
            earned.puzzles[id_of(row["link"], int(row["goal"]))] = attempt
        assert len(earned.puzzles) == count
        return puzzle_shelf.next_for(earned, "cosmoctopus", "")

    assert int(after(8, True)["rating"]) > int(after(8, False)["rating"]) + 300
    assert after(len(rows), True) in rows
    assert "free" in puzzle_shelf.next_for(Progress(), "cosmoctopus", "free")["themes"]


def test_a_turn_that_was_missed_is_offered_after_the_game():
    game, player = new_game("cosmoctopus", seed=9), bot("easy", 1)
    while game.result is None:
        game.apply(player.choose(game))
    page = Device.at(Table(game), WAIT).tap("You missed a better turn")
    assert page.game.moves == game.moves[: page.game.move_count]
    assert "Solved!" in page.send(*solution_on(page)).text
    assert (len(kept(page)), rating(page)) == (1, progress.FIRST_RATING)


def test_a_puzzle_asks_for_every_placing_and_starting_again_is_as_free_as_undo():
    page = Device().send("play puzzle cosmoctopus payment")
    start = page.game.move_count
    for action in page.game.actions():
        page.send(f"drop {action.code}")
        made = [page.game.action(code).verb for code in page.game.moves[start:]]
        assert "place" not in made
        if not made or page.game.can_undo:
            assert rating(page.send("retry")) == progress.FIRST_RATING
        page = Device().send("play puzzle cosmoctopus payment")
    assert "The idea: The right payment." in page.tap("Give up").text
    assert page.send("leave").having("id", "puzzles")


@pytest.mark.parametrize("game", GAMES)
def test_puzzles_in_a_row_differ_in_their_idea(game):
    page, ideas = posed(game), set()
    for _puzzle in range(4):
        ideas.add(page.shell.screen.session.mode.record.idea)
        page.send(*solution_on(page)).tap("Next puzzle")
    assert len(ideas) > 1


def test_every_puzzle_has_an_idea_to_name():
    assert all(map(puzzle_shelf.idea_of, tables.read("puzzles")))
