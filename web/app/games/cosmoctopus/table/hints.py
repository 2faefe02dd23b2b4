"""A hint in words: the action that the Hard bot picked, and what it gains."""

from typing import NamedTuple

from app.base.i18n import _
from app.games.cosmoctopus.table import board, previews
from app.games.cosmoctopus.table.seat_view import SeatView, intent
from app.games.cosmoctopus.text import words
from inkytable.core.protocol import Action
from inkytable.cosmoctopus.terms import KNOWLEDGE_TENTACLES


class Hint(NamedTuple):
    advice: str
    gain: str
    do: str


def panel(view: SeatView, code: int) -> Hint:
    action = view.game.action(code)
    advice, gain = _about_a_card(view, action) or _about_the_table(view, action)
    # Having read the hint counts as the first of the two taps that a reveal takes.
    return Hint(advice, gain, intent("drop", action))


def _about_a_card(view: SeatView, action: Action) -> tuple[str, str] | None:
    advice = {"play": _("Play {card}."), "take": _("Take {card}."), "resolve": _("Resolve {card}.")}
    if action.verb not in advice:
        return None
    face = view.face(action.target)
    return advice[action.verb].format(card=face.name), face.text


def _about_the_table(view: SeatView, action: Action) -> tuple[str, str]:
    target = action.target
    match action.verb:
        case "move" | "anchor":
            return _("Choose {tile}.").format(tile=words.tile_name(target)), _move(view, action)
        case "knowledge":
            title = board.knowledge(view, target).title
            gain = _("Gain {things}.").format(things=words.tentacles(KNOWLEDGE_TENTACLES))
            return _("Take the {title}.").format(title=title), gain
        case "take_type":
            count = sum(view.cards[card].type == target for card in view.raw["row"] if card >= 0)
            gain = _("Gain {things}.").format(things=words.cards(count))
            return _("Take every {type}.").format(type=words.card_type(target)), gain
        case "gain":
            amount = words.amount(target, previews.gained_by(view.game, action))
            choice = _("Choose {resource}.").format(resource=words.resource(target))
            return choice, _("Gain {things}.").format(things=amount)
        case "donate":
            advice = _("Give the bonus to {name}.").format(name=view.session.name(target))
            return advice, _("It helps the team most there.")
    advice = _("End the turn.") if action.verb == "end" else _("Pass this up.")
    return advice, _("What you hold is worth more if you keep it.")


def _move(view: SeatView, action: Action) -> str:
    """What the tile gives, what it costs, and any Forbidden Knowledge that it brings in reach."""
    tile = board.tile(view, action.target)
    sentences = [tile.text]
    if tile.toll:
        sentences.append(_("It costs {n} in Tribute.").format(n=tile.toll))
    preview, trial = previews.preview(view.game, [action]), view.game.trial()
    for each in () if preview.reveals or preview.passes_on else preview.run:
        trial.apply(each)
    for each in trial.actions():
        if each.verb == "knowledge" and not view.action("knowledge", each.target):
            title = board.knowledge(view, each.target).title
            sentences.append(_("Then the {title} is in reach.").format(title=title))
    return " ".join(sentences)
