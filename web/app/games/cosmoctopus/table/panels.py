"""The panel over the table: what the player opened, or else a choice that the game asks for.

Each function gives the context of the macro of the same name in `panels.html` or `choices.html`.
"""

from collections import Counter
from collections.abc import Callable

from app.base.i18n import _, listed
from app.games.cosmoctopus.table import board, hints, offers, previews
from app.games.cosmoctopus.table.seat_view import SeatView, intent
from app.games.cosmoctopus.text import effects, faces, log_text, prompts, words
from inkytable.core.protocol import Action, Event, Json
from inkytable.cosmoctopus.proposals import BILLS
from inkytable.cosmoctopus.terms import INVESTIGATOR, RESOURCES, SLOTS, STARTING_CARDS


def current(seat_view: SeatView) -> Json | None:
    panel, target, _picks = seat_view.session.focus
    if panel in _OPENED:
        return {"kind": panel, "opened": True, **_OPENED[panel](seat_view, target)}
    if seat_view.asked in BILLS:
        return {"kind": "bill", "opened": False, **_bill(seat_view)}
    if seat_view.asked in _ASKED:
        kind, build = _ASKED[seat_view.asked]
        return {"kind": kind, "opened": False, **build(seat_view)}
    return None


def _card(seat_view: SeatView, card: int) -> Json:
    action, face = seat_view.action_on(card), seat_view.face(card)
    label = _("Keep") if seat_view.asked == "draft" else _("Take into your hand")
    if action and action.verb == "play":
        label = _("Play") if seat_view.asked == "play_step" else _("Play for free")
    elif action and action.verb == "resolve":
        label = _("Resolve")
    elif action and action.verb == "take_type":
        label = _("Take every {type}").format(type=words.card_type(action.target))
    cost = _("To play, it costs {cost}.").format(cost=words.cost(*face.cost))
    if face.cost != face.printed:
        cost = _("To play, it costs you {cost}, after discounts.").format(
            cost=words.cost(*face.cost)
        )
    return {
        "face": face,
        "type": words.capitalised(words.card_type(seat_view.cards[card].type)),
        "cost": cost if card in seat_view.prices else "",
        "slot_order": faces.slot_order(seat_view.cards[card]),
        "effects": faces.explained(seat_view.cards[card]),
        "notes": faces.notes(seat_view.cards[card]),
        "offer": offers.offer(seat_view, label),
        "reason": "" if action else prompts.why_not_card(seat_view, card),
    }


def _tile(seat_view: SeatView, tile: int) -> Json:
    anchoring = seat_view.asked == "anchor"
    label = _("Put the bridge here") if anchoring else _("Move here")
    seen, offer = board.tile(seat_view, tile), offers.offer(seat_view, label)
    return {
        "tile": seen,
        "name": words.tile_name(tile),
        "anchoring": anchoring,
        "feeds": words.amount(seen["resource"], seen["feeds"]) if seen["feeds"] else "",
        "offer": offer,
        "reason": "" if offer else prompts.why_not_tile(seat_view, tile),
    }


def _bridge(seat_view: SeatView, _end: int) -> Json:
    offer = offers.offer(seat_view, _("Move this end"))
    return {"offer": offer, "reason": "" if offer else prompts.why_not_bridge(seat_view)}


def _knowledge(seat_view: SeatView, resource: int) -> Json:
    offer = offers.offer(seat_view, _("Take it"))
    return {
        "knowledge": board.knowledge(seat_view, resource),
        "type": words.card_type(resource),
        "offer": offer,
        "reason": "" if offer else prompts.why_not_knowledge(seat_view, resource),
    }


def _end(seat_view: SeatView, _target: int) -> Json:
    in_reach = [board.knowledge(seat_view, action.target) for action in seat_view.all("knowledge")]
    return {
        "in_reach": in_reach,
        "overflow": prompts.overflow(seat_view),
        "forecast": _forecast(seat_view) if seat_view.threat else None,
        "offer": offers.offer(seat_view, _("End turn anyway") if in_reach else _("End turn")),
    }


def _confirm(seat_view: SeatView, _target: int) -> Json:
    return {"do": intent("do", *map(seat_view.game.action, seat_view.session.focus.picks or ()))}


def _investigator(seat_view: SeatView, _target: int) -> Json:
    to_come = not seat_view.view["result"] and seat_view.view["active"] != INVESTIGATOR
    return {"forecast": _forecast(seat_view) if to_come else None}


def _forecast(seat_view: SeatView) -> Json:
    seen = seat_view.view["investigator"]["forecast"]
    return {
        **seen,
        "lines": log_text.forecast([Event(*event) for event in seen["events"]]),
    }


def _player(seat_view: SeatView, seat: int) -> Json:
    seen = board.player(seat_view, seat)
    shows_hand = seat != seat_view.session.viewer and seen["hand"] is not None
    held = [n for n, each in enumerate(seat_view.view["knowledge"]) if each["holder"] == seat]
    return {
        "player": seen,
        "knowledge": [board.knowledge(seat_view, resource)["title"] for resource in held],
        "in_play": seen["constellations"] + [seat_view.face(card) for card in seen["in_play"]],
        "hand": [seat_view.face(card) for card in seen["hand"]] if shows_hand else [],
    }


