"""Events in words: the lines of the log, and the captions of other seats' turns."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import groupby, takewhile

from app.base.i18n import N_, _, listed, ngettext
from app.games.cosmoctopus.text import words
from app.session.log import Line, Turn
from app.session.session import Session
from inkytable.core.protocol import Event
from inkytable.cosmoctopus.investigator.investigator_cards import InvestigatorCards
from inkytable.cosmoctopus.state import State
from inkytable.cosmoctopus.terms import INVESTIGATOR, KNOWLEDGE_TENTACLES, NOTHING, RESOURCES

# A run of events of one of these kinds shares a line: (icon, or None for the resource's; text).
_OF_RESOURCES = {
    "gain": (None, N_("Gained {amounts}.")),
    "tribute": (None, N_("Paid {amounts} as Tribute.")),
    "overflow": ("discard", N_("Lost {amounts} over the limit.")),
    "lose": (None, N_("Lost {amounts}.")),
    "place": ("constellation", N_("Placed {amounts} on {card}.")),
    "autofill": ("constellation", N_("Filled {amounts} on {card}, for free.")),
    "empty": ("constellation", N_("Lost {amounts} from {card}.")),
    "give_up": (None, N_("Traded away {amounts}.")),
    "gift": (None, N_("Was given {amounts}.")),
    "tail": ("watched", N_("The Investigator saw that, and gained {amounts}.")),
    "notice": ("watched", N_("The Investigator was watching, and gained {amounts}.")),
    "study": ("investigator", N_("Gained {amounts} from the row.")),
    "income": (None, N_("Gained {amounts} by its revelation.")),
    "collect": (None, N_("Gained {amounts} by its behaviour card.")),
}
_OF_CARDS = {
    "play": ("play", N_("Played {cards}.")),
    "play_free": ("play", N_("Played {cards} for free.")),
    "take": ("take", N_("Took {cards}.")),
    "draft": ("hand", N_("Drafted {cards}.")),
    "draw": ("deck", N_("Drew {cards}.")),
    "recover": ("take", N_("Took {cards} from the discard pile.")),
    "find": ("deck", N_("Found {cards} in the deck.")),
    "confiscate": ("discard", N_("Had to discard {cards}.")),
    "return": ("hand", N_("Had to take {cards} back into the hand.")),
    "sweep": ("refresh", N_("Cleared {cards} from the row.")),
    "discard": ("discard", N_("Discarded {cards}.")),
    "complete": ("constellation", N_("Completed {cards}.")),
    "first_contact": ("take", N_("First Contact: took {cards}.")),
}
_PLAIN = {
    "shuffle": ("deck", N_("The discard pile was shuffled into a new deck.")),
    "play_again": ("again", N_("Earned another play.")),
    "finish": ("tentacle", N_("Finished, and now gives each bonus away.")),
}
_FORECASTS = {
    "study": ("investigator", N_("It gains {things} from the row.")),
    "income": ("investigator", N_("It gains {things} by its revelation.")),
    "collect": ("investigator", N_("It gains {things} by its behaviour card.")),
    "seize": ("knowledge", N_("It spends {things} on Forbidden Knowledge, for 2 tentacles.")),
    "deduce": ("tentacle", N_("It spends {things} on a tentacle.")),
    "demand": ("discard", N_("It makes you discard {things}.")),
    "lose": ("discard", N_("It costs a player {things}.")),
    "empty": ("constellation", N_("It empties slots of {things}.")),
    "confiscate": ("discard", N_("It makes you discard {things}.")),
    "return": ("hand", N_("It sends {things} back to the hand.")),
    "revelation": ("watched", N_("Its revelation turns over, and may add to this.")),
}
_RAIDS = ("lose", "empty", "confiscate", "return")  # what the Investigator does to a player
_UNASKED = ("gain", "autofill", "find", "discard", "gift", "tail")
_FRESH_STARTS = ("turn", "move", "play", "play_free", "knowledge")
_LONGEST_TURN = 60  # of the Investigator, in events
_PAYMENTS = ("spend", "spend_card", "spend_token")
_NEWS = ("play", "play_free", "complete", "tentacle", "seize", "deduce", "revelation")
_SAYS_ITS_CAUSE = ("place", "autofill", "empty", "study", "collect", "tail", *_PAYMENTS)

# How long a step of another seat's turn stays on screen, in ms. Other kinds only reach the log.
_PAUSES = {
    **dict.fromkeys(("move", "stay", "take", "recover", "donate", "first_contact", "bridge"), 600),
    **dict.fromkeys(("study", "play", "play_free", "complete", "tentacle", "sweep"), 800),
    **dict.fromkeys(("find", "give_up", "autofill"), 600),
    **dict.fromkeys(("collect", "demand", "knowledge", "finish", "gift", *_RAIDS), 1200),
    **dict.fromkeys(("seize", "deduce", "behaviour"), 1600),
    "revelation": 3000,
}


def seat_name(session: Session, seat: int) -> str:
    return _("Investigator") if seat == INVESTIGATOR else session.name(seat)


def caption(session: Session, events: list[Event]) -> tuple[str, int] | None:
    pause = max((_PAUSES.get(event.kind, 0) for event in events), default=0)
    if not pause:
        return None
    main = next(event for event in events if _PAUSES.get(event.kind) == pause)
    if main.seat == session.viewer and main.kind not in (*_RAIDS, "gift") and not session.watching:
        return None  # the viewer's own doing, with a donated bonus
    alike = [event for event in events if event is main or _line_key(event) == _line_key(main)]
    return _signed(session, alike, session.game.state.active).text, pause


def turns(session: Session, most: int | None = None) -> list[Turn]:
    """The log, or its last few turns. What comes before the first turn is in round 0."""
    events = session.events(0)
    starts = [index for index, event in enumerate(events) if event.kind == "turn"]
    start = starts[-most] if most and len(starts) > most else 0
    told: list[Turn] = []
    for _key, alike in groupby(events[start:], _line_key):
        run = list(alike)
        first = run[0]
        if first.kind == "turn" or not told:
            number = first.amount if first.kind == "turn" else 0
            seat = first.seat if number or first.kind != "draft" else NOTHING
            name = _("Draft") if seat == NOTHING else seat_name(session, seat)
            told.append(Turn(seat, name, number, []))
        if first.kind != "turn":
            told[-1].lines.append(_signed(session, run, told[-1].seat))
    return told


def tell(session: Session, events: Sequence[Event], active: int | None = None) -> list[Line]:
    """Lines are signed unless they are of the seat that is active, which at first is the viewer."""
    active, lines = session.viewer if active is None else active, []
    for _key, alike in groupby(events, _line_key):
        run = list(alike)
        if run[0].kind == "turn":
            active = run[0].seat
            lines.append(
                Line("octopus", _("Next: {name}.").format(name=seat_name(session, active)))
            )
        else:
            lines.append(_signed(session, run, active))
    return lines


def investigators_last_turn(session: Session) -> str:
    """What it did, in a few words, while that is the latest news."""
    events = session.events(max(0, session.event_count - _LONGEST_TURN))
    starts = [index for index, event in enumerate(events) if event.kind == "turn"]
    if len(starts) < 2 or events[starts[-2]].seat != INVESTIGATOR:
        return ""
    turn = events[starts[-2] : starts[-1]]
    if any(event.kind in ("seize", "deduce") for event in turn):
        count = session.game.state.investigator.tentacles
        return _("The Investigator is up to {tentacles}").format(tentacles=words.tentacles(count))
    gains = _amounts([event for event in turn if event.kind in ("study", "income")])
    return _("Investigator: +{amounts}").format(amounts=gains) if gains else ""


def latest_unasked(session: Session) -> str:
    """The last thing that a card did by itself since the viewer's last Move or play."""
    state = session.game.state
    events = session.events(max(0, session.event_count - _LONGEST_TURN))
    since = list(takewhile(lambda event: event.kind not in _FRESH_STARTS, reversed(events)))
    unasked = [
        event for event in reversed(since) if event.kind in _UNASKED and event.cause != NOTHING
    ]
    if not unasked:
        return ""
    run = [event for event in unasked if _line_key(event) == _line_key(unasked[-1])]
    if run[0].kind == "gain":
        text = _("{card}: +{amounts}")
        return text.format(card=_card(state, run[0].cause), amounts=_amounts(run))
    if run[0].kind == "autofill":
        text = ngettext("{card}: a slot filled", "{card}: {n} slots filled", len(run))
        return text.format(card=_card(state, run[0].cause))
    if run[0].seat == INVESTIGATOR:
        return _("Investigator: +{amounts}").format(amounts=_amounts(run))
    return _signed(session, run, session.viewer).text


