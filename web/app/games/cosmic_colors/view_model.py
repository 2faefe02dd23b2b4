"""Cosmic Colors as the page's shell sees it. See `app.session.manifest.GameView`."""

from functools import partial
from typing import Any

from app.base.i18n import N_, _
from app.games.cosmic_colors import classic, junior, log_text, staging
from app.games.cosmic_colors.setup import Setup
from app.session import prompt_line, seating
from app.session.flights import Flight
from app.session.session import Session
from inkytable.core.game import Game
from inkytable.core.protocol import Json, Seat
from inkytable.cosmic_colors.rules import COSMIC_COLORS

TITLE = N_("Cosmic Colors")
CUES = {
    **dict.fromkeys(("place", "discard", "swap", "draw"), "card"),
    "score": "gain",
    "take": "gain",
}
SCREENS = {"setup": Setup}
RUN_VERBS = ("place", "discard", "swap")
narrate = log_text.caption
tell = log_text.tell
turns = log_text.turns


def quick_game(settings: Json, kind: str) -> Game[Any]:
    if kind == "junior":
        return Game.deal(COSMIC_COLORS, [Seat(), Seat(bot="easy")], None, {"junior": True})
    return Game.deal(COSMIC_COLORS, seating.against_bots(settings, 2), None, {})


def home(_settings: Json | None) -> Json:
    return {}


def label(session: Session) -> Json:
    game = session.game
    return {
        "team": False,
        "round": max(1, game.state.round),
        "junior": game.setup.options["junior"],
    }


def describe(label: Json) -> tuple[str, str]:
    title = _("Cosmic Colors Junior") if label["junior"] else _("Cosmic Colors")
    return title, _("Turn {round}").format(round=label["round"])


def handle(session: Session, verb: str, codes: list[int]) -> None:
    game = session.game
    if verb == "do":
        # A discard can end the turn or the game by itself, before the rest of the run.
        trial, run = game.trial(), []
        for code in codes:
            if (trial.state.turn, trial.result) == (
                game.state.turn,
                None,
            ) and code in trial.state.legal:
                run.append(trial.action(code))
                trial.apply(run[-1])
        session.play(run)
    elif not game.setup.options["junior"]:
        staging.handle(session, verb, codes)


def context(session: Session) -> Json:
    if session.covered:
        return prompt_line.curtain(session, log_text.turns(session)[1 - len(session.game.seats) :])
    view, is_junior = session.view(), session.game.setup.options["junior"]
    is_tied = not is_junior and view["totals"][0] == view["totals"][1]
    ending = (
        N_("It ended on turn {round}.") if is_junior else N_("The cards ran out on turn {round}.")
    )
    if is_tied:
        ending = N_("A tie goes to the side with cards left.")
    return (junior.context if is_junior else classic.context)(session, view) | {
        "view": view,
        "is_junior": is_junior,
        "flights": _flights(session),
        "can_hint": len(session.actions()) > 1,
        "panel": session.focus.panel,
        "whole_log": partial(log_text.turns, session),
        "result": prompt_line.ending(session, ending),
    }


def _flights(session: Session) -> list[Flight]:
    flights = []
    for kind, seat, card, number, *_more in session.fresh:
        hand = f"seat-{seat}"
        if kind == "draw":
            flights += [Flight("pile", hand, "deck")] * number
        elif kind == "swap":
            mate = f"seat-{(seat + 2) % len(session.game.seats)}"
            flights += [
                Flight(hand, mate, *log_text.look(card)),
                Flight(mate, hand, *log_text.look(number)),
            ]
        elif kind == "take":
            flights.append(Flight(f"heap-{number}", hand, *log_text.look(card)))
        elif kind == "discard":
            flights.append(Flight(hand, "pile", *log_text.look(card)))
        elif kind == "place" and session.scenes:  # the player's own are laid before they are made
            flights.append(Flight(hand, f"cell-{number}", *log_text.look(card)))
    return flights
