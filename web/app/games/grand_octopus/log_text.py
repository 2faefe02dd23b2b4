"""Events in words: the lines of the log, and the scenes of a revelation."""

from collections.abc import Sequence
from itertools import takewhile

from app.base.i18n import N_, _
from app.games.grand_octopus import words
from app.session import log, prompt_line
from app.session.log import Line, Turn
from app.session.session import Session
from inkytable.core.protocol import Event
from inkytable.grand_octopus.actions import decode

# A run of events of one of these kinds shares a line, with the names of all their seats.
_TOGETHER = {
    "error": ("dagger", N_("A clock error! {names}: −1 Power.")),
    "attack": ("offspring", N_("{place}: Offspring attack! {names}: −1 Power.")),
    "curse": ("dagger", N_("The Lost City takes its toll. {names}: −1 Power.")),
    "fight": ("fight", N_("{place}: a fight! {names}: −1 Power.")),
    "meet": ("talk", N_("{place}: {names} meet, and must negotiate.")),
    "peace": ("peace", N_("{place}: they agree that nothing happens.")),
    "eliminate": ("component-2", N_("{names}: out of Power, and out of the game.")),
    "dream": ("dagger", N_("A restful dream. {names}: +1 Power.")),
    "reveal": ("cultist", N_("The clocks are turned over…")),
}
_ALONE = {
    "propose": ("talk", N_("Proposed “{outcome}”.")),
    "vote": ("talk", N_("Voted “{outcome}”.")),
    "dominate": ("crown", N_("Dominates, by agreement.")),
    "gather": (None, N_("Gathered {component}.")),
    "linger": ("cultist", N_("Found nothing to gather.")),
    "pass": ("cultist", N_("Gathered nothing.")),
    "sacrifice": ("dagger", N_("Paid 1 Power to set the Moon Men on {rival}.")),
    "surrender": (None, N_("Lost {component}.")),
    "swap": ("swap", N_("Swapped {component} for {taken}, with {rival}.")),
    "misswap": ("swap", N_("Couldn't swap {component} for {taken}, with {rival}.")),
}
LOSSES = ("error", "attack", "curse", "fight", "sacrifice")  # of 1 Power each
# What is told of past turns when components lie face down.
_VEILED = {
    "gather": ("cultist", N_("Gathered a component.")),
    "surrender": ("cultist", N_("Lost a component.")),
    "swap": ("swap", N_("Swapped a component.")),
    "dream": ("dagger", N_("Gained 1 Power.")),
    "eliminate": ("component-2", N_("Was eliminated.")),
    **dict.fromkeys(LOSSES, ("dagger", N_("Lost 1 Power."))),
}
_CAUSES = {"attack": N_("An Offspring cost you 1 Power."), "fight": N_("A fight cost you 1 Power.")}
_MOVES = {
    "arrive": ("cultist", N_("Cultists: {list}.")),
    "summon": ("offspring", N_("Offspring: {list}.")),
}
_TALK = ("meet", "propose", "vote", "dominate")
_PAUSES = {
    "reveal": 650,
    "arrive": 1100,
    "summon": 1300,
    "linger": 700,
    "pass": 700,
    "propose": 900,
}
_USUAL_PAUSE = 1300  # ms
_BETWEEN_OTHERS = 650
_LONGEST_TURN = 80  # events


def lines(session: Session, events: Sequence[Event]) -> list[Line]:
    told = []
    for run in log.runs(events, lambda event: (event.kind, event.kind in _MOVES or event.what)):
        kind = run[0].kind
        if kind in _MOVES:
            told.append(_moves(session, run))
        elif kind in _TOGETHER:
            icon, text = _TOGETHER[kind]
            names = prompt_line.names(session, [event.seat for event in run if event.seat >= 0])
            told.append(
                Line(icon, _(text).format(names=names, place=words.place(session, run[0].what)))
            )
        elif kind in _ALONE:
            told += (_alone(session, event) for event in run)
    return told


def caption(session: Session, events: list[Event]) -> tuple[str, int] | None:
    is_own = events[0].seat == session.viewer and events[0].kind in ("propose", "gather", "pass")
    is_alone = len(session.people) == 1 and not session.watching
    is_aside = events[0].kind in _TALK and not _concerns_us(session, events)
    if not (told := lines(session, events)) or (is_own and is_alone) or is_aside:
        return None
    pause = _PAUSES.get(events[0].kind, _USUAL_PAUSE)
    is_ours = session.watching or any(event.seat in session.people for event in events)
    return told[0].text, pause if is_ours else min(pause, _BETWEEN_OTHERS)


