"""Cosmoctopus in the records, the chart and the review."""

from collections.abc import Sequence
from typing import Any

from app.base.i18n import N_, _, ngettext
from app.games.cosmoctopus.text import log_text, words
from app.session.log import Line
from app.session.session import Session
from inkytable.core.game import Game
from inkytable.core.protocol import Event, Seat
from inkytable.cosmoctopus.bots.network import TURN
from inkytable.cosmoctopus.deal import own_deck
from inkytable.cosmoctopus.rules import COSMOCTOPUS
from inkytable.cosmoctopus.state import State

MODES = {
    **words.DIFFICULTIES,
    "solo": N_("Solo"),
    "coop": N_("Co-op"),
    "rivals": N_("Rivals"),
    "deck": N_("Own deck"),
    "express": N_("Express game"),
}
LEAST_GAIN = TURN // 2

_A_WIN = 30 * TURN  # no turn gains this much, unless it ends the game
_CHOICES = ("move", "tribute", "take", "recover", "play", "play_free", "spend_card", "complete")
_CHOICES_AND_GAINS = (*_CHOICES, "first_contact", "knowledge", "tentacle", "overflow", "discard")


def daily(seed: int) -> Game[Any]:
    return Game.deal(COSMOCTOPUS, [Seat()], seed, {"investigator": "tenacious"})


def mode(game: Game[Any]) -> list[str]:
    level, is_express = game.setup.options["investigator"], game.setup.options["express"]
    keys = ["coop" if game.seats[1:] else "solo", level] if level else ["rivals"]
    return keys + ["express"] * is_express + ["deck"] * (game.setup.deck != own_deck())


def points(state: State) -> list[int]:
    return [each.tentacles for each in (*state.players, state.investigator) if each]


def racers(session: Session) -> dict[int, str]:
    names = [session.name(seat) for seat in range(len(session.game.seats))]
    return dict(enumerate(names + [_("Investigator")] * bool(session.game.state.investigator)))


def pending(session: Session) -> list[Line]:
    view, cards = session.view(), session.game.state.cards
    lines = []
    for each in view["players"][session.viewer]["constellations"]:
        left = sum(slot != "filled" for slot in each["slots"])
        text = ngettext("{card} has {n} slot to fill.", "{card} has {n} slots to fill.", left)
        lines.append(
            Line("constellation", text.format(card=words.card_name(cards[each["card"]].name)))
        )
    if (rival := view["investigator"]) and rival["forecast"]["tentacles"]:
        lines.append(Line("investigator", _("The Investigator is about to score")))
    return lines


def choice(session: Session, events: Sequence[Event]) -> list[Line]:
    chosen = [event for event in events if event.kind in _CHOICES_AND_GAINS]
    return log_text.tell(session, chosen, chosen[0].seat) if chosen else []


def gain(amount: int) -> str:
    if amount > _A_WIN:
        return _("That reaches the eighth tentacle at once.")
    return _("About {turns} turns closer to winning.").format(turns=f"{amount / TURN:.1f}")
