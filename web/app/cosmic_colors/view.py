"""Cosmic Colors as the page's shell sees it. See `app.play.views.GameView`."""

from functools import partial
from typing import Any

from app.cosmic_colors import classic, junior, staging, story
from app.cosmic_colors.setup import Setup
from app.i18n import N_, _
from app.play import frame, seating
from app.play.flights import Flight
from app.play.sitting import Sitting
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
narrate = story.caption
tell = story.tell
turns = story.turns


def quick_game(settings: Json, kind: str) -> Game[Any]:
    if kind == "junior":
        return Game.deal(COSMIC_COLORS, [Seat(), Seat(bot="easy")], None, {"junior": True})
    return Game.deal(COSMIC_COLORS, seating.against_bots(settings, 2), None, {})


def home(_settings: Json | None) -> Json:
    return {}


def label(sitting: Sitting) -> Json:
    game = sitting.game
    return {
        "team": False,
        "round": max(1, game.state.round),
        "junior": game.setup.options["junior"],
    }


def describe(label: Json) -> tuple[str, str]:
    title = _("Cosmic Colors Junior") if label["junior"] else _("Cosmic Colors")
    return title, _("Turn {round}").format(round=label["round"])


def handle(sitting: Sitting, verb: str, codes: list[int]) -> None:
    game = sitting.game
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
        sitting.play(run)
    elif not game.setup.options["junior"]:
        staging.handle(sitting, verb, codes)


def context(sitting: Sitting) -> Json:
    if sitting.covered:
        return frame.curtain(sitting, story.turns(sitting)[1 - len(sitting.game.seats) :])
    view, is_junior = sitting.view(), sitting.game.setup.options["junior"]
    is_tied = not is_junior and view["totals"][0] == view["totals"][1]
    ending = (
        N_("It ended on turn {round}.") if is_junior else N_("The cards ran out on turn {round}.")
    )
    if is_tied:
        ending = N_("A tie goes to the side with cards left.")
    return (junior.context if is_junior else classic.context)(sitting, view) | {
        "view": view,
        "is_junior": is_junior,
        "flights": _flights(sitting),
        "can_hint": len(sitting.actions()) > 1,
        "panel": sitting.focus.panel,
        "whole_log": partial(story.turns, sitting),
        "result": frame.ending(sitting, ending),
    }


def _flights(sitting: Sitting) -> list[Flight]:
    flights = []
    for kind, seat, card, number, *_more in sitting.fresh:
        hand = f"seat-{seat}"
        if kind == "draw":
            flights += [Flight("pile", hand, "deck")] * number
        elif kind == "swap":
            mate = f"seat-{(seat + 2) % len(sitting.game.seats)}"
            flights += [
                Flight(hand, mate, *story.look(card)),
                Flight(mate, hand, *story.look(number)),
            ]
        elif kind == "take":
            flights.append(Flight(f"heap-{number}", hand, *story.look(card)))
        elif kind == "discard":
            flights.append(Flight(hand, "pile", *story.look(card)))
        elif kind == "place" and sitting.scenes:  # the player's own are laid before they are made
            flights.append(Flight(hand, f"cell-{number}", *story.look(card)))
    return flights
