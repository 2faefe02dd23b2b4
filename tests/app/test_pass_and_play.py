"""Several seats on one device, and the cosmic bridge on the page."""

import random

import pytest

from inkytable.core.game import Game
from inkytable.core.protocol import Seat
from inkytable.cosmoctopus.rules import COSMOCTOPUS
from tests.support.cosmoctopus.table import Table, coop, rivals, seat
from tests.support.device import Device

ANN, BO, BOT = Seat("Ann"), Seat("Bo"), Seat(bot="random")


def sit(*seats, seed=1, **options):
    return Device.at(Table(Game.deal(COSMOCTOPUS, seats, seed, options)))


def test_the_device_is_passed_between_rivals_with_what_happened_meanwhile():
    table = rivals(seat(name="Ann"), seat(name="Bo", hand=["The Comet Fox"]))
    page = Device.at(table).tap("Show my hand")
    page.tap(page["tile-0"]).tap("End turn")
    assert "Pass to Bo" in page.text
    assert "Gained 3 ink" in page.text
    assert page.tap("Show my hand").card("The Comet Fox")


def test_a_reload_keeps_a_hand_as_it_was_but_a_new_tab_covers_it():
    page = sit(ANN, BO)
    assert "Pass to Ann" in page.reload().text
    assert page.tap("Show my hand").reload()["hand"]
    assert "Pass to Ann" in Device(page.device).tap("Continue").text


@pytest.mark.parametrize(
    ("seats", "options"), [((ANN, BOT), {}), ((ANN, BO), {"investigator": "naive"})]
)
def test_nothing_is_passed_where_there_is_nobody_to_hide_from(seats, options):
    assert sit(*seats, **options)["hand"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_no_screen_holds_a_card_that_its_viewer_may_not_know(seed):
    rng = random.Random(seed)
    page = sit(BOT, ANN, BO, seed=seed, hands="draft", express=True, bridge=True)
    page.wait()
    for _ in range(300):
        session, state = page.shell.screen.session, page.game.state
        public = {event.what for event in page.game.events(0) if event.kind in ("take", "sweep")}
        for index, player in enumerate(state.players if session.pause is None else ()):
            if session.covered or index != session.viewer:
                for card in {*player.hand, *player.packet} - public - {*player.seen_cards}:
                    assert f'art-{state.cards[card].art}"' not in page.html
                    assert state.cards[card].name not in page.text
        page.tap(rng.choice(page.having("data-play"))).wait()
        if page.game.result:
            break


def test_a_bots_turn_is_shown_step_by_step():
    page = Device.at(rivals(seat(), seat(bot="random"), moved=True)).tap("End turn")
    assert any(caption.startswith("Blip Moved to") for caption in page.wait())


def test_a_finished_player_picks_who_gets_the_bonus():
    page = Device.at(coop(seat(name="Ann", tentacles=8), seat(name="Bo"), seat(name="Cy")))
    assert "give the bonus away" in page.prompt
    page.tap(page["tile-0"]).tap(page.having("data-play")[1])
    assert [player.pool[0] for player in page.game.state.players] == [0, 0, 3]


def test_an_end_of_the_bridge_moves_by_a_drag_or_by_taps_and_shows_the_card_that_it_costs():
    dragged, tapped = sit(ANN, bridge=True), sit(ANN, bridge=True)
    realm = dragged.game.state.realm
    to = next(tile for tile in realm.tiles if tile not in realm.bridge)
    dragged.drag(dragged["bridge-0"], f"tile-{to}")
    tapped.tap(tapped["bridge-0"]).tap("Move this end").tap(tapped[f"tile-{to}"])
    for page in (dragged, tapped):
        assert "Discard" in page.panel
        state = page.tap("Put the bridge here").game.state
        assert (state.realm.bridge, len(state.players[0].hand)) == ((to, realm.bridge[1]), 4)


def test_two_seats_of_one_name_are_told_apart():
    assert "Pass to 1. Ann" in sit(ANN, ANN).text


def test_a_drafter_can_look_at_the_table_and_is_told_that_a_pick_is_final():
    page = sit(ANN, BO, hands="draft").tap("Show my hand").tap("See the table")
    assert page.panel is None
    page.tap(page["prompt"])
    assert "can't be undone" in page.tap(page.having("data-play")[0]).panel
