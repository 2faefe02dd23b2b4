"""The panel over the table: what the player opened, or else a choice that the game asks for.

Each function gives the `panel` of the macro of the same name in `panels.html` or `choices.html`.
"""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from app.base.i18n import _, listed, ngettext
from app.games.cosmoctopus.table import board, hints, offers, previews
from app.games.cosmoctopus.table.seat_view import SeatView, intent
from app.games.cosmoctopus.text import effects, faces, log_text, prompts, words
from app.games.cosmoctopus.text.faces import Face
from app.session.log import Line
from inkytable.core.protocol import Action, Event
from inkytable.cosmoctopus.proposals import BILLS
from inkytable.cosmoctopus.terms import INVESTIGATOR, RESOURCES, SLOTS, STARTING_CARDS


class Forecast(NamedTuple):
    lines: list[Line]
    wins: bool


class AboutCard(NamedTuple):
    face: Face
    type: str
    cost: str
    slot_order: str
    effects: list[str]
    notes: list[str]
    strategy: str
    flavour: str


class AboutTile(NamedTuple):
    tile: board.Tile
    name: str
    anchoring: bool
    feeds: str


class AboutEnd(NamedTuple):
    in_reach: list[board.Knowledge]
    overflow: str
    forecast: Forecast | None


class AboutBill(NamedTuple):
    title: str
    heading: str  # of the payment


class OfferPanel(NamedTuple):
    about: AboutCard | AboutTile | AboutEnd | AboutBill | board.Knowledge | None
    offer: offers.Offer | None
    reason: str = ""  # why there is no offer


class ConfirmPanel(NamedTuple):
    do: str


class InvestigatorPanel(NamedTuple):
    investigator: board.Investigator | None
    forecast: Forecast | None
    notes: list[str]  # on its behaviour card
    behaviour_flavour: str
    revelation_flavour: str  # empty while it is face down


class PlayerPanel(NamedTuple):
    player: board.Player
    knowledge: list[str]
    hand_size: int
    hand: list[Face]  # only a team mate's


class DiscardsPanel(NamedTuple):
    deck: int
    faces: list[Face]


class PlacingPanel(NamedTuple):
    resource: str
    amount: int
    gained: str
    following: str  # gains that come straight after this one
    constellations: list[Face]
    taps: dict[int, str]  # the intent of each open slot, by its action's target
    drops: board.Drops
    proposed: set[int]  # slots, likewise
    completes: str
    placed: str
    kept: str
    do: str  # makes the proposal, unless that is to keep it all
    is_final: bool
    keep: str


class Option(NamedTuple):
    do: str
    label: str = ""
    face: Face | None = None
    resource: str = ""
    amount: int = 0
    held: int = 0


class ChoicePanel(NamedTuple):
    text: str
    options: list[Option]


Asked = OfferPanel | PlacingPanel | ChoicePanel
Opened = OfferPanel | ConfirmPanel | hints.Hint | InvestigatorPanel | PlayerPanel | DiscardsPanel


class Panel(NamedTuple):
    kind: str
    opened: bool  # by the player, rather than by the game
    content: Asked | Opened | None = None


def current(view: SeatView) -> Panel | None:
    panel, target = view.session.focus[:2]
    if panel in ("log", "menu", "table"):  # "table" is no panel at all, to look past a choice
        return Panel(panel, True)
    if panel in _OPENED:
        return Panel(panel, True, _OPENED[panel](view, target))
    if view.asked in _ASKED:
        kind, build = _ASKED[view.asked]
        return Panel(kind, False, build(view))
    return None


