"""What the first four cases say while they are played. Each line answers the position on show."""

from collections.abc import Callable

from app.base.i18n import _
from app.base.screen import Coach
from app.games.cosmoctopus.table.seat_view import SeatView
from app.games.cosmoctopus.text import words
from inkytable.cosmoctopus.terms import EACH_RESOURCE, NOTHING


def _pockets(seat: SeatView) -> Coach:
    view, asked = seat.raw, seat.asked
    if asked == "move_step":
        text = _(
            "Each pink card in your hand gives a tentacle. Move to 3 of what one of them needs."
        )
        return Coach(text, "#realm")
    if asked == "first_contact":
        return Coach(
            _("A first tentacle brings a gift. It is free to play, or pays 1 as a discard.")
        )
    if any(each["lacking"] == [0, 0] for each in view["prices"]) and view["plays"]:
        text = _("Tap a glowing pink card. Discards pay what you lack: keep the other pink ones.")
        return Coach(text, "#hand")
    return Coach(_("End the turn. Keep enough cards to pay for the next pink one."))


def _thirteen(seat: SeatView) -> Coach:
    view = seat.raw
    free = [n for n in EACH_RESOURCE if view["knowledge"][n]["holder"] == NOTHING]
    nearest = min(free, key=lambda each: view["knowledge"][each]["lacking"], default=0)
    if lacking := view["knowledge"][nearest]["lacking"]:
        text = _(
            "You need {amount} more for Forbidden Knowledge. A pile drops to 8 when your turn ends."
        )
        return Coach(text.format(amount=words.amount(nearest, lacking)))
    text = _("Your {resource} and the cards of that colour make 13. Tap the glowing gauge.")
    return Coach(text.format(resource=words.resource(nearest)))


def _beat(seat: SeatView) -> Coach:
    rival = seat.raw["investigator"]
    room = [rival["thresholds"][n] - rival["piles"][n] for n in EACH_RESOURCE]
    fullest = min(EACH_RESOURCE, key=lambda n: room[n] - rival["forecast"]["income"][n])
    if seat.asked == "move_step":
        text = _(
            "Keep off the magnifying glass. Move to a card, and take one that feeds his {resource}."
        )
    else:
        text = _(
            "Each row card feeds him its colour, and one full bar wins. His fullest: {resource}."
        )
    return Coach(text.format(resource=words.resource(fullest)), "#investigator")


def _string(seat: SeatView) -> Coach:
    hand = {seat.cards[card].name for card in seat.me["hand"]}
    waiting = {seat.cards[card].name for card in seat.session.game.state.players[0].constellations}
    if seat.asked == "free_from_hand":
        text = _("Play a constellation for free. One made of stars completes at once.")
        return Coach(text, "#hand")
    if seat.asked == "move_step" and waiting:
        return Coach(_("Slots fill in order. Move to a tile that gives what a glowing slot needs."))
    if "The Fallen Starfish" in hand and "The Blind Heron" in waiting:
        return Coach(
            _("Keep the Starfish for the Heron's free play: two constellations in one turn.")
        )
    if any(seat.cards[each.target].slots for each in seat.all("play")):
        return Coach(
            _("Each constellation is a tentacle. Play one, and keep cards that fill slots.")
        )
    return Coach(_("Gains fill slots, and what you already hold doesn't. Plan your next Move."))


LESSONS: dict[str, Callable[[SeatView], Coach]] = {
    "pockets": _pockets,
    "thirteen": _thirteen,
    "beat": _beat,
    "string": _string,
}
