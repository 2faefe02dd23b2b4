"""Every check can fail: each is shown a Cosmoctopus that is broken in just its way."""

from dataclasses import replace

import pytest

from inkytable.core.game import Game
from inkytable.core.history import History
from inkytable.cosmoctopus import machine, prices
from inkytable.cosmoctopus.rules import COSMOCTOPUS as SOUND
from inkytable.cosmoctopus.state import Player, State
from inkytable.cosmoctopus.steps import turn
from tools.conformance import checks
from tools.conformance.attempts import attempt
from tools.conformance.games import VARIANTS
from tools.conformance.play import play

RIVALS, SOLO = VARIANTS["cosmoctopus/rivals-2"], VARIANTS["cosmoctopus/solo-naive"]


def breach(check=None, variant=RIVALS, **broken):
    """The complaint, with only this check beside those of every step."""
    variant = replace(variant, rules=SOUND._replace(**broken))
    try:
        for seed in range(3):
            play(variant, seed, {check: 3} if check else {})
    except checks.BreachError as error:
        return str(error).partition(": ")[2]
    return None


def then(spoil):
    def apply(state, code, watch):
        SOUND.apply(state, code, watch)
        spoil(state)

    return apply


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda state: setattr(state, "legal", []), "there is no legal action"),
        (lambda state: setattr(state, "legal", state.legal * 2), "an action is offered twice"),
        (lambda state: setattr(state, "to_move", 2), "no seat is to move"),
        (lambda state: state.end((0,), "tentacles"), "a finished game offers an action"),
        (lambda state: state.deck.pop(), "a piece appeared or vanished"),
        (lambda state: state.discard.append(state.deck[0]), "a piece appeared or vanished"),
        (lambda state: setattr(state.players[1], "token", -1), "a count is negative"),
        (lambda state: state.deck[500], "IndexError('list index out of range')"),
    ],
)
def test_a_spoiled_position_is_caught(spoil, complaint):
    assert breach(apply=then(spoil)) == complaint


def test_a_game_that_ends_at_a_cap_is_caught(monkeypatch):
    monkeypatch.setattr(turn, "MOST_ROUNDS", 3)
    assert breach() == "the game ended at a cap"
    assert attempt(RIVALS.name, 7).breach.startswith("cosmoctopus/rivals-2, seed 7, action ")


def test_a_win_that_leaves_out_an_ally_is_caught():
    assert breach(allies=lambda _setup, _seat: (0, 1)) == "a seat won without its allies"


def test_a_game_that_never_ends_is_caught(monkeypatch):
    monkeypatch.setattr("tools.conformance.play.MOST_ACTIONS", 500)
    assert breach(apply=lambda *_: None) == "the game does not end"


def test_a_payment_that_cannot_be_finished_is_caught(monkeypatch):
    monkeypatch.setattr(prices, "card_shortfall", lambda *_: (0, 0))
    assert breach() == "a run of actions has led to a dead end"


def test_actions_that_read_alike_are_caught():
    def describe(state, code):
        return SOUND.describe(state, code)._replace(text="do it")

    assert breach(checks.actions_can_be_told_apart, describe=describe) == "two actions read alike"


@pytest.mark.parametrize(
    ("pool", "complaint"),
    [
        (lambda pool: pool, "playing a copy changed its original"),
        (lambda _: [0] * 4, "a copy differs from its original"),
    ],
)
def test_a_faulty_copy_is_caught(monkeypatch, pool, complaint):
    sound = Player.copy

    def copy(player):
        twin = sound(player)
        twin.pool = pool(player.pool)
        return twin

    monkeypatch.setattr(Player, "copy", copy)
    assert breach(checks.a_copy_is_independent) == complaint


def test_a_snapshot_that_leaves_something_out_is_caught():
    def snapshot(state):
        return SOUND.snapshot(state) | {"plays": 0}

    complaint = breach(checks.a_snapshot_is_the_whole_state, snapshot=snapshot)
    assert complaint == "a restored state plays otherwise"


def test_a_save_that_loses_its_undo_is_caught(monkeypatch):
    sound = Game.open
    monkeypatch.setattr(Game, "open", lambda save, games: sound(save._replace(runs=[]), games))
    assert breach(checks.a_save_is_the_same_game) == "a loaded game saves differently"


