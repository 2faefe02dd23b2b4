"""The pieces on the table, each with what a tap or a drag on it means."""

from app.cosmoctopus import drafts, glyphs, realms, words
from app.cosmoctopus.sight import Sight, intent
from app.i18n import _
from inkytable.core.protocol import Action, Event, Json
from inkytable.cosmoctopus.effects import Effect
from inkytable.cosmoctopus.realm import BONUSES
from inkytable.cosmoctopus.terms import CARD_TYPES, INVESTIGATOR, NOTHING, RESOURCES


def realm(sight: Sight) -> Json:
    moves = sight.all("move")
    return {
        **realms.drawing(sight.game.state.realm.layout),
        "choosing": bool(moves or sight.all("anchor")),
        "bridge": [_bridge_end(sight, end) for end in sight.view["bridge"]],
        "tiles": [tile(sight, each) for each in sight.tiles],
        "here": sight.tiles[sight.view["position"]],
        "drops": {f"tile-{move.target}": intent("drop", move) for move in moves},
    }


def _bridge_end(sight: Sight, end: int) -> Json:
    lift = sight.action("bridge", end)
    runs: list[tuple[Action, ...]] = (
        [(lift, anchor) for anchor in drafts.following(sight.game, lift)] if lift else []
    )
    lifted = sight.prompt is not None and (sight.asked, sight.prompt["target"]) == ("anchor", end)
    runs += [(anchor,) for anchor in sight.all("anchor") if lifted]
    return {
        "tile": end,
        "spot": sight.tiles[end]["spot"],
        "usable": lift is not None,
        "lifted": lifted,
        "drops": {f"tile-{run[-1].target}": intent("drop", *run) for run in runs},
    }


def tile(sight: Sight, which: int) -> Json:
    seen, move = sight.tiles[which], sight.action("move", which) or sight.action("anchor", which)
    first, *rest = BONUSES[which]
    bonus = [Effect(first.kind, seen["amount"], first.target), *rest]
    here = which == sight.view["position"]
    price = _("pay {n}").format(n=seen["tribute"]) if seen["tribute"] else _("free")
    return {
        **seen,
        "here": here,
        "toll": seen["tribute"] > 0 and sight.asked != "anchor",
        "colour": "special" if seen["resource"] == NOTHING else RESOURCES[seen["resource"]],
        "shorthand": glyphs.shorthand(bonus),
        "text": words.sentences(bonus),
        "price": "" if here or sight.asked == "anchor" else price,
        "usable": move is not None,
        "do": intent("tap", move) if move else f"show tile {which}",
    }


def card(sight: Sight, which: int) -> Json:
    """A card in the hand or the row."""
    action = sight.action_on(which)
    place = "table" if action and action.verb == "play" else "hand"
    return {
        "face": sight.face(which),
        "usable": action is not None,
        "drops": {place: intent("drop", action)} if action else {},
    }


def knowledge(sight: Sight, resource: int) -> Json:
    seen = sight.view["knowledge"][resource]
    parts = [words.amount(resource, seen["pool"])]
    if seen["scriptures"]:
        parts.append(_("{n} from scriptures").format(n=seen["scriptures"]))
    if seen["cards"]:
        parts.append(words.cards(seen["cards"]))
    return {
        **seen,
        "index": resource,
        "resource": RESOURCES[resource],
        "title": _("Forbidden Knowledge of {resource}").format(resource=words.resource(resource)),
        "sum": " + ".join(parts),
        "total": seen["pool"] + seen["scriptures"] + seen["cards"],
        "taken": seen["holder"] != NOTHING,
        "holder_icon": "investigator" if seen["holder"] == INVESTIGATOR else "tentacle",
        "mine": seen["holder"] == sight.sitting.viewer,
        "usable": sight.action("knowledge", resource) is not None,
    }


def player(sight: Sight, seat: int) -> Json:
    seen = sight.view["players"][seat]
    return {
        **seen,
        "seat": seat,
        "name": sight.sitting.name(seat),
        "active": seat == sight.view["active" if sight.view["round"] else "to_move"],
        "piles": [
            {"resource": name, "count": count, "excess": excess, "label": words.amount(n, count)}
            for n, (name, count, excess) in enumerate(
                zip(RESOURCES, seen["pool"], seen["excess"], strict=True)
            )
        ],
        "played": [
            (_(sight.cards[n].name), CARD_TYPES[sight.cards[n].type]) for n in seen["in_play"]
        ],
        "shorthand": glyphs.of_powers(seen["powers"]),
        "constellations": [sight.face(each["card"]) for each in seen["constellations"]],
    }


def investigator(sight: Sight) -> Json | None:
    seen, figure = sight.view["investigator"], sight.game.state.investigator
    if figure is None:
        return None
    behaviour = figure.dossier.behaviours[seen["behaviour"]]
    revelation = seen["revelation"] is not None and figure.dossier.revelations[seen["revelation"]]
    acting = sight.view["active"] == INVESTIGATOR
    income = [0] * len(RESOURCES) if acting or sight.view["result"] else seen["forecast"]["income"]
    return {
        "tentacles": seen["tentacles"],
        "active": acting,
        "piles": [
            {"resource": name, "count": count, "threshold": threshold, "coming": coming}
            for name, count, threshold, coming in zip(
                RESOURCES, seen["piles"], seen["thresholds"], income, strict=True
            )
        ],
        "behaviour": _(behaviour.name),
        "watching": _(
            "Watches the {kind} tiles: ending a Move there now gives it {amount}."
        ).format(
            kind=words.kind(behaviour.watches), amount=words.amount(behaviour.watches, seen["fee"])
        ),
        "on_tentacle": words.sentences(behaviour.on_tentacle),
        "on_knowledge": words.sentences(behaviour.on_knowledge),
        "revelation": revelation and (_(revelation.name), words.sentences(revelation.effects)),
    }


def flights(sight: Sight, events: list[Event]) -> list[tuple[str, str, str]]:
    """The resources that just changed hands, each as (from, to, icon) by `data-spot` names."""
    flying = []
    for event in events:
        if event.kind == "gain":
            mine = event.seat == sight.sitting.viewer
            target = f"pool-{event.what}" if mine else f"seat-{event.seat}"
            source = "octopus" if event.cause == NOTHING else "in-play"
            flying += [(source, target, RESOURCES[event.what])] * min(event.amount, 4)
        elif event.kind in ("study", "notice"):
            source = f"card-{event.cause}" if event.kind == "study" else "octopus"
            flying.append((source, f"pile-{event.what}", RESOURCES[event.what]))
    return flying