def _card(view: SeatView, card: int) -> OfferPanel:
    from app.games.cosmoctopus.text import flavour, strategy_text  # a game starts without them

    action, face = view.action_on(card), view.face(card)
    label = _("Keep") if view.asked == "draft" else _("Take into your hand")
    if action and action.verb == "play":
        label = _("Play this card") if view.asked == "play_step" else _("Play for free")
    elif action and action.verb == "resolve":
        label = _("Resolve")
    elif action and action.verb == "take_type":
        label = _("Take every {type}").format(type=words.card_type(action.target))
    cost = _("To play, it costs {cost}.")
    if face.cost != face.printed:
        cost = _("To play, it costs you {cost}, after discounts.")
    about = AboutCard(
        face=face,
        type=words.capitalised(words.card_type(view.cards[card].type)),
        cost=cost.format(cost=words.cost(*face.cost)) if card in view.prices else "",
        slot_order=faces.slot_order(view.cards[card]),
        effects=faces.explained(view.cards[card]),
        notes=faces.notes(view.cards[card]),
        strategy=strategy_text.name_for(view.cards[card]),
        flavour=flavour.line(view.cards[card].name),
    )
    reason = "" if action else prompts.why_not_card(view, card)
    return OfferPanel(about, offers.offer(view, label), reason)


def _tile(view: SeatView, tile: int) -> OfferPanel:
    seen, anchoring = view.tiles[tile], view.asked == "anchor"
    feeds = words.amount(seen["resource"], seen["feeds"]) if seen["feeds"] else ""
    about = AboutTile(board.tile(view, tile), words.tile_name(tile), anchoring, feeds)
    offer = offers.offer(view, _("Put the bridge here") if anchoring else _("Move here"))
    return OfferPanel(about, offer, "" if offer else prompts.why_not_tile(view, tile))


def _bridge(view: SeatView, _end: int) -> OfferPanel:
    offer = offers.offer(view, _("Move this end"))
    return OfferPanel(None, offer, "" if offer else prompts.why_not_bridge(view))


def _knowledge(view: SeatView, resource: int) -> OfferPanel:
    about, offer = board.knowledge(view, resource), offers.offer(view, _("Take it"))
    return OfferPanel(about, offer, "" if offer else prompts.why_not_knowledge(view, resource))


def _end(view: SeatView, _target: int) -> OfferPanel:
    in_reach = [board.knowledge(view, action.target) for action in view.all("knowledge")]
    about = AboutEnd(in_reach, prompts.overflow(view), _forecast(view) if view.threat else None)
    label = _("End turn anyway") if in_reach else _("End turn")
    return OfferPanel(about, offers.offer(view, label))


def _confirm(view: SeatView, _target: int) -> ConfirmPanel:
    return ConfirmPanel(intent("do", *map(view.game.action, view.session.focus.picks or ())))


def _investigator(view: SeatView, _target: int) -> InvestigatorPanel:
    from app.games.cosmoctopus.text import flavour  # a game starts without it

    seen, figure = view.raw["investigator"], view.game.state.investigator
    if figure is None:
        return InvestigatorPanel(None, None, [], "", "")
    behaviour = figure.cards.behaviours[seen["behaviour"]]
    revelation = seen["revelation"] is not None and figure.cards.revelations[seen["revelation"]]
    return InvestigatorPanel(
        investigator=board.investigator(view),
        forecast=_forecast(view) if view.has_forecast else None,
        notes=words.notes((*behaviour.on_knowledge, *behaviour.on_tentacle)),
        behaviour_flavour=flavour.line(behaviour.name),
        revelation_flavour=flavour.line(revelation.name) if revelation else "",
    )


def _forecast(view: SeatView) -> Forecast:
    seen = view.raw["investigator"]["forecast"]
    events = [Event(*event) for event in seen["events"]]
    return Forecast(log_text.forecast(view.game.state, events), seen["wins"])


def _player(view: SeatView, seat: int) -> PlayerPanel:
    seen = view.raw["players"][seat]
    held = [n for n, each in enumerate(view.raw["knowledge"]) if each["holder"] == seat]
    titles = [board.knowledge(view, resource).title for resource in held]
    hand = [view.face(card) for card in seen["hand"] or () if seat != view.session.viewer]
    return PlayerPanel(board.player(view, seat), titles, seen["hand_size"], hand)


def _discards(view: SeatView, _target: int) -> DiscardsPanel:
    return DiscardsPanel(view.raw["deck"], [view.face(card) for card in view.raw["discard"][::-1]])