def test_a_save_that_loses_its_log_is_caught(monkeypatch):
    sound = Game.open

    def forgetful(save, games):
        game = sound(save, games)
        game.state.events[0] = game.state.events[0]._replace(kind="shuffle")
        return game

    monkeypatch.setattr(Game, "open", forgetful)
    assert breach(checks.a_save_is_the_same_game) == "a loaded game differs"


@pytest.mark.parametrize(
    ("variant", "secret"),
    [
        (RIVALS, lambda state: state.deck[-1:]),
        (RIVALS, lambda state: sorted(state.players[1].hand)),
        (RIVALS, lambda state: state.rng.state),
        (SOLO, lambda state: state.investigator.revelation),
        (SOLO, lambda state: state.investigator.deck[-1:]),
    ],
)
def test_a_view_with_a_secret_is_caught(variant, secret):
    def view(state, seat):
        return SOUND.view(state, seat) | {"secret": secret(state)}

    complaint = breach(checks.a_view_hides_what_is_hidden, variant, view=view)
    assert complaint == "a view gives away a secret"


def test_a_view_that_is_not_plain_data_is_caught():
    complaint = breach(checks.a_view_hides_what_is_hidden, view=lambda *_: {"spot": (0, 1)})
    assert complaint == "a view is not plain data"


def test_a_draw_that_is_told_to_everyone_is_caught(monkeypatch):
    monkeypatch.setattr(State, "confide", lambda state, *event: state.tell(*event[:3]))
    assert breach(checks.events_hide_what_is_hidden) == "an event gives away a secret"


def test_a_revelation_that_is_told_too_soon_is_caught():
    tell = then(lambda state: state.tell("revelation", -2, state.investigator.revelation))
    complaint = breach(checks.events_hide_what_is_hidden, SOLO, apply=tell)
    assert complaint == "an event gives away a secret"


def test_a_resample_that_only_shuffles_the_true_order_is_caught():
    def resample(state, _seat, rng):
        twin = state.copy()
        twin.rng = rng
        rng.shuffle(twin.deck)
        return twin

    complaint = breach(checks.a_resample_is_fair, resample=resample)
    assert complaint == "a resample depends on what is hidden"


def test_a_resample_of_what_the_seat_can_see_is_caught():
    def resample(state, seat, rng):
        return SOUND.resample(state, 1 - seat, rng)

    complaint = breach(checks.a_resample_is_fair, resample=resample)
    assert complaint == "a seat can tell a resample from the game"


def test_a_resample_that_leads_to_a_dead_end_is_caught():
    def resample(state, seat, rng):
        twin = SOUND.resample(state, seat, rng)
        if twin.to_move != seat and twin.stack[-1].kind == "tribute":
            twin.stack[-1] = twin.stack[-1]._replace(amount=99)
        return twin

    complaint = breach(checks.a_resample_is_fair, resample=resample)
    assert complaint == "a run of actions has led to a dead end"


def test_a_game_that_its_moves_do_not_repeat_is_caught():
    gifts = iter(range(10**6))

    def deal(setup, rng, events):
        state = SOUND.deal(setup, rng, events)
        state.players[1].pool[0] += next(gifts) % 3
        return state

    assert breach(checks.a_link_is_the_same_game, deal=deal) == "a link plays out otherwise"


def test_a_reveal_that_the_engine_does_not_count_is_caught():
    forget = then(lambda state: setattr(state, "reveals", 0))
    complaint = breach(checks.undo_is_exact_and_never_crosses_a_reveal, apply=forget)
    assert complaint == "undo crosses a reveal"


def test_an_undo_into_another_seats_turn_is_caught(monkeypatch):
    def record(history, code, state):
        history.moves.append(code)
        if state.reveals != history._floor.reveals:
            history._floor, history._floor_moves = state.copy(), len(history.moves)
            history.marks.clear()

    monkeypatch.setattr(History, "record", record)
    complaint = breach(checks.undo_is_exact_and_never_crosses_a_reveal)
    assert complaint == "undo reaches into another seat's decision"


def test_an_undo_that_is_not_exact_is_caught(monkeypatch):
    sound = Game.undo

    def undo(game):
        sound(game)
        game.state.players[0].pool[0] += 1
        machine.ask_again(game.state)

    monkeypatch.setattr(Game, "undo", undo)
    complaint = breach(checks.undo_is_exact_and_never_crosses_a_reveal)
    assert complaint == "undo does not restore the game"
