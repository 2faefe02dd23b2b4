"""A hint in words: Expert's action, how it pays and places, and what that leads to."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from app.base.i18n import N_, _, listed
from app.games.cosmoctopus.table import advised, board, previews
from app.games.cosmoctopus.table.seat_view import SeatView, intent
from app.games.cosmoctopus.text import words
from app.session import bots
from inkytable.core.protocol import Action, Reason
from inkytable.cosmoctopus.cards.effects import Effect
from inkytable.cosmoctopus.terms import KNOWLEDGE_TENTACLES, NOTHING, SLOTS

_ABOUT_A_CARD = {
    "play": N_("Play {card}."),
    "take": N_("Take {card}."),
    "resolve": N_("Resolve {card}."),
}


class Hint(NamedTuple):
    title: str
    advice: str
    how: str  # the paying and placing that go with it
    why: str
    effect: str  # of the card or the tile
    do: str
    is_final: bool = False
    subject: advised.Subject = advised.Subject()


def panel(view: SeatView, first: int) -> Hint:
    return _worded(view, first)._replace(subject=advised.subject(view))


def _worded(view: SeatView, first: int) -> Hint:
    focus = view.session.focus
    run = [view.game.action(code) for code in focus.picks or [first]]
    advice, *how = filter(None, [_choice(view, run), *_paying(view, run), *_placing(view, run)])
    effect = _effect(view, run[0])
    if view.session.hint_source == bots.SOLUTION:
        return Hint(
            _("A step of the solution"), advice, " ".join(how), "", effect, intent("do", *run)
        )
    if view.session.hint_source == bots.FORCED:
        # As a drop, it goes on to the payment that the guide means to show.
        return Hint(_("The guide asks for this"), advice, "", "", effect, intent("drop", *run))
    from app.games.cosmoctopus.text import reasons  # it brings Expert, which few visits need

    why = reasons.sentences(view.session, [Reason(*each) for each in focus.reasons])
    preview = previews.preview(view.game, run)
    return Hint(
        _("Expert's advice"),
        advice,
        " ".join(how),
        " ".join(why) or _opinion(view, run[0]),
        effect,
        # Having read the hint counts as the first of the two taps that a reveal takes.
        intent("do", *run),
        is_final=preview.reveals or preview.passes_on,
    )


def _choice(view: SeatView, run: Sequence[Action]) -> str:
    """The first action, unless it is only a part of paying or placing."""
    action, target = run[0], run[0].target
    if action.verb in _ABOUT_A_CARD:
        return _(_ABOUT_A_CARD[action.verb]).format(card=view.face(target).name)
    tile = words.tile_name
    match action.verb:
        case "move":
            return _("Move to {tile}.").format(tile=tile(target))
        case "bridge" if run[1:]:
            text = _("Move the bridge from {start} to {tile}.")
            return text.format(start=tile(target), tile=tile(run[1].target))
        case "bridge":
            return _("Lift the bridge from {tile}.").format(tile=tile(target))
        case "anchor":
            return _("Put the bridge on {tile}.").format(tile=tile(target))
    return _plain_choice(view, action)


def _plain_choice(view: SeatView, action: Action) -> str:
    target = action.target
    match action.verb:
        case "knowledge":
            return _("Take the {title}.").format(title=board.knowledge(view, target).title)
        case "take_type":
            return _("Take every {type}.").format(type=words.card_type(target))
        case "gain":
            amount = words.amount(target, previews.gained_by(view.game, action))
            return _("Gain {things}.").format(things=amount)
        case "donate":
            return _("Give the bonus to {name}.").format(name=view.session.name(target))
    return {"end": _("End the turn."), "decline": _("Pass this up.")}.get(action.verb, "")


def _paying(view: SeatView, run: Sequence[Action]) -> list[str]:
    spent = words.amounts(Counter(each.target for each in run if each.verb == "spend"))
    tokens = [_("the discount token") for each in run if each.verb == "token"]
    things = listed(filter(None, [spent, *tokens]))
    cards = listed(view.face(each.target).name for each in run if each.verb == "discard")
    if run[0].verb == "move":
        return [things and _("Pay {things} as Tribute.").format(things=things)]
    if things and cards:
        return [_("Pay {things}, and discard {cards}.").format(things=things, cards=cards)]
    if cards:
        is_a_cost = run[0].verb in ("play", "knowledge", "bridge", "anchor")
        text = _("Pay by discarding {cards}.") if is_a_cost else _("Discard {cards}.")
        return [text.format(cards=cards)]
    return [things and _("Pay {things}.").format(things=things)]


def _placing(view: SeatView, run: Sequence[Action]) -> list[str]:
    placed: dict[int, Counter[int]] = {}
    for card, slot in (divmod(each.target, SLOTS) for each in run if each.verb == "place"):
        placed.setdefault(card, Counter())[view.cards[card].slots[slot].resource] += 1
    if not placed and any(each.verb == "keep" for each in run):
        return [_("Keep all that you gain: it is more use in your pool than in a slot.")]
    text = _("Place {amounts} on {card}.")
    return [
        text.format(amounts=words.amounts(counts), card=view.face(card).name)
        for card, counts in placed.items()
    ]


def _effect(view: SeatView, action: Action) -> str:
    if action.verb in _ABOUT_A_CARD:
        return view.face(action.target).text
    if action.verb == "knowledge":
        return words.sentence(Effect("tentacle", KNOWLEDGE_TENTACLES))
    is_special = action.verb == "move" and view.tiles[action.target]["resource"] == NOTHING
    return board.tile(view, action.target).text if is_special else ""


def _opinion(view: SeatView, action: Action) -> str:
    """Where the searched line holds nothing that can be promised."""
    if action.verb == "end" and view.all("play"):
        return _("Expert finds no card here that is worth its cost yet.")
    if action.verb in ("end", "decline"):
        return _("What you hold is worth more if you keep it.")
    if action.verb in ("take", "take_type"):
        return _("Of what you can take here, Expert expects this to help most later on.")
    if action.verb == "knowledge":
        return _("Only one player can have it.")
    if action.verb in ("spend", "discard", "token"):
        return _("Expert expects you to miss that least.")
    return _("It pays off later: Expert rates this best for the turns ahead.")
