"""After a game: the chart, the replay and the review."""

import pytest

from app.screens.review import turn_events
from app.session.manifest import MANIFESTS
from inkytable import bot
from inkytable.core import review
from inkytable.core.game import Game
from inkytable.core.protocol import Seat
from inkytable.cosmoctopus.terms import LIMIT
from inkytable.grand_octopus import actions as act
from inkytable.grand_octopus.terms import EXTERIOR
from inkytable.registry import GAMES
from tests.support.cosmoctopus.table import Table, scripture, solo
from tests.support.device import GIVE_UP, WAIT, Device
from tests.support.player import kept
from tests.support.shared_gallery import given_up, played


def test_the_chart_has_everyones_score_after_each_turn():
    table = played("cosmoctopus")
    (plot,) = Device.at(table).having("class", "plot")
    yours, its = (part.split(", ") for part in plot.attrs["aria-label"].split(": ")[1:])
    assert len(yours) == len(its) == table.state.round
    assert (its[0], its[-1]) == ("0", "8.")


def test_the_same_deal_again_starts_over():
    table = played("cosmoctopus")
    game = Device.at(table).tap("Same deal again").game
    assert (game.seed, game.move_count) == (table.game.seed, 0)
    assert game.id != table.game.id


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_a_replay_steps_both_ways_and_changes_nothing(name):
    page = Device.at(played(name))
    before = dict(page.device)
    page.tap(page.having("data-do", f"visit replay {page.game.id}")[0])
    page.tap("A turn on").tap("A turn on").tap("A turn on")
    third = page["reel"].text
    assert page.tap("A step back")["reel"].text != third == page.tap("A step on")["reel"].text
    assert page.tap("A turn back")["reel"].text != third
    page.tap("Run the replay").wait()
    assert page["seek"].attrs["value"] == page["seek"].attrs["max"]
    assert not page.having("data-play")
    assert page.tap("Leave the replay").having("data-result")
    assert page.device == before


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in GAMES if MANIFESTS[name].least_gain > 1])
def test_the_review_marks_three_turns_and_a_retry_starts_at_one(name):
    table = played(name)
    page = Device.at(table).tap("Review")
    page.wait()
    retries = [each for each in page.having("data-do") if each.text == "Try again from here"]
    assert len(retries) == 3
    moves = int(retries[-1].attrs["data-do"].split()[1])
    game = page.tap(retries[-1]).game
    assert (game.moves, game.to_move) == (table.game.moves[:moves], 0)
    assert sorted(each.marks for each in kept(page.send(GIVE_UP), name)) == [(), ("retried",)]


def experts_moves(page, game):
    """For each turn in the review: its button, the game at its start, and Expert's actions."""
    for button in [each for each in page.having("data-do") if each.text == "Show its move"]:
        start, *moves = map(int, button.attrs["data-do"].split()[4:])
        before = game.rewound(start)
        yield button, before, [each for each in map(before.action, moves) if each.verb != "end"]


@pytest.mark.slow
def test_experts_move_is_shown_on_the_table():
    table = given_up("cosmoctopus")
    page = Device.at(table).tap("Review").send(WAIT)
    before = page.text
    button, card = next(
        (button, game.state.cards[action.target])
        for button, game, actions in experts_moves(page, table.game)
        for action in actions
        if action.verb == "play"
    )
    captions = [*page.tap(button).wait(), page.prompt]
    assert any(each.startswith(f"Expert Played {card.name}") for each in captions)
    assert "Expert's move" in page["reel"].text
    assert page.tap("Leave the replay").text == before


@pytest.mark.slow
def test_experts_move_is_shown_until_it_has_paid():
    table = given_up("cosmoctopus")
    page = Device.at(table).tap("Review").send(WAIT)
    for button, game, actions in experts_moves(page, table.game):
        game.apply_run(actions)
        pool = [min(count, LIMIT) for count in game.state.players[0].pool]
        page.tap(button).wait()
        assert [int(page[f"pool-{which}"].text) for which in range(4)] == pool
        page.tap("Leave the replay")


@pytest.mark.parametrize(
    ("options", "clock", "line"),
    [
        ({}, (5, 1), "A clock error: Garden is out of reach. −1 Power."),
        ({"quick": True}, (EXTERIOR,), "A clock error: both hands on one number. −1 Power. The"),
    ],
)
def test_the_review_names_a_clock_error(options, clock, line):
    seats = [Seat(), Seat(bot="easy"), Seat(bot="easy")]
    game = Game.deal(GAMES["grand_octopus"], seats, 1, {"clock_errors": True, **options})
    game.apply(game.action(act.encode(act.SET, *clock)))
    while game.state.round == 1:
        game.apply(game.actions()[0])
    game.resign(1)
    assert line in Device.at(Table(game)).tap("Review").send(WAIT).text


def test_hards_move_is_shown_for_the_second_person_on_a_device():
    game = Game.deal(GAMES["cosmic_colors"], [Seat(), Seat()], 1, {"short": True})
    player = bot("random", 1)
    while game.result is None:
        game.apply(player.choose(game))
    turn = review.turns(game.record(), [1])[0]
    variation = " ".join(map(str, (turn.start, *turn.played)))
    page = Device.at(Table(game), f"visit replay {game.id} play {variation}")
    assert "The Hard bot's move" in page.text


def contrast(table, *ways):
    """The review's entry for two ways to play a position's turn."""
    runs = []
    for way in ways:
        trial = Table(table.game.trial())
        way(trial)
        runs.append(list(trial.game.moves))
    session = Device.at(table).shell.screen.session
    events = [turn_events(session, run) for run in runs]
    return [[line.text for line in each] for each in session.manifest.contrast(session, *events)]


def test_the_review_leaves_out_what_two_turns_share():
    cards = scripture(name="Ours", cost="1 ink"), scripture(name="Its", cost="2 ink")
    ways = (lambda t, card=card: t.move_to("gain 3 ink").play(card).pay() for card in cards)
    assert contrast(solo(hand=cards), *ways) == [["Played Ours."], ["Played Its."]]


def test_the_review_shows_a_payment_where_that_is_the_difference():
    card = scripture(cost="1 any")
    ways = (lambda t, means=means: t.play(card).pay(means).end_turn() for means in ("ink", "coin"))
    table = solo(hand=[card], pool={"ink": 1, "coin": 1}, moved=True)
    assert contrast(table, *ways) == [["Paid 1 ink."], ["Paid 1 coin."]]


@pytest.mark.slow
def test_the_review_shows_its_progress_and_can_be_left():
    page, shown = Device.at(played("cosmoctopus"), WAIT).tap("Review"), []
    while "Playing turn" not in page.text:
        shown.append(int(page.send("next").having("max", "100")[0].attrs["value"]))
    assert shown == sorted(shown)
    assert len(set(shown)) > 3
    assert page.send("back").having("data-result")
    assert page.pause is None