def _discards(seat_view: SeatView, _target: int) -> Json:
    return {
        "deck": seat_view.view["deck"],
        "faces": [seat_view.face(card) for card in reversed(seat_view.view["discard"])],
    }


def _log(seat_view: SeatView, _target: int) -> Json:
    return {"turns": log_text.turns(seat_view.session)}


def _bill(seat_view: SeatView) -> Json:
    if seat_view.asked != "discard":
        title, label = _("Payment"), _("Pay")
    elif seat_view.view["active"] == INVESTIGATOR:
        title, label = _("The Investigator makes you discard"), _("Discard")
    else:
        title, label = _("Choose what to discard"), _("Discard")
    return {
        "title": title,
        "discards": seat_view.asked == "discard",
        "offer": offers.offer(seat_view, label),
    }


def _placing(seat_view: SeatView) -> Json:
    proposal, keeping = (
        previews.placing(seat_view.game),
        previews.placing(seat_view.game, keep_all=True),
    )
    slots = {action.target: action for action in seat_view.all("place")}
    proposed = {action.target for action in proposal.placed}
    placed = Counter(
        seat_view.cards[each // SLOTS].slots[each % SLOTS].resource for each in proposed
    )
    prompt = seat_view.prompt or {}
    return {
        "amount": words.amount(prompt["target"], prompt["amount"]),
        "following": words.amounts(proposal.gained - Counter({prompt["target"]: prompt["amount"]})),
        "resource": RESOURCES[prompt["target"]],
        "count": prompt["amount"],
        "drops": {f"slot-{target}": intent("drop", action) for target, action in slots.items()},
        "constellations": [
            {
                "face": seat_view.face(card),
                "slots": [
                    {
                        "id": target,
                        "do": intent("tap", slots[target]) if target in slots else "",
                        "proposed": target in proposed,
                    }
                    for target in range(card * SLOTS, (card + 1) * SLOTS)
                ],
            }
            for card in dict.fromkeys(target // SLOTS for target in sorted({*slots, *proposed}))
        ],
        "completes": listed(seat_view.face(card).name for card in proposal.completed),
        "keep": intent("tap", *keeping.run),
        "do": intent("tap", *proposal.run) if placed else "",
        "placed": words.amounts(placed),
        "kept": words.amounts(proposal.gained - placed),
    }


def _resources(seat_view: SeatView) -> Json:
    gains = [
        (action, previews.gained_by(seat_view.game, action)) for action in seat_view.all("gain")
    ]
    return {
        "options": [
            {
                "icon": RESOURCES[action.target],
                "count": count,
                "label": words.amount(action.target, count),
                "do": intent("tap", action),
            }
            for action, count in gains
        ]
    }


def _cards(seat_view: SeatView) -> Json:
    titles = {
        "first_contact": _("First Contact: a gift, free to play"),
        "draft": _("Draft: pick {n} of {all}").format(
            n=len(seat_view.me["hand"]) + 1, all=STARTING_CARDS
        ),
        "settle": _("Constellations complete"),
    }
    actions = [action for action in seat_view.actions if action.verb != "decline"]
    return {
        "title": titles.get(seat_view.asked) or _(effects.PROMPTS[seat_view.asked].title),
        "options": [
            {"face": seat_view.face(action.target), "do": _choosing(seat_view, action)}
            for action in (reversed(actions) if seat_view.asked == "take_discard" else actions)
        ],
    }


def _choosing(seat_view: SeatView, action: Action) -> str:
    """A drafted card is shown first, as the pick can't be undone."""
    return f"show card {action.target}" if seat_view.asked == "draft" else intent("tap", action)


def _recipients(seat_view: SeatView) -> Json:
    return {
        "tile": board.tile(seat_view, seat_view.view["position"]),
        "options": [
            {"name": seat_view.session.name(action.target), "do": intent("tap", action)}
            for action in seat_view.all("donate")
        ],
    }


_OPENED: dict[str, Callable[[SeatView, int], Json]] = {
    "card": _card,
    "tile": _tile,
    "knowledge": _knowledge,
    "bridge": _bridge,
    "end": _end,
    "confirm": _confirm,
    "hint": hints.panel,
    "investigator": _investigator,
    "player": _player,
    "discards": _discards,
    "log": _log,
    "table": lambda _sight, _target: {},  # no panel at all, to look past a choice
    "menu": lambda _sight, _target: {},
}
_ASKED: dict[str, tuple[str, Callable[[SeatView], Json]]] = {
    "place": ("placing", _placing),
    "first_contact": ("cards", _cards),
    "draft": ("cards", _cards),
    "settle": ("cards", _cards),
    "donate": ("recipients", _recipients),
    **{
        kind: (prompt.panel, {"resources": _resources, "cards": _cards}[prompt.panel])
        for kind, prompt in effects.PROMPTS.items()
        if prompt.panel
    },
}