def recap(session: Session) -> list[Turn]:
    """What the others did since the viewer's last turn."""
    recent = turns(session, len(session.game.seats) + 2)
    recent = [turn for turn in recent if turn.round or not session.game.is_whole]  # not the deal
    if recent and recent[-1].seat == session.viewer:
        recent.pop()  # the turn that has just begun
    own = [index for index, turn in enumerate(recent) if turn.seat == session.viewer]
    return recent[own[-1] + 1 if own else 0 :]


def forecast(state: State, events: Sequence[Event]) -> list[Line]:
    """What the Investigator is about to do."""
    lines = []
    for _key, alike in groupby(events, _line_key):
        run = list(alike)
        first = run[0]
        if first.kind in _FORECASTS:
            icon, text = _FORECASTS[first.kind]
            if first.kind in _OF_CARDS:
                things = listed(_card(state, event.what) for event in run)
            elif first.kind in ("demand", "revelation"):
                things = words.cards(first.amount)
            else:
                things = _amounts(run)
            lines.append(Line(icon, _(text).format(things=things)))
    return lines


def _line_key(event: Event) -> object:
    if event.kind in _PAYMENTS:
        return "payment", event.cause
    if event.kind in _OF_RESOURCES or event.kind in _OF_CARDS or event.kind == "tentacle":
        return (
            event.kind,
            event.seat,
            NOTHING if event.kind in ("study", "collect") else event.cause,
        )
    return object()


