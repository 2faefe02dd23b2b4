"""The checks of the hint and the review can fail, in the engine, the wording or a template."""

import pytest

from app.games.cosmoctopus.table import hints, panels
from app.games.grand_octopus import manifest
from app.modes import replay
from app.session.intents import Focus
from app.session.session import Session
from inkytable.core import review
from inkytable.grand_octopus import offers
from tools.conformance import advice
from tools.conformance.attempts import attempt, check_advice
from tools.conformance.checks import BreachError
from tools.conformance.games import VARIANTS
from tools.conformance.play import play

HINT, REVIEW = advice.ADVICE
SOLO, ERRORS = "cosmoctopus/solo-naive", "grand_octopus/quick-errors-5"


def breach(check, name):
    variant = VARIANTS[name]
    try:
        for seed in range(5):
            check_advice(variant, play(variant, seed, {}), [check])
    except BreachError as error:
        return str(error).partition(": ")[2]
    return None


def after_the_hint(monkeypatch, spoil):
    sound = Session._tick

    def step(session):
        sound(session)
        if session.focus.panel == "hint":
            spoil(session)

    monkeypatch.setattr(Session, "_tick", step)


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda session: session.focus.picks.append(-5), "a hint is not legal"),
        (lambda session: setattr(session, "focus", Focus()), "a hint is not legal"),
        (lambda session: session._play(session.actions()[:1]), "asking for a hint made a move"),
    ],
)
def test_a_spoiled_hint_is_caught(monkeypatch, spoil, complaint):
    after_the_hint(monkeypatch, spoil)
    assert breach(HINT, ERRORS) == complaint


def test_a_hint_that_the_table_leaves_out_is_caught(monkeypatch):
    sound = manifest.MANIFEST.table

    def context(session):
        focus, session.focus = session.focus, Focus()
        shown, session.focus = sound(session), focus
        return shown

    monkeypatch.setattr(manifest.MANIFEST, "table", context)
    assert breach(HINT, ERRORS) == "a hint is not shown"


def test_a_hint_that_cannot_be_worded_is_caught(monkeypatch):
    monkeypatch.setattr(hints, "_choice", lambda *_: 1 / 0)
    assert breach(HINT, SOLO).startswith("ZeroDivisionError")


def test_a_hint_that_its_template_cannot_draw_is_caught(monkeypatch):
    monkeypatch.setitem(panels._OPENED, "hint", lambda *_: {})
    assert breach(HINT, SOLO).startswith("UndefinedError")


def test_a_move_that_cannot_be_appraised_is_caught(monkeypatch):
    monkeypatch.setattr(offers, "is_clock_error", lambda *_: False)
    assert breach(REVIEW, ERRORS).startswith("ValueError")
    assert REVIEW.__name__ in attempt(ERRORS, 0, with_advice=True).breach


def test_a_move_that_cannot_be_worded_is_caught(monkeypatch):
    monkeypatch.setattr(manifest, "is_clock_error", lambda *_: False)
    assert breach(REVIEW, ERRORS).startswith("KeyError")


def test_a_better_turn_that_is_not_legal_is_caught(monkeypatch):
    def weigh(_rules, turn):
        yield
        return review.Finding(turn, [-5], 0)

    monkeypatch.setattr(review, "weigh", weigh)
    assert breach(REVIEW, ERRORS) == "the bot's turn is not legal"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("scenes", "complaint"),
    [
        (1, "the review shows only a part of the bot's turn"),
        (None, "the review shows more than the bot's turn"),
    ],
)
def test_a_move_that_is_shown_too_short_or_too_long_is_caught(monkeypatch, scenes, complaint):
    def end(audience, *_):
        audience.reel = audience.reel[:scenes]

    monkeypatch.setattr(replay.ReplaySession, "_end_with_the_turn", end)
    sound = advice.require
    monkeypatch.setattr(advice, "require", lambda met, said: said != complaint or sound(met, said))
    assert breach(REVIEW, SOLO) == complaint
