"""The pieces on the table, each with what a tap or a drag on it means."""

from app.base.i18n import _, cached, listed
from app.games.cosmoctopus.screens import realms
from app.games.cosmoctopus.table import previews
from app.games.cosmoctopus.table.seat_view import SeatView, intent
from app.games.cosmoctopus.text import glyphs, log_text, words
from inkytable.core.protocol import Action, Json
from inkytable.cosmoctopus.cards.effects import Effect
from inkytable.cosmoctopus.realm.tiles import BONUSES
from inkytable.cosmoctopus.terms import (
    CARD_TYPES,
    EACH_RESOURCE,
    INVESTIGATOR,
    KNOWLEDGE_PRICE,
    NOTHING,
    RESOURCES,
)


def realm(seat_view: SeatView) -> Json:
    moves = seat_view.all("move")
    return {
        **realms.drawing(seat_view.game.state.realm.layout)._asdict(),
        "choosing": bool(moves or seat_view.all("anchor")),
        "bridge": [_bridge_end(seat_view, end) for end in seat_view.view["bridge"]],
        "tiles": [tile(seat_view, each) for each in seat_view.tiles],
        "here": seat_view.tiles[seat_view.view["position"]],
        "drops": {f"tile-{move.target}": intent("drop", move) for move in moves},
    }


def _bridge_end(seat_view: SeatView, end: int) -> Json:
    lift = seat_view.action("bridge", end)
    runs: list[tuple[Action, ...]] = (
        [(lift, anchor) for anchor in previews.following(seat_view.game, lift)] if lift else []
    )
    lifted = seat_view.prompt is not None and (seat_view.asked, seat_view.prompt["target"]) == (
        "anchor",
        end,
    )
    runs += [(anchor,) for anchor in seat_view.all("anchor") if lifted]
    return {
        "tile": end,
        "place": words.tile_name(end),
        "spot": seat_view.tiles[end]["spot"],
        "usable": lift is not None,
        "lifted": lifted,
        "drops": {f"tile-{run[-1].target}": intent("drop", *run) for run in runs},
    }


def tile(seat_view: SeatView, which: int) -> Json:
    seen, move = (
        seat_view.tiles[which],
        seat_view.action("move", which) or seat_view.action("anchor", which),
    )
    text, shorthand = _bonus(which, seen["amount"])
    here = which == seat_view.view["position"]
    price = _("pay {n}").format(n=seen["tribute"]) if seen["tribute"] else _("free")
    notes = []
    if here:
        notes.append(_("Cosmoctopus is here."))
    elif move and seen["tribute"] and seat_view.asked != "anchor":
        notes.append(_("It costs {n} in Tribute.").format(n=seen["tribute"]))
    elif seat_view.all("move"):
        notes.append(_("Free to Move to.") if move else _("Out of reach."))
    if seen["feeds"]:
        notes.append(_("Watched."))
    return {
        **seen,
        "label": " ".join((text, *notes)),
        "here": here,
        "toll": seen["tribute"] > 0 and seat_view.asked != "anchor",
        "colour": "special" if seen["resource"] == NOTHING else RESOURCES[seen["resource"]],
        "shorthand": shorthand,
        "text": text,
        "price": "" if here or seat_view.asked == "anchor" else price,
        "usable": move is not None,
        "do": intent("tap", move) if move else f"show tile {which}",
    }


@cached
def _bonus(which: int, amount: int) -> tuple[str, glyphs.Shorthand]:
    first, *rest = BONUSES[which]
    effects = [Effect(first.kind, amount, first.target), *rest]
    return words.sentences(effects), glyphs.shorthand(effects)


def card(seat_view: SeatView, which: int) -> Json:
    """A card in the hand or the row."""
    action = seat_view.action_on(which)
    place = "table" if action and action.verb == "play" else "hand"
    face, state = seat_view.face(which), ""
    if action:
        state = _("Can be played.") if action.verb == "play" else _("Can be taken.")
    return {
        "face": face,
        "label": f"{face.label} {state}".strip(),
        "usable": action is not None,
        "drops": {place: intent("drop", action)} if action else {},
    }


