"""What the first four cases say while they are played. Each line answers the position on show."""

from collections.abc import Callable

from app.base.i18n import _
from app.base.screen import Coach
from app.games.cosmoctopus.text import words
from inkytable.core.protocol import Json
from inkytable.cosmoctopus.terms import EACH_RESOURCE, NOTHING


def _pockets(view: Json, asked: str) -> Coach:
    if asked == "move_step":
        text = _(
            "Each pink card gives a tentacle. Move to a tile with 3 of what one of them needs."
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


def _thirteen(view: Json, _asked: str) -> Coach:
    free = [n for n in EACH_RESOURCE if view["knowledge"][n]["holder"] == NOTHING]
    nearest = min(free, key=lambda each: view["knowledge"][each]["lacking"], default=0)
    if lacking := view["knowledge"][nearest]["lacking"]:
        text = _(
            "You need {amount} more for Forbidden Knowledge. A pile drops to 8 when your turn ends."
        )
        return Coach(text.format(amount=words.amount(nearest, lacking)))
    text = _("Your {resource} and the cards of that colour make 13. Tap the glowing gauge.")
    return Coach(text.format(resource=words.resource(nearest)))


def _beat(view: Json, asked: str) -> Coach:
    if asked == "move_step":
        return Coach(
            _("A tile with a magnifying glass gives Pell 3. End your Move somewhere else.")
        )
    rival = view["investigator"]
    fullest = min(EACH_RESOURCE, key=lambda n: rival["thresholds"][n] - rival["piles"][n])
    text = _("Each row card feeds him its colour, and one full bar wins. His fullest: {resource}.")
    return Coach(text.format(resource=words.resource(fullest)), "#investigator")


def _string(view: Json, asked: str) -> Coach:
    if asked == "move_step" and view["players"][0]["constellations"]:
        return Coach(
            _("Move to a tile that gives what a glowing slot needs. Your Geode fills the stars.")
        )
    if asked == "free_from_hand":
        return Coach(
            _("Play a constellation for free. One made of stars completes at once."), "#hand"
        )
    return Coach(_("Keep the Starfish for the Heron's free play: two constellations in one turn."))


LESSONS: dict[str, Callable[[Json, str], Coach]] = {
    "pockets": _pockets,
    "thirteen": _thirteen,
    "beat": _beat,
    "string": _string,
}