def _bill(view: SeatView) -> OfferPanel:
    if view.asked != "discard":
        title, label = _("Payment"), _("Pay")
    elif previews.is_card_discard(asked := view.raw["prompt"]):
        text = ngettext("{card}: discard a card", "{card}: discard {n} cards", asked["amount"])
        title, label = text.format(card=view.face(asked["cause"]).name), _("Discard")
    elif view.raw["active"] == INVESTIGATOR:
        title, label = _("The Investigator makes you discard"), _("Discard")
    else:
        title, label = _("Choose what to discard"), _("Discard")
    return OfferPanel(AboutBill(title, label), offers.offer(view, label))


def _placing(view: SeatView) -> PlacingPanel:
    proposal, keeping = previews.placing(view.game), previews.placing(view.game, keep_all=True)
    slots = {action.target: action for action in view.all("place")}
    proposed = {action.target for action in proposal.placed}
    placed = Counter(view.cards[each // SLOTS].slots[each % SLOTS].resource for each in proposed)
    resource, amount = view.raw["prompt"]["target"], view.raw["prompt"]["amount"]
    cards = sorted({target // SLOTS for target in (*slots, *proposed)})
    return PlacingPanel(
        resource=RESOURCES[resource],
        amount=amount,
        gained=words.amount(resource, amount),
        following=words.amounts(proposal.gained - Counter({resource: amount})),
        constellations=[view.face(card) for card in cards],
        taps={target: intent("tap", action) for target, action in slots.items()},
        drops={f"slot-{target}": intent("drop", action) for target, action in slots.items()},
        proposed=proposed,
        completes=listed(view.face(card).name for card in proposal.completed),
        placed=words.amounts(placed),
        kept=words.amounts(proposal.gained - placed),
        do=intent("do", *proposal.run) if placed else "",
        is_final=not proposal.can_undo,
        keep=intent("tap", *keeping.run),
    )


def _resources(view: SeatView) -> ChoicePanel:
    options = []
    for action in view.all("gain"):
        amount = previews.gained_by(view.game, action)
        label, resource = words.amount(action.target, amount), RESOURCES[action.target]
        held = view.me["pool"][action.target]
        options.append(Option(intent("tap", action), label, None, resource, amount, held))
    return ChoicePanel(_("Gain which?"), options)


def _cards(view: SeatView) -> ChoicePanel:
    pick = len(view.me["hand"]) + 1
    titles = {
        "first_contact": _("First Contact: a gift, free to play"),
        "draft": _("Draft: pick {n} of {all}").format(n=pick, all=STARTING_CARDS),
        "settle": _("Constellations complete"),
    }
    options = [
        Option(_choosing(view, action), face=view.face(action.target))
        for action in (reversed(view.actions) if view.asked == "take_discard" else view.actions)
        if action.verb != "decline"
    ]
    return ChoicePanel(titles.get(view.asked) or _(effects.PROMPTS[view.asked].title), options)


def _choosing(view: SeatView, action: Action) -> str:
    """A drafted card is shown first, as the pick can't be undone."""
    return f"show card {action.target}" if view.asked == "draft" else intent("tap", action)


def _recipients(view: SeatView) -> ChoicePanel:
    gifts = view.all("donate")
    options = [Option(intent("tap", each), view.session.name(each.target)) for each in gifts]
    return ChoicePanel(board.tile(view, view.raw["position"]).text, options)


_OPENED: dict[str, Callable[[SeatView, int], Opened]] = {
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
}
_ASKED: dict[str, tuple[str, Callable[[SeatView], Asked]]] = {
    **dict.fromkeys(BILLS, ("bill", _bill)),
    **dict.fromkeys(("first_contact", "draft", "settle"), ("cards", _cards)),
    "place": ("placing", _placing),
    "donate": ("recipients", _recipients),
    **{
        kind: (prompt.panel, {"resources": _resources, "cards": _cards}[prompt.panel])
        for kind, prompt in effects.PROMPTS.items()
        if prompt.panel
    },
}