def knowledge(seat_view: SeatView, resource: int) -> Json:
    seen = seat_view.view["knowledge"][resource]
    parts = [words.amount(resource, seen["pool"])]
    if seen["scriptures"]:
        parts.append(_("{n} from scriptures").format(n=seen["scriptures"]))
    if seen["cards"]:
        parts.append(words.cards(seen["cards"]))
    title = _("Forbidden Knowledge of {resource}").format(resource=words.resource(resource))
    total = seen["pool"] + seen["scriptures"] + seen["cards"]
    if seen["holder"] != NOTHING:
        state = _("Taken: {name}.").format(
            name=log_text.seat_name(seat_view.session, seen["holder"])
        )
    else:
        state = _("You have {n} of {all}.").format(n=total, all=KNOWLEDGE_PRICE)
    return {
        **seen,
        "index": resource,
        "resource": RESOURCES[resource],
        "title": title,
        "label": f"{title}. {state}",
        "sum": " + ".join(parts) + (f" = {total}" if parts[1:] else ""),
        "total": total,
        "taken": seen["holder"] != NOTHING,
        "holder_icon": "investigator" if seen["holder"] == INVESTIGATOR else "tentacle",
        "mine": seen["holder"] == seat_view.session.viewer,
        "usable": seat_view.action("knowledge", resource) is not None,
    }


def player(seat_view: SeatView, seat: int) -> Json:
    seen = seat_view.view["players"][seat]
    return {
        **seen,
        "seat": seat,
        "name": (name := seat_view.session.name(seat)),
        "label": _("{name}: {text}").format(
            name=name,
            text=listed(
                [
                    words.tentacles(seen["tentacles"]),
                    *map(words.amount, EACH_RESOURCE, seen["pool"]),
                ]
            ),
        ),
        "active": seat == seat_view.view["active" if seat_view.view["round"] else "to_move"],
        "piles": [
            {"resource": icon, "count": count, "excess": excess, "label": words.amount(n, count)}
            for n, (icon, count, excess) in enumerate(
                zip(RESOURCES, seen["pool"], seen["excess"], strict=True)
            )
        ],
        "played": [
            (words.card_name(seat_view.cards[n].name), CARD_TYPES[seat_view.cards[n].type])
            for n in seen["in_play"]
        ],
        "shorthand": glyphs.of_powers(seen["powers"]),
        "constellations": [seat_view.face(each["card"]) for each in seen["constellations"]],
    }


def investigator(seat_view: SeatView) -> Json | None:
    seen, figure = seat_view.view["investigator"], seat_view.game.state.investigator
    if figure is None:
        return None
    behaviour = figure.cards.behaviours[seen["behaviour"]]
    revelation = seen["revelation"] is not None and figure.cards.revelations[seen["revelation"]]
    acting = seat_view.view["active"] == INVESTIGATOR
    income = (
        [0] * len(RESOURCES) if acting or seat_view.view["result"] else seen["forecast"]["income"]
    )
    piles = (
        _("{amount} of {all}").format(amount=words.amount(n, seen["piles"][n]), all=most)
        for n, most in enumerate(seen["thresholds"])
    )
    holdings = listed([words.tentacles(seen["tentacles"]), *piles])
    return {
        "label": _("{name}: {text}").format(name=_("Investigator"), text=holdings),
        "tentacles": seen["tentacles"],
        "active": acting,
        "piles": [
            {"resource": name, "count": count, "threshold": threshold, "coming": coming}
            for name, count, threshold, coming in zip(
                RESOURCES, seen["piles"], seen["thresholds"], income, strict=True
            )
        ],
        "behaviour": words.card_name(behaviour.name),
        "watching": _(
            "Watches the {kind} tiles: ending a Move there now gives it {amount}."
        ).format(
            kind=words.kind(behaviour.watches), amount=words.amount(behaviour.watches, seen["fee"])
        ),
        "on_tentacle": words.sentences(behaviour.on_tentacle),
        "on_knowledge": words.sentences(behaviour.on_knowledge),
        "revelation": revelation
        and (words.card_name(revelation.name), words.sentences(revelation.effects)),
    }
