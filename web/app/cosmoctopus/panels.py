"""The panel over the table: what the player opened, or else a choice that the game asks for.

Each function gives the context of the macro of the same name in `panels.html` or `choices.html`.
"""

from collections import Counter
from collections.abc import Callable

from app.cosmoctopus import board, drafts, faces, hints, offers, prompts, story, words
from app.cosmoctopus.sight import Sight, intent
from app.i18n import _, listed
from inkytable.core.protocol import Action, Event, Json
from inkytable.cosmoctopus.proposals import BILLS
from inkytable.cosmoctopus.terms import INVESTIGATOR, RESOURCES, SLOTS, STARTING_CARDS


def current(sight: Sight) -> Json | None:
    panel, target, _picks = sight.sitting.focus
    if panel in _OPENED:
        return {"kind": panel, "opened": True, **_OPENED[panel](sight, target)}
    if sight.asked in BILLS:
        return {"kind": "bill", "opened": False, **_bill(sight)}
    if sight.asked in _ASKED:
        kind, build = _ASKED[sight.asked]
        return {"kind": kind, "opened": False, **build(sight)}
    return None


def _card(sight: Sight, card: int) -> Json:
    action, face = sight.action_on(card), sight.face(card)
    label = _("Keep") if sight.asked == "draft" else _("Take into your hand")
    if action and action.verb == "play":
        label = _("Play") if sight.asked == "play_step" else _("Play for free")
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
        "type": words.capitalised(words.card_type(sight.cards[card].type)),
        "cost": cost if card in sight.prices else "",
        "slot_order": faces.slot_order(sight.cards[card]),
        "effects": faces.explained(sight.cards[card]),
        "notes": faces.notes(sight.cards[card]),
        "offer": offers.offer(sight, label),
        "reason": "" if action else prompts.why_not_card(sight, card),
    }


def _tile(sight: Sight, tile: int) -> Json:
    anchoring = sight.asked == "anchor"
    label = _("Put the bridge here") if anchoring else _("Move here")
    seen, offer = board.tile(sight, tile), offers.offer(sight, label)
    return {
        "tile": seen,
        "name": words.tile_name(tile),
        "anchoring": anchoring,
        "feeds": words.amount(seen["resource"], seen["feeds"]) if seen["feeds"] else "",
        "offer": offer,
        "reason": "" if offer else prompts.why_not_tile(sight, tile),
    }


def _bridge(sight: Sight, _end: int) -> Json:
    offer = offers.offer(sight, _("Move this end"))
    return {"offer": offer, "reason": "" if offer else prompts.why_not_bridge(sight)}


def _knowledge(sight: Sight, resource: int) -> Json:
    offer = offers.offer(sight, _("Take it"))
    return {
        "knowledge": board.knowledge(sight, resource),
        "type": words.card_type(resource),
        "offer": offer,
        "reason": "" if offer else prompts.why_not_knowledge(sight, resource),
    }


def _end(sight: Sight, _target: int) -> Json:
    in_reach = [board.knowledge(sight, action.target) for action in sight.all("knowledge")]
    return {
        "in_reach": in_reach,
        "overflow": prompts.overflow(sight),
        "forecast": _forecast(sight) if sight.threat else None,
        "offer": offers.offer(sight, _("End turn anyway") if in_reach else _("End turn")),
    }


def _confirm(sight: Sight, _target: int) -> Json:
    return {"do": intent("do", *map(sight.game.action, sight.sitting.focus.picks or ()))}


def _investigator(sight: Sight, _target: int) -> Json:
    to_come = not sight.view["result"] and sight.view["active"] != INVESTIGATOR
    return {"forecast": _forecast(sight) if to_come else None}


def _forecast(sight: Sight) -> Json:
    seen = sight.view["investigator"]["forecast"]
    return {
        **seen,
        "lines": story.forecast([Event(*event) for event in seen["events"]]),
    }


