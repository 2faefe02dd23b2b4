"""The pieces on the table, each with what a tap or a drag on it means."""

from typing import NamedTuple

from app.base.i18n import _, cached, listed
from app.games.cosmoctopus.screens import realms
from app.games.cosmoctopus.solo import detectives
from app.games.cosmoctopus.table import previews
from app.games.cosmoctopus.table.seat_view import SeatView, intent
from app.games.cosmoctopus.text import briefs, log_text, words
from app.games.cosmoctopus.text.faces import Face, face
from app.session import seating
from inkytable.core.protocol import Action, Json
from inkytable.cosmoctopus.cards.effects import Effect
from inkytable.cosmoctopus.realm.tiles import BONUSES
from inkytable.cosmoctopus.terms import (
    EACH_RESOURCE,
    INVESTIGATOR,
    KNOWLEDGE_PRICE,
    NOTHING,
    RESOURCES,
)

Drops = dict[str, str]  # the intent of dropping a piece, by where it lands


class Tile(NamedTuple):
    id: int
    spot: list[float]
    colour: str
    sign: briefs.Brief
    text: str
    label: str
    toll: int  # the Tribute for choosing it
    boost: int
    feeds: int  # what landing on it gives the Investigator
    here: bool
    usable: bool
    do: str


class BridgeEnd(NamedTuple):
    tile: int
    place: str
    spot: list[float]
    usable: bool
    lifted: bool
    drops: Drops


class Realm(NamedTuple):
    drawing: realms.Drawing
    tiles: list[Tile]
    bridge: list[BridgeEnd]
    here: Tile
    choosing: bool
    ways: list[tuple[float, ...]]  # from Cosmoctopus to each tile that is one step away
    drops: Drops  # of Cosmoctopus


class Card(NamedTuple):
    face: Face
    label: str
    drops: Drops  # empty if it can't be used


class Holding(NamedTuple):
    resource: str
    amount: int
    excess: int
    label: str


class Knowledge(NamedTuple):
    id: int
    resource: str
    card_type: str  # that can be discarded towards it
    title: str
    label: str
    sum: str  # how `total` adds up
    total: int
    held: Holding
    holder_icon: str  # empty until it is taken
    mine: bool
    usable: bool


class Player(NamedTuple):
    seat: int
    name: str
    portrait: str
    level: str  # a bot's
    label: str
    active: bool
    tentacles: int
    token: int
    piles: list[Holding]
    played: list[Face]
    constellations: list[Face]
    powers: list[briefs.Brief]  # what each of `played` keeps doing


class Pile(NamedTuple):
    resource: str
    amount: int
    threshold: int
    coming: int


class Investigator(NamedTuple):
    name: str  # empty for the rulebook's own
    portrait: str
    label: str
    active: bool
    tentacles: int
    piles: list[Pile]
    behaviour: str
    watching: str
    on_tentacle: str
    on_knowledge: str
    revelation: str  # empty while it is face down
    revelation_text: str


def realm(view: SeatView) -> Realm:
    moves, tiles = view.all("move"), {each: tile(view, each) for each in view.tiles}
    here = tiles[view.raw["position"]]
    steps = view.game.state.realm.distances[here.id]
    return Realm(
        drawing=realms.drawing(view.game.state.realm.layout),
        tiles=list(tiles.values()),
        bridge=[_bridge_end(view, end) for end in view.raw["bridge"]],
        here=here,
        ways=[(*here.spot, *tiles[m.target].spot) for m in moves if steps[m.target] == 1],
        choosing=bool(moves or view.all("anchor")),
        drops={f"tile-{move.target}": intent("drop", move) for move in moves},
    )


def _bridge_end(view: SeatView, end: int) -> BridgeEnd:
    lift = view.action("bridge", end)
    runs: list[tuple[Action, ...]] = (
        [(lift, anchor) for anchor in previews.following(view.game, lift)] if lift else []
    )
    lifted = view.asked == "anchor" and view.raw["prompt"]["target"] == end
    runs += [(anchor,) for anchor in view.all("anchor") if lifted]
    drops = {f"tile-{run[-1].target}": intent("drop", *run) for run in runs}
    return BridgeEnd(end, words.tile_name(end), view.tiles[end]["spot"], bool(lift), lifted, drops)


def tile(view: SeatView, which: int) -> Tile:
    seen, move = view.tiles[which], view.action_to(which)
    text, sign = _bonus(which, seen["amount"])
    here, anchoring = which == view.raw["position"], view.asked == "anchor"
    toll = 0 if anchoring or here else seen["tribute"]
    notes = []
    if here:
        notes.append(_("Cosmoctopus is here."))
    elif move and toll:
        notes.append(_("It costs {n} in Tribute.").format(n=toll))
    elif view.all("move"):
        notes.append(_("Free to Move to.") if move else _("Out of reach."))
    if seen["feeds"]:
        notes.append(_("Watched."))
    return Tile(
        id=which,
        spot=seen["spot"],
        colour="special" if seen["resource"] == NOTHING else RESOURCES[seen["resource"]],
        sign=sign,
        text=text,
        label=" ".join((text, *notes)),
        toll=toll,
        boost=seen["boost"],
        feeds=seen["feeds"],
        here=here,
        usable=move is not None,
        do=intent("tap", move) if move else f"show tile {which}",
    )