def turns(session: Session, first_event: int = 0) -> list[Turn]:
    is_veiled = session.game.setup.options["face_down"] and session.game.result is None
    found = []
    for start, events in log.by_turn(session.events(first_event)):
        number = start.amount if start else 0
        is_past = is_veiled and number < session.round
        if told := _veiled(session, events) if is_past else lines(session, events):
            found.append(Turn(0, "", number, told))
    return found


def recent_turns(session: Session) -> list[Turn]:
    """This turn so far, and the one before it."""
    first = max(0, session.event_count - 2 * _LONGEST_TURN)
    starts = [n for n, each in enumerate(session.events(first), first) if each.kind == "turn"]
    return turns(session, starts[-2] if starts[1:] else first)


def recap(session: Session) -> list[Turn]:
    """What has happened since the viewer last had a secret choice to make."""
    events = session.events(0)
    own = [
        n for n, e in enumerate(events) if e.seat == session.viewer and e.kind in ("set", "ballot")
    ]
    told = lines(session, events[own[-1] :] if own else events)
    return [Turn(0, "", 0, told)] if told else []


def last_turn(session: Session) -> list[Event]:
    """All since the latest revelation."""
    recent = reversed(session.events(max(0, session.event_count - _LONGEST_TURN)))
    return list(takewhile(lambda event: event.kind != "reveal", recent))[::-1]


def befallen(session: Session, turn: Sequence[Event]) -> list[str]:
    """The kinds of event that changed the viewer's Power or components."""
    return [each.kind for each in turn if each.kind in _VEILED and _befell(each, session.viewer)]


def latest_news(session: Session) -> str:
    """What the last turn did to the viewer, for one who skipped it."""
    kinds = befallen(session, last_turn(session))
    losses = [kind for kind in kinds if kind in LOSSES]
    told = [_(_VEILED[kind][1]) for kind in kinds if kind not in LOSSES]
    if len(losses) > 1:
        told.insert(0, _("Lost {n} Power.").format(n=len(losses)))
    elif losses:
        told.insert(0, _(_CAUSES.get(losses[0], _VEILED[losses[0]][1])))
    return _("Last turn: {text}").format(text=" ".join(told)) if told else ""


def _befell(event: Event, seat: int) -> bool:
    """A swap happens to both of its cults."""
    return event.seat == seat or (event.kind == "swap" and decode(event.what)[2] == seat)


def _concerns_us(session: Session, events: list[Event]) -> bool:
    """Of bargaining between others, only the outcome is shown."""
    cultists = session.game.state.cultists
    return session.watching or cultists[events[0].seat] in (
        cultists[each] for each in session.people
    )


def _moves(session: Session, run: list[Event]) -> Line:
    icon, text = _MOVES[run[0].kind]
    places = (
        _("{place} ({names})").format(
            place=words.place(session, place),
            names=prompt_line.names(session, [event.seat for event in run if event.what == place]),
        )
        for place in sorted({event.what for event in run})
    )
    return Line(icon, _(text).format(list=", ".join(places)))


def _alone(session: Session, event: Event) -> Line:
    icon, text = _ALONE[event.kind]
    first, rival, taken = decode(event.what)[1:] if icon == "swap" else (event.what, event.what, 0)
    is_seat = rival < len(session.game.seats)
    text = _(text).format(
        outcome=words.outcome(session, first) if icon == "talk" else "",
        component=words.component(first),
        taken=words.component(taken),
        rival=prompt_line.short_name(session, rival) if is_seat else "",
    )
    return Line(icon or f"component-{first}", prompt_line.signed(session, event.seat, text))


def _veiled(session: Session, events: list[Event]) -> list[Line]:
    """By seat, as their order would give the rooms away."""
    known = sorted((event.seat, event.kind) for event in events if event.kind in _VEILED)
    return [
        Line(_VEILED[kind][0], prompt_line.signed(session, seat, _(_VEILED[kind][1])))
        for seat, kind in known
    ]