def _player(sight: Sight, seat: int) -> Json:
    seen = board.player(sight, seat)
    shows_hand = seat != sight.sitting.viewer and seen["hand"] is not None
    held = [n for n, each in enumerate(sight.view["knowledge"]) if each["holder"] == seat]
    return {
        "player": seen,
        "knowledge": [board.knowledge(sight, resource)["title"] for resource in held],
        "in_play": seen["constellations"] + [sight.face(card) for card in seen["in_play"]],
        "hand": [sight.face(card) for card in seen["hand"]] if shows_hand else [],
    }


def _discards(sight: Sight, _target: int) -> Json:
    return {
        "deck": sight.view["deck"],
        "faces": [sight.face(card) for card in reversed(sight.view["discard"])],
    }


def _log(sight: Sight, _target: int) -> Json:
    return {"turns": story.turns(sight.sitting)}


def _bill(sight: Sight) -> Json:
    if sight.asked != "discard":
        title, label = _("Payment"), _("Pay")
    elif sight.view["active"] == INVESTIGATOR:
        title, label = _("The Investigator makes you discard"), _("Discard")
    else:
        title, label = _("Choose what to discard"), _("Discard")
    return {
        "title": title,
        "discards": sight.asked == "discard",
        "offer": offers.offer(sight, label),
    }


def _placing(sight: Sight) -> Json:
    proposal, keeping = drafts.placing(sight.game), drafts.placing(sight.game, keep_all=True)
    slots = {action.target: action for action in sight.all("place")}
    proposed = {action.target for action in proposal.placed}
    placed = Counter(sight.cards[each // SLOTS].slots[each % SLOTS].resource for each in proposed)
    prompt = sight.prompt or {}
    return {
        "amount": words.amount(prompt["target"], prompt["amount"]),
        "following": words.amounts(proposal.gained - Counter({prompt["target"]: prompt["amount"]})),
        "resource": RESOURCES[prompt["target"]],
        "count": prompt["amount"],
        "drops": {f"slot-{target}": intent("drop", action) for target, action in slots.items()},
        "constellations": [
            {
                "face": sight.face(card),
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
        "completes": listed(sight.face(card).name for card in proposal.completed),
        "keep": intent("tap", *keeping.run),
        "do": intent("tap", *proposal.run) if placed else "",
        "placed": words.amounts(placed),
        "kept": words.amounts(proposal.gained - placed),
    }


def _resources(sight: Sight) -> Json:
    gains = [(action, drafts.gained_by(sight.game, action)) for action in sight.all("gain")]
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


def _cards(sight: Sight) -> Json:
    titles = {
        "first_contact": _("First Contact: a gift, free to play"),
        "draft": _("Draft: pick {n} of {all}").format(
            n=len(sight.me["hand"]) + 1, all=STARTING_CARDS
        ),
        "settle": _("Constellations complete"),
        "take_discard": _("Discard pile"),
    }
    actions = [action for action in sight.actions if action.verb != "decline"]
    return {
        "title": titles[sight.asked],
        "options": [
            {"face": sight.face(action.target), "do": _choosing(sight, action)}
            for action in (reversed(actions) if sight.asked == "take_discard" else actions)
        ],
    }


def _choosing(sight: Sight, action: Action) -> str:
    """A drafted card is shown first, as the pick can't be undone."""
    return f"show card {action.target}" if sight.asked == "draft" else intent("tap", action)


def _recipients(sight: Sight) -> Json:
    return {
        "tile": board.tile(sight, sight.view["position"]),
        "options": [
            {"name": sight.sitting.name(action.target), "do": intent("tap", action)}
            for action in sight.all("donate")
        ],
    }


_OPENED: dict[str, Callable[[Sight, int], Json]] = {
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
_ASKED: dict[str, tuple[str, Callable[[Sight], Json]]] = {
    "place": ("placing", _placing),
    "gain_any": ("resources", _resources),
    "first_contact": ("cards", _cards),
    "draft": ("cards", _cards),
    "settle": ("cards", _cards),
    "take_discard": ("cards", _cards),
    "donate": ("recipients", _recipients),
}