@cached
def _bonus(which: int, amount: int) -> tuple[str, briefs.Brief]:
    first, *rest = BONUSES[which]
    effects = [Effect(first.kind, amount, first.target), *rest]
    return words.sentences(effects), briefs.of_tile(effects)


def card(view: SeatView, which: int) -> Card:
    """A card in the hand or the row."""
    action, shown = view.action_on(which), view.face(which)
    if action is None:
        return Card(shown, shown.label.strip(), {})
    plays = action.verb == "play"
    place, state = ("table", _("Can be played.")) if plays else ("hand", _("Can be taken."))
    return Card(shown, f"{shown.label} {state}", {place: intent("drop", action)})


def knowledge(view: SeatView, resource: int) -> Knowledge:
    seen = view.raw["knowledge"][resource]
    parts = [words.amount(resource, seen["pool"])]
    if seen["scriptures"]:
        parts.append(_("{n} from scriptures").format(n=seen["scriptures"]))
    if seen["cards"]:
        parts.append(words.cards(seen["cards"]))
    title = _("Forbidden Knowledge of {resource}").format(resource=words.resource(resource))
    total = seen["pool"] + seen["scriptures"] + seen["cards"]
    if (holder := seen["holder"]) == NOTHING:
        icon, state = "", _("You have {n} of {all}.").format(n=total, all=KNOWLEDGE_PRICE)
    else:
        icon = "investigator" if holder == INVESTIGATOR else "tentacle"
        state = _("Taken: {name}.").format(name=log_text.seat_name(view.session, holder))
    return Knowledge(
        id=resource,
        resource=RESOURCES[resource],
        card_type=words.card_type(resource),
        title=title,
        label=f"{title}. {state}",
        sum=" + ".join(parts) + (f" = {total}" if parts[1:] else ""),
        total=total,
        held=_holding(view.me, resource),
        holder_icon=icon,
        mine=holder == view.session.viewer,
        usable=view.action("knowledge", resource) is not None,
    )


def player(view: SeatView, seat: int) -> Player:
    seen, name = view.raw["players"][seat], view.session.name(seat)
    piles, seats = [_holding(seen, each) for each in EACH_RESOURCE], view.game.seats
    level = seating.level_name(seats[seat])
    title = f"{name} ({level})" if level else name
    return Player(
        seat=seat,
        name=name,
        portrait=seating.portrait(seats, seat),
        level=level,
        label=_summary(title, seen["tentacles"], [each.label for each in piles]),
        active=seat == view.raw["active" if view.raw["round"] else "to_move"],
        tentacles=seen["tentacles"],
        token=seen["token"],
        piles=piles,
        played=[face(view.cards, each) for each in seen["in_play"]],
        constellations=[view.face(each["card"]) for each in seen["constellations"]],
        powers=[briefs.of_lasting(view.cards[each]) for each in seen["in_play"]],
    )


def _holding(seen: Json, resource: int) -> Holding:
    amount, excess = seen["pool"][resource], seen["excess"][resource]
    return Holding(RESOURCES[resource], amount, excess, words.amount(resource, amount))


def investigator(view: SeatView) -> Investigator | None:
    seen, figure = view.raw["investigator"], view.game.state.investigator
    if figure is None:
        return None
    behaviour = figure.cards.behaviours[seen["behaviour"]]
    revelation = seen["revelation"] is not None and figure.cards.revelations[seen["revelation"]]
    income = seen["forecast"]["income"] if view.has_forecast else [0] * len(RESOURCES)
    amounts = [
        _("{amount} of {all}").format(amount=words.amount(n, seen["piles"][n]), all=most)
        for n, most in enumerate(seen["thresholds"])
    ]
    who = detectives.of(view.game.setup)
    watching = _("Watches the {kind} tiles: ending a Move there now gives it {amount}.")
    fee = words.amount(behaviour.watches, seen["fee"])
    return Investigator(
        name=who.name if "detective" in view.game.setup.options else "",
        portrait=who.portrait,
        label=_summary(who.name, seen["tentacles"], amounts),
        active=view.raw["active"] == INVESTIGATOR,
        tentacles=seen["tentacles"],
        piles=list(map(Pile, RESOURCES, seen["piles"], seen["thresholds"], income)),
        behaviour=words.card_name(behaviour.name),
        watching=watching.format(kind=words.kind(behaviour.watches), amount=fee),
        on_tentacle=words.sentences(behaviour.on_tentacle),
        on_knowledge=words.sentences(behaviour.on_knowledge),
        revelation=words.card_name(revelation.name) if revelation else "",
        revelation_text=words.sentences(revelation.effects) if revelation else "",
    )


def _summary(name: str, tentacles: int, amounts: list[str]) -> str:
    text = listed([words.tentacles(tentacles), *amounts])
    return _("{name}: {text}").format(name=name, text=text)
