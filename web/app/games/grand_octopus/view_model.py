"""All that the Grand Octopus's table shows."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from app.base.i18n import _
from app.games.grand_octopus import choices, clock, log_text, words
from app.games.grand_octopus.clock import BLANK, CULTIST, OFFSPRING, Clock
from app.screens.new_game import Option
from app.session import prompt_line
from app.session.log import Line, Turn
from app.session.manifest import Flight
from app.session.prompt_line import Bar, Closer
from app.session.session import Session
from inkytable.core.protocol import Json
from inkytable.grand_octopus import state as phase
from inkytable.grand_octopus.actions import decode
from inkytable.grand_octopus.terms import EXTERIOR, MOST_POWER, REACH, STAIRS

_SPOTS = ((50, 50), (85, 45), (73, 86), (27, 86), (15, 45), (50, 13), (15, 13))  # in percent
_STAIRS = "".join("M{} {}L{} {}".format(*_SPOTS[a], *_SPOTS[b]) for a, b in STAIRS)


class Cult(NamedTuple):
    seat: int
    name: str
    label: str
    power: int
    gathered: int
    held: list[int | None]  # its components, with None for one that lies face down
    cultist: int  # the room that it is in
    offspring: int
    is_me: bool
    has_won: bool
    is_confused: bool  # by a clock error


class Room(NamedTuple):
    number: int
    name: str
    label: str
    spot: tuple[int, int]
    supply: int
    is_needless: bool  # the viewer can gather nothing there
    is_lit: bool
    is_usable: bool
    planned: list[str]  # the pawns that the clock would send there


class ClockHand(NamedTuple):
    title: str
    where: str
    purpose: str
    is_set: bool
    angle: int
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
    dial: Dial | None
    answers: list[choices.Answer]
    flights: list[Flight]
    scene: list[Line]
    exterior: Option | None
    skip_label: str
    can_hint: bool
    panel: str
    whole_log: Callable[[], list[Turn]]
    most_power: int = MOST_POWER
    stairs: str = _STAIRS  # an SVG path


def table(session: Session) -> Table:
    view = session.view()
    dial = Clock.of(session) if clock.reachable(session) else None
    bar, answers = _ask(session, view, dial)
    is_out = not any(view["cults"][seat]["power"] for seat in session.people)
    outside = view["exterior"]
    return Table(
        bar=bar,
        viewer=view["seat"],
        goal=view["goal"],
        cults=[_cult(session, view, seat) for seat in range(len(view["cults"]))],
        rooms=[_room(session, view, dial, n) for n in range(EXTERIOR + bool(outside))],
        dial=dial and Dial([_hand(session, dial, n) for n in (CULTIST, OFFSPRING)], dial.active),
        answers=answers,
        flights=_flights(session),
        scene=_scene(session, view),
        exterior=outside and Option(_(words.FULL_NAMES[outside]), _(words.EXTERIORS[outside].line)),
        skip_label=_("Skip to the result") if is_out else _("Skip"),
        can_hint=bool(session.actions()),
        panel=session.focus.panel,
        whole_log=partial(log_text.turns, session),
    )


def _ask(session: Session, view: Json, dial: Clock | None) -> tuple[Bar, list[choices.Answer]]:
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
    turn = _("Turn {round}").format(round=view["turn"])
    if view["place"] >= 0 and session.scenes:
        return bar(turn, words.place(session, view["place"])), []
    return bar(turn, _("The revelation") if session.scenes else _("Thinking…")), []


def _scene(session: Session, view: Json) -> list[Line]:
    """What is happening, or else the proposals that are on the table."""
    if session.scenes and view["phase"] != phase.PROPOSING:
        return log_text.lines(session, session.events(session.scenes[0].first_event))
    recent = session.events(max(0, session.event_count - 3 * len(view["cults"])))
    meeting = [event for event in recent if event.kind == "meet" and event.what == view["place"]]
    if view["phase"] not in (phase.PROPOSING, phase.VOTING) or not meeting:
        return []
    return log_text.lines(session, recent[recent.index(meeting[-1]) + 1 :] or meeting)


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


def _cult(session: Session, view: Json, seat: int) -> Cult:
    cult, name = view["cults"][seat], session.name(seat)
    # On a shared device, everyone watches the revelation.
    is_veiled = session.game.state.face_down and len(session.people) > 1 and session.scenes
    held = [None] * cult["count"] if is_veiled or cult["components"] is None else cult["components"]
    text = _("{name}: {power} Power, {count} of {goal} components")
    components = (words.component(each) for each in held if each is not None)
    return Cult(
        seat=seat,
        name=name,
        label=", ".join([text.format(name=name, goal=view["goal"], **cult), *components]),
        power=cult["power"],
        gathered=cult["count"],
        held=held,
        cultist=cult["cultist"],
        offspring=cult["offspring"],
        is_me=seat == session.viewer,
        has_won=bool(view["result"]) and seat in view["result"][0],
        is_confused=seat in view["confused"],
    )


def _room(session: Session, view: Json, dial: Clock | None, room: int) -> Room:
    hands: tuple[int, ...] = () if not dial else (EXTERIOR, BLANK) if dial.is_alike else dial.hands
    is_open = False
    if dial and dial.active == CULTIST:
        is_open = room in clock.reachable(session)
    elif dial:
        is_open = room not in (EXTERIOR, hands[0])
    own = view["cults"][session.viewer]["components"]
    is_held = room in own and not (session.game.state.face_down and session.scenes)
    pawns = zip(("cultist", "offspring"), hands, strict=False)
    return Room(
        number=room,
        name=words.place(session, room),
        label=_room_label(session, view, room, is_open),
        spot=_SPOTS[room],
        supply=view["supply"][room],
        is_needless=is_held or not view["supply"][room],
        is_lit=room == view["place"] and not dial,
        is_usable=bool(is_open and dial and not dial.action(session)),
        planned=[pawn for pawn, at in pawns if at == room],
    )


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
    number = dial.hands[hand]
    if dial.is_alike and session.game.state.exterior:
        where = words.place(session, EXTERIOR) if hand == CULTIST else _("stays away")
    else:
        where = _("not set") if number == BLANK else words.place(session, number)
    drops = {f"number-{n}": f"point {hand} {n}" for n in range(EXTERIOR)}
    drops |= {f"room-{n}": f"send {hand} {n}" for n in range(EXTERIOR)}
    return ClockHand(
        title=_("Cultist") if hand == CULTIST else _("Offspring"),
        where=where,
        purpose=_purpose(session, dial, hand),
        is_set=number != BLANK,
        angle=60 * number if number != BLANK else 330 - 180 * hand,
        drops=drops | {f"room-{EXTERIOR}": f"room {EXTERIOR}"},
    )