def _signed(session: Session, run: list[Event], active: int) -> Line:
    """The line for a run of like events, with its seat's name if the turn is another's."""
    state, first = session.game.state, run[0]
    icon, text = _line(session, run)
    if first.seat not in (active, NOTHING, INVESTIGATOR):
        text = _("{name}: {line}").format(name=session.name(first.seat), line=text)
    unsaid = first.cause != NOTHING and first.kind not in _SAYS_ITS_CAUSE
    return Line(icon, text, _card(state, first.cause) if unsaid else "", first.kind in _NEWS)


def _line(session: Session, run: list[Event]) -> tuple[str, str]:
    state, first = session.game.state, run[0]
    if first.kind in _PAYMENTS:
        return "token", _payment(state, run)
    if (first.kind, first.seat) == ("gift", INVESTIGATOR):
        return "investigator", _("The Investigator gained {amounts}.").format(amounts=_amounts(run))
    if first.kind in _OF_RESOURCES:
        icon, text = _OF_RESOURCES[first.kind]
        card = _card(state, first.cause) if first.cause != NOTHING else ""
        return icon or RESOURCES[first.what], _(text).format(amounts=_amounts(run), card=card)
    if first.kind in _OF_CARDS:
        icon, text = _OF_CARDS[first.kind]
        hidden = first.what == NOTHING
        names = words.cards(len(run)) if hidden else listed(_card(state, e.what) for e in run)
        return icon, _(text).format(cards=names)
    if first.kind in _PLAIN:
        icon, text = _PLAIN[first.kind]
        return icon, _(text)
    if first.kind == "tentacle":
        return "tentacle", ngettext("Gained a tentacle!", "Gained {n} tentacles!", len(run))
    icon, teller = _OTHERS[first.kind]
    return icon, teller(session, first)


def _card(state: State, card: int) -> str:
    return words.card_name(state.cards[card].name)


def _amounts(run: Sequence[Event]) -> str:
    counts: Counter[int] = Counter()
    for event in run:
        counts[event.what] += event.amount
    return words.amounts(counts)


def _payment(state: State, run: list[Event]) -> str:
    spent = Counter(event.what for event in run if event.kind == "spend")
    things = [words.amount(which, count) for which, count in spent.items()]
    things += [_("the discount token") for event in run if event.kind == "spend_token"]
    cards = [_card(state, event.what) for event in run if event.kind == "spend_card"]
    if not cards:
        return _("Paid {things}.").format(things=listed(things))
    text = (
        _("Paid {things}, and discarded {cards}.") if things else _("Paid by discarding {cards}.")
    )
    return text.format(things=listed(things) if things else "", cards=listed(cards))


def _investigator_cards(session: Session) -> InvestigatorCards:
    investigator_cards: InvestigatorCards = session.game.state.investigator.cards
    return investigator_cards


def _behaviour(session: Session, event: Event) -> str:
    watches = _investigator_cards(session).behaviours[event.what].watches
    return _("Now watches the {kind} tiles.").format(kind=words.kind(watches))


def _revelation(session: Session, event: Event) -> str:
    effects = _investigator_cards(session).revelations[event.what].effects
    return _("Revelation! {rule}").format(rule=words.sentences(effects))


_OTHERS: dict[str, tuple[str, Callable[[Session, Event], str]]] = {
    "move": ("octopus", lambda _s, e: _("Moved to {tile}.").format(tile=words.tile_name(e.what))),
    "stay": ("octopus", lambda _s, e: _("Stayed on {tile}.").format(tile=words.tile_name(e.what))),
    "bridge": (
        "bridge",
        lambda _s, e: _("Moved the bridge to {tile}.").format(tile=words.tile_name(e.what)),
    ),
    "donate": ("octopus", lambda s, e: _("Gave the bonus to {name}.").format(name=s.name(e.what))),
    "submerge": (
        "submerge",
        lambda _s, e: ngettext("Submerged, for {n} Move.", "Submerged, for {n} Moves.", e.amount),
    ),
    "knowledge": (
        "knowledge",
        lambda _s, e: _("Took the Forbidden Knowledge of {resource}.").format(
            resource=words.resource(e.what)
        ),
    ),
    "seize": (
        "knowledge",
        lambda _s, e: _("Spent {amount} on Forbidden Knowledge: {tentacles}!").format(
            amount=words.amount(e.what, e.amount), tentacles=words.tentacles(KNOWLEDGE_TENTACLES)
        ),
    ),
    "deduce": (
        "tentacle",
        lambda _s, e: _("Spent {amount} on a tentacle!").format(
            amount=words.amount(e.what, e.amount)
        ),
    ),
    "demand": (
        "discard",
        lambda _s, e: _("Makes every player discard {cards}.").format(cards=words.cards(e.amount)),
    ),
    "behaviour": ("watched", _behaviour),
    "revelation": ("investigator", _revelation),
}
