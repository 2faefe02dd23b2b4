"""Cards and events in words. The log gives each turn's points, and never a total."""

from collections.abc import Sequence

from app.base.i18n import N_, _, listed, ngettext
from app.session import log, prompt_line
from app.session.log import Line, Turn
from app.session.session import Session
from inkytable.core.protocol import Event, Json
from inkytable.cosmic_colors.cards import WILD
from inkytable.cosmic_colors.grid import square

SIDES = (N_("Shapes"), N_("Colors"))
_ATTRIBUTES = (
    (N_("star"), N_("moon"), N_("planet"), N_("rocket"), N_("sun")),
    (N_("red"), N_("yellow"), N_("green"), N_("blue"), N_("purple")),
)
_PAUSES = {"side": 1500, "place": 450, "score": 1500, "discard": 500, "swap": 900, "name": 1300}
_PAUSES |= {"take": 700, "pass": 900}
_RECENT_EVENTS = 48  # more than two turns of any length


def attribute(side: int, number: int) -> str:
    return _(_ATTRIBUTES[side][number])


def card(number: int) -> str:
    if number == WILD:
        return _("wild")
    return _("{colour} {shape}").format(
        colour=attribute(1, number % 5), shape=attribute(0, number // 5)
    )


def look(number: int) -> tuple[str, str]:
    """A card's icon and its classes."""
    if number == WILD:
        return "wild", "swatch hue-wild pic-colors-hue-wild"
    return f"shape-{number // 5}", f"swatch hue-{number % 5} pic-colors-hue-{number % 5}"


def points(count: int) -> str:
    return ngettext("{n} point", "{n} points", count)


def lines(events: Sequence[Event]) -> list[Line]:
    told = (_line(run) for run in log.runs(events, lambda e: (e.kind, e.kind == "swap" and e)))
    return [line for line in told if line]


def tell(session: Session, events: Sequence[Event]) -> list[Line]:
    return [
        line._replace(text=prompt_line.signed(session, run[0].seat, line.text))
        for run in log.runs(events, lambda event: event.seat)
        for line in lines(run)
    ]


def caption(session: Session, events: list[Event]) -> tuple[str, int] | None:
    main = next((event for event in events if event.kind in _PAUSES), None)
    if main is None:
        return None
    (line,) = lines([event for event in events if event.kind == main.kind])[:1]
    return prompt_line.signed(session, main.seat, line.text), _PAUSES[main.kind]


def turns(session: Session) -> list[Turn]:
    return _turns(session, log.by_turn(session.events(0)))


def recent_turns(session: Session) -> list[Turn]:
    first = max(0, session.event_count - _RECENT_EVENTS)
    found = log.by_turn(session.events(first))
    return _turns(session, [each for each in found if each[0] or not first])  # whole ones only


def _turns(session: Session, found: list[tuple[Event | None, list[Event]]]) -> list[Turn]:
    return [
        Turn(
            events[0].seat,
            session.name(events[0].seat),
            start.amount if start else 0,
            lines(events),
        )
        for start, events in found
    ]


def last_turn(session: Session) -> list[Event]:
    """The events of the turn before this one."""
    events = session.events(max(0, session.event_count - 30))
    starts = [0, *(index for index, event in enumerate(events) if event.kind == "turn")]
    return events[starts[-2] : starts[-1]] if starts[1:] else []


def last_scores(session: Session) -> list[Event]:
    """The latest is at the end."""
    events = session.events(max(0, session.event_count - _RECENT_EVENTS))
    return [event for event in events if event.kind == "score"]


def _line(run: list[Event]) -> Line | None:
    first = run[0]
    match first.kind:
        case "side":
            return Line("crown", _("Chose to play as {side}.").format(side=_(SIDES[first.what])))
        case "place":
            laid = listed(f"{card(event.what)} ({square(event.amount)})" for event in run)
            return Line("play", _("Played {cards}.").format(cards=laid))
        case "discard" | "take":
            text = _("Took {cards}.") if first.kind == "take" else _("Discarded {cards}.")
            return Line(first.kind, text.format(cards=listed(card(event.what) for event in run)))
        case "score":
            return Line("wild", _("Scored {points}.").format(points=points(first.amount)))
        case "swap":
            text = _("Swapped {given} for {taken}.")
            return Line("swap", text.format(given=card(first.what), taken=card(first.amount)))
        case "draw":
            return Line("deck", ngettext("Drew {n} card.", "Drew {n} cards.", first.amount))
        case "name":
            return Line("talk", _("Picked a colour.") if first.amount else _("Picked a shape."))
        case "pass":
            return Line("hand", _("Had no cards, and passed."))
    return None


def team_name(session: Session, view: Json, team: int) -> str:
    return prompt_line.names(
        session, [seat for seat, each in enumerate(view["teams"]) if each == team]
    )


def rivals_share_the_device(session: Session, view: Json) -> bool:
    return len({view["teams"][seat] for seat in session.people}) > 1 and not view["result"]
