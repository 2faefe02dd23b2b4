"""All that the Grand Octopus's table shows."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from app.base.i18n import _
from app.games.grand_octopus import bargain, choices, clock, log_text, plan, revelation, words
from app.games.grand_octopus.clock import BLANK, CULTIST, OFFSPRING, Clock
from app.games.grand_octopus.cults import Cult, cults
from app.screens.new_game import Option
from app.session import prompt_line
from app.session.log import Line, Turn
from app.session.manifest import Flight
from app.session.prompt_line import Bar, Closer
from app.session.session import Session
from inkytable.core.protocol import Json
from inkytable.grand_octopus.actions import decode
from inkytable.grand_octopus.terms import EXTERIOR, MOST_POWER, NOWHERE, REACH

_PAWNS = ("cultist", "offspring")
_STAIRS = plan.stairs()


class Figure(NamedTuple):
    kind: str  # cultist or offspring
    seat: int
    look: str  # its classes


class Room(NamedTuple):
    number: int
    name: str
    label: str
    picture: str
    box: tuple[float, float, float, float]
    supply: int
    is_needless: bool  # the viewer can gather nothing there
    is_lit: bool
    is_dark: bool  # attention is elsewhere
    is_usable: bool
    figures: tuple[Figure, ...]


class ClockHand(NamedTuple):
    title: str
    where: str
    purpose: str
    is_set: bool
    angle: int
    picture: str  # of where it points
    drops: dict[str, str]  # the intent of dragging it to each `data-drop`


class Dial(NamedTuple):
    hands: list[ClockHand]
    active: int


class Table(NamedTuple):
    bar: Bar
    viewer: int
    goal: int
    cults: list[Cult]
    rooms: list[Room]
    place: Room | None  # the one being resolved
    ways: str  # the stairs that the viewer's Cultist can take, as an SVG path
    dial: Dial | None
    revelation: revelation.Revelation | None
    bargain: bargain.Bargain | None
    answers: list[choices.Answer]
    flights: list[Flight]
    scene: list[Line]
    actors: list[int]  # the seats that the scene is about
    exterior: Option | None
    skip_label: str
    can_hint: bool
    panel: str
    whole_log: Callable[[], list[Turn]]
    recent_turns: Callable[[], list[Turn]]
    most_power: int = MOST_POWER
    stairs: str = _STAIRS  # an SVG path


def table(session: Session) -> Table:
    view = session.view()
    dial = Clock.of(session) if clock.reachable(session) else None
    shown = session.events(session.scenes[0].first_event) if session.scenes else []
    opening = revelation.on_show(session, view, shown)
    bar, answers = _ask(session, view, dial, opening)
    is_out = not any(view["cults"][seat]["power"] for seat in session.people)
    outside = view["exterior"]
    everyone = cults(session, view, shown)
    numbers, beat = range(EXTERIOR + bool(outside)), opening.beat if opening else ""
    rooms = [_room(session, view, dial, everyone, n, beat) for n in numbers]
    is_walking = dial and dial.active == CULTIST and not dial.action(session)
    return Table(
        bar=bar,
        viewer=view["seat"],
        goal=view["goal"],
        cults=everyone,
        rooms=rooms,
        place=next((room for room in rooms if room.is_lit), None),
        ways=plan.stairs(view["cults"][session.viewer]["cultist"]) if is_walking else "",
        dial=dial and Dial([_hand(session, dial, n) for n in (CULTIST, OFFSPRING)], dial.active),
        revelation=opening,
        bargain=bargain.on_show(session, view, shown),
        answers=answers,
        flights=_flights(session),
        scene=log_text.lines(session, shown),
        actors=sorted({event.seat for event in shown if event.seat >= 0}),
        exterior=outside and Option(_(words.FULL_NAMES[outside]), _(words.EXTERIORS[outside].line)),
        skip_label=_("Skip to the result") if is_out else _("Skip"),
        can_hint=bool(session.actions()),
        panel=session.focus.panel,
        whole_log=partial(log_text.turns, session),
        recent_turns=partial(log_text.recent_turns, session),
    )


def _ask(
    session: Session, view: Json, dial: Clock | None, opening: revelation.Revelation | None
) -> tuple[Bar, list[choices.Answer]]:
    bar = partial(prompt_line.bar, session)
    is_hint = session.focus.panel == "hint"
    lead = prompt_line.hint_lead(session) if is_hint else prompt_line.whose(session)
    if dial:
        action = dial.action(session)
        prompt = clock.prompt(session, dial, view)
        closer = action and Closer(_("Set the clock"), f"do {action.code}")
        return bar(lead or log_text.latest_news(session), prompt, closer), []
    if session.actions():
        prompt, answers = choices.question(session, view)
        return bar(lead, prompt), answers
    if opening:
        return bar(_("The revelation"), opening.caption), []
    turn = _("Turn {round}").format(round=view["turn"])
    if view["place"] >= 0 and session.scenes:
        return bar(turn, words.place(session, view["place"])), []
    return bar(turn, _("The revelation") if session.scenes else _("Thinking…")), []


def _flights(session: Session) -> list[Flight]:
    flights = []
    for kind, seat, what, *_more in session.fresh:
        if kind in ("gather", "surrender"):
            ends = (f"room-{what}", f"cult-{seat}")[:: 1 if kind == "gather" else -1]
            flights.append(Flight(ends[0], ends[1], f"component-{what}", "brass"))
        elif kind == "swap":
            _verb, given, other, taken = decode(what)
            flights.append(Flight(f"cult-{seat}", f"cult-{other}", f"component-{given}", "brass"))
            flights.append(Flight(f"cult-{other}", f"cult-{seat}", f"component-{taken}", "brass"))
    return flights


def _room(
    session: Session,
    view: Json,
    dial: Clock | None,
    everyone: list[Cult],
    room: int,
    beat: str,
) -> Room:
    hands: tuple[int, ...] = () if not dial else (EXTERIOR, BLANK) if dial.is_alike else dial.hands
    is_open = False
    if dial and dial.active == CULTIST:
        is_open = room in clock.reachable(session)
    elif dial:
        is_open = room not in (EXTERIOR, hands[0])
    own = view["cults"][session.viewer]["components"]
    is_held = room in own and not (session.game.state.face_down and session.scenes)
    pawns = zip(_PAWNS, hands, strict=False)
    planned = [Figure(pawn, session.viewer, "plan") for pawn, at in pawns if at == room]
    figures = (*_figures(view, everyone, room), *planned)
    is_usable = bool(is_open and dial and not dial.action(session))
    if dial:
        is_dark = not (is_open or planned)
    elif beat:
        is_dark = beat == "reveal" or not figures
    else:
        is_dark = view["place"] not in (NOWHERE, room)
    return Room(
        number=room,
        name=words.place(session, room),
        label=_room_label(session, view, room, is_open),
        picture=words.picture(session, room),
        box=plan.BOXES[room],
        supply=view["supply"][room],
        is_needless=is_held or not view["supply"][room],
        is_lit=room == view["place"] and not dial,
        is_dark=is_dark,
        is_usable=is_usable,
        figures=figures,
    )


def _figures(view: Json, everyone: list[Cult], room: int) -> Iterator[Figure]:
    for seat, cult in enumerate(view["cults"]):
        if cult["cultist"] == room:
            looks = {
                "mine": everyone[seat].is_me,
                "confused": seat in view["confused"],
                "hurt": everyone[seat].change < 0,
            }
            yield Figure("cultist", seat, " ".join(look for look in looks if looks[look]))
    for seat, cult in enumerate(view["cults"]):
        if cult["offspring"] == room:
            yield Figure("offspring", seat, "risen")


def _room_label(session: Session, view: Json, room: int, is_open: bool) -> str:
    text, place = _("{place}: {component}, {n} left."), words.place(session, room)
    parts = [text.format(place=place, component=words.component(room), n=view["supply"][room])]
    for pawn, text in (("cultist", _("Cultists: {list}.")), ("offspring", _("Offspring: {list}."))):
        if seats := [seat for seat, cult in enumerate(view["cults"]) if cult[pawn] == room]:
            parts.append(text.format(list=prompt_line.names(session, seats)))
    return " ".join(parts + [_("Can be chosen.")] * is_open)


def _purpose(session: Session, dial: Clock, hand: int) -> str:
    """What this hand's pawn would do where it points."""
    if hand != CULTIST:
        return "" if dial.is_alike else _("blocks and hurts")
    state, seat = session.game.state, session.viewer
    room = EXTERIOR if dial.is_alike else dial.hands[CULTIST]
    if room == BLANK:
        return _("gathers if alone")
    if not (state.exterior if room == EXTERIOR else room in REACH[state.cultists[seat]]):
        return ""  # the prompt says what is wrong
    return _("gathers if alone") if state.can_gather(seat, room) else _("nothing to gather")


def _hand(session: Session, dial: Clock, hand: int) -> ClockHand:
    number, other = dial.hands[hand], dial.hands[1 - hand]
    resting = 330 - 180 * hand if other == BLANK else 60 * other + 150  # clear of the other hand
    if dial.is_alike and session.game.state.exterior:
        where = words.place(session, EXTERIOR) if hand == CULTIST else _("stays away")
        picture = words.picture(session, EXTERIOR) if hand == CULTIST else ""
    elif number == BLANK:
        where, picture = _("not set"), ""
    else:
        where, picture = words.place(session, number), words.picture(session, number)
    drops = {f"number-{n}": f"point {hand} {n}" for n in range(EXTERIOR)}
    drops |= {f"room-{n}": f"send {hand} {n}" for n in range(EXTERIOR)}
    return ClockHand(
        title=_("Cultist") if hand == CULTIST else _("Offspring"),
        where=where,
        purpose=_purpose(session, dial, hand),
        is_set=number != BLANK,
        angle=60 * number if number != BLANK else resting,
        picture=picture,
        drops=drops | {f"room-{EXTERIOR}": f"room {EXTERIOR}"},
    )
