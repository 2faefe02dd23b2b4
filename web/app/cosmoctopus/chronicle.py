"""Cosmoctopus in the records, the chart and the review. See `app.play.views.Chronicle`."""

from collections.abc import Sequence
from typing import Any

from app.cosmoctopus import story, words
from app.i18n import N_, _, ngettext
from app.play.log import Line
from app.play.sitting import Sitting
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


def racers(sitting: Sitting) -> dict[int, str]:
    names = [sitting.name(seat) for seat in range(len(sitting.game.seats))]
    return dict(enumerate(names + [_("Investigator")] * bool(sitting.game.state.investigator)))


def pending(sitting: Sitting) -> list[Line]:
    view, cards = sitting.view(), sitting.game.state.cards
    lines = []
    for each in view["players"][sitting.viewer]["constellations"]:
        left = sum(slot != "filled" for slot in each["slots"])
        text = ngettext("{card} has {n} slot to fill.", "{card} has {n} slots to fill.", left)
        lines.append(
            Line("constellation", text.format(card=words.card_name(cards[each["card"]].name)))
        )
    if (rival := view["investigator"]) and rival["forecast"]["tentacles"]:
        lines.append(Line("investigator", _("The Investigator is about to score")))
    return lines


def choice(sitting: Sitting, events: Sequence[Event]) -> list[Line]:
    chosen = [event for event in events if event.kind in _CHOICES_AND_GAINS]
    return story.tell(sitting, chosen, chosen[0].seat) if chosen else []


def gain(amount: int) -> str:
    if amount > _A_WIN:
        return _("That reaches the eighth tentacle at once.")
    return _("About {turns} turns closer to winning.").format(turns=f"{amount / TURN:.1f}")
