"""Undo, and runs of actions that are made and undone as one."""

import pytest

from inkytable import GameError, load
from tests.support.cosmoctopus.table import (
    Table,
    coop,
    hallucination,
    pi,
    relic,
    rivals,
    seat,
    solo,
)

PRIZE = relic(cost="2 ink")


def everything(game):
    return game.save(), game.events(0), game.actions()


def run_of(table, *labels):
    trial, run = Table(table.game.trial()), []
    for label in labels:
        run.append(trial.action(label))
        trial.game.apply(run[-1])
    return run


def test_undo_takes_back_one_action_at_a_time():
    table, trail = rivals(hand=[PRIZE]), []
    for label in ("gain 3 ink", PRIZE, "ink", "ink"):
        trail.append(everything(table.game))
        table.choose(label)
    while table.game.can_undo:
        table.game.undo()
        assert everything(table.game) == trail.pop()
    assert trail == []


def test_with_nothing_to_undo_undo_is_refused():
    with pytest.raises(GameError, match="nothing that can be undone"):
        rivals().game.undo()


def test_what_is_done_after_an_undo_is_logged_and_saved():
    table = rivals().move_to("gain 3 ink")
    table.game.undo()
    table.move_to("gain 3 coins")
    assert everything(load(table.game.save())) == everything(rivals().move_to("gain 3 coins").game)
    assert len(table.events("move")) == 1


@pytest.mark.parametrize("effect", ["draw 1", "new row", "take whole row", "submerge"])
def test_undo_stops_at_a_card_that_was_turned_up(effect):
    card = hallucination(effect)
    assert not rivals(hand=[card]).move_to("gain 3 ink").play(card).game.can_undo


def test_undo_reaches_back_to_the_last_reveal():
    table = rivals(at="gain 3 ink", hand=[relic()]).move_to("gain 1 ink")
    assert table.game.can_undo
    after_the_reveal = everything(table.choose(table.row[0]).game)
    table.play(relic()).game.undo()
    assert (everything(table.game), table.game.can_undo) == (after_the_reveal, False)


@pytest.mark.parametrize("build", [solo, rivals, coop])
def test_a_turn_that_has_ended_cannot_be_undone(build):
    assert not build().move_to("gain 3 ink").end_turn().game.can_undo


def test_undo_stops_when_another_seat_must_decide():
    assert not coop(seat(tentacles=8), seat()).move_to("gain 2 any").game.can_undo


def test_the_investigators_turn_cannot_be_undone_while_it_waits_for_a_discard():
    table = solo(
        investigator=pi(piles={"ink": 13}), hand=[relic()], moved=True, edition=1
    ).end_turn()
    assert (table.prompt, table.game.can_undo) == ("discard", False)
    assert everything(load(table.game.save())) == everything(table.game)


def test_a_win_cannot_be_undone():
    card = hallucination("gain 1 tentacle")
    assert not rivals(tentacles=7, hand=[card], moved=True).play(card).game.can_undo


def test_a_copy_has_an_undo_of_its_own():
    table = rivals().move_to("gain 3 ink")
    before, twin = everything(table.game), table.game.copy()
    twin.undo()
    assert (everything(table.game), everything(twin)) == (before, everything(rivals().game))


def test_a_run_is_undone_as_one_also_after_a_save():
    table = rivals(hand=[PRIZE]).move_to("gain 3 ink")
    before = everything(table.game)
    table.game.apply_run(run_of(table, PRIZE, "ink", "ink"))
    assert table.in_play == [PRIZE]
    for game in (load(table.game.save()), table.game):
        game.undo()
        assert everything(game) == before


@pytest.mark.parametrize("spoil", [lambda run: run[-1], lambda _: None])
def test_a_run_with_a_bad_action_is_not_begun(spoil):
    table = rivals(hand=[PRIZE]).move_to("gain 3 ink")
    before, run, watched = everything(table.game), run_of(table, PRIZE, "ink", "ink"), []
    with pytest.raises(GameError):
        table.game.apply_run([*run, spoil(run)], watched.append)
    assert (everything(table.game), watched) == (before, [])


def test_an_empty_run_leaves_nothing_to_undo():
    game = rivals().game
    game.apply_run([])
    assert everything(game) == everything(rivals().game)


def test_a_run_across_a_reveal_is_undone_only_as_far_as_the_reveal():
    card = hallucination("draw 1; gain 1 any; gain 1 any")
    table = rivals(hand=[card], moved=True)
    table.game.apply_run(run_of(table, card, "ink", "coin"))
    table.game.undo()
    assert (len(table.hand), table.pool, table.game.can_undo) == (1, {}, False)


def test_a_run_can_be_watched_step_by_step():
    card, pools = hallucination("gain 1 ink; gain 2 ink"), []
    table = rivals(hand=[card], moved=True)
    table.game.apply_run(run_of(table, card), lambda state: pools.append(state.players[0].pool[0]))
    assert list(dict.fromkeys(pools)) == [0, 1, 3]
