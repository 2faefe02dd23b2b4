"""What moves on the table: things that fly, the way that Cosmoctopus takes, and where it looks."""

from itertools import groupby

from app.games.cosmoctopus.table.seat_view import SeatView
from app.session.manifest import Flight
from inkytable.core.protocol import Event
from inkytable.cosmoctopus.realm.tiles import STARTING_TILE
from inkytable.cosmoctopus.terms import HALLUCINATION, INVESTIGATOR, NOTHING, RESOURCES

_MOST_ALIKE = 4
_LONGEST_TURN = 120  # in events, as far as a chain is counted
_PAYMENTS = ("spend", "spend_card", "spend_token")
_BETWEEN_SEATS = 40  # degrees


def flights(view: SeatView) -> list[Flight]:
    flying: list[Flight] = []
    for event in view.session.fresh:
        if ends := _of_a_resource(view, event):
            flying += [Flight(*ends, RESOURCES[event.what])] * min(event.amount, _MOST_ALIKE)
        elif flight := _of_a_card(view, event):
            flying.append(flight)
    return flying


def chain(view: SeatView) -> list[tuple[int, int]]:
    """The viewer's cards in play that have just fired, each with its rank in this turn."""
    session, fresh = view.session, len(view.session.fresh)
    if not fresh:
        return []
    events = session.events(max(0, session.event_count - _LONGEST_TURN))
    start = max((n for n, event in enumerate(events) if event.kind == "turn"), default=0)
    cards = {*view.me["in_play"], *(each["card"] for each in view.me["constellations"])}
    firing = (
        (event.cause, n >= len(events) - fresh)
        for n, event in enumerate(events[start:], start)
        if event.seat == session.viewer and event.cause in cards and event.kind not in _PAYMENTS
    )
    links = [link for link, _run in groupby(firing)]
    return [(card, rank) for rank, (card, is_fresh) in enumerate(links) if is_fresh]


def route(view: SeatView) -> list[int]:
    """The tiles that Cosmoctopus has just passed over."""
    if not any(event.kind == "move" for event in view.session.fresh):
        return []
    state = view.game.state
    stops = [event.what for event in view.session.events(0) if event.kind == "move"]
    start = stops[-2] if stops[1:] else STARTING_TILE
    return state.realm.route(start, stops[-1])


def facing(view: SeatView) -> int:
    """In degrees from the viewer, who sits at the bottom. The others sit along the top."""
    others = [INVESTIGATOR] * bool(view.raw["investigator"])
    others += (seat for seat in range(len(view.raw["players"])) if seat != view.raw["seat"])
    if view.raw["active"] not in others or not view.raw["round"]:
        return 0
    return 180 + _BETWEEN_SEATS * (2 * others.index(view.raw["active"]) - len(others) + 1) // 2


def _of_a_resource(view: SeatView, event: Event) -> tuple[str, str] | None:
    is_mine = event.seat == view.session.viewer
    pool, pile = f"pool-{event.what}" if is_mine else f"seat-{event.seat}", f"pile-{event.what}"
    played = "in-play" if is_mine else "market"
    return {
        "gain": ("octopus" if event.cause == NOTHING else played, pool),
        "tribute": (pool, "octopus"),
        "spend": (pool, played),
        "overflow": (pool, "discard"),
        "lose": (pool, "investigator"),
        "place": ("octopus", f"card-{event.cause}" if is_mine else pool),
        "autofill": (played, f"card-{event.cause}" if is_mine else pool),
        "empty": (f"card-{event.cause}" if is_mine else pool, "investigator"),
        "give_up": (pool, played),
        "gift": ("octopus", pile if event.seat == INVESTIGATOR else pool),
        "study": (f"card-{event.cause}", pile),
        "collect": ("investigator" if event.cause == NOTHING else f"card-{event.cause}", pile),
        **dict.fromkeys(("notice", "tail"), ("octopus", pile)),
        "income": ("investigator", pile),
        **dict.fromkeys(("seize", "deduce"), (pile, "investigator")),
    }.get(event.kind)


def _of_a_card(view: SeatView, event: Event) -> Flight | None:
    """The viewer's own cards glide between the deck, the row and the hand by themselves."""
    card, seat = f"card-{event.what}", f"seat-{event.seat}"
    is_mine = event.seat == view.session.viewer
    match event.kind:
        case "play" | "play_free" if is_mine:
            stays = view.cards[event.what].type != HALLUCINATION
            ends = None if stays else (card, "discard")
        case "play" | "play_free":
            ends = seat, "octopus"
        case "discard" | "spend_card" | "complete" | "confiscate":
            ends = card if is_mine else seat, "discard"
        case "return":
            ends = ("in-play", card) if is_mine else (seat, "investigator")
        case "sweep":
            ends = card, "discard"
        case "take" | "draw" | "find" | "recover" if not is_mine:
            ends = {"take": card, "recover": "discard"}.get(event.kind, "deck"), seat
        case _:
            ends = None
    if not ends or event.what == NOTHING:
        return ends and Flight(*ends, "deck")
    shown = view.face(event.what)
    return Flight(*ends, shown.art, f"pic pic-{shown.picture} thumb {shown.type}")
