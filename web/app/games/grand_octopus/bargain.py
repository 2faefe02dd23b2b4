"""A negotiation as a conversation: what each cult has said in the open, and how it came out."""

from typing import NamedTuple

from app.base.i18n import N_, _
from app.session import prompt_line
from app.session.session import Session
from inkytable.core.protocol import Event, Json
from inkytable.grand_octopus import state as phase
from inkytable.grand_octopus.terms import FIGHT, PEACE

_LONGEST = 30  # events: five cults meet, propose, vote, show their votes, fight and are out
_VERDICTS = ("dominate", "peace", "fight")
# By what is wanted: a proposal, and a vote.
_SAYINGS = {
    "mine": (N_("Let me have this place."), N_("I vote for myself.")),
    "yours": (N_("Take it. It's yours."), N_("I vote for you.")),
    "theirs": (N_("Let {name} have it."), N_("I vote for {name}.")),
    "peace": (N_("Let's leave empty-handed."), N_("I vote that nothing happens.")),
    "fight": (N_("I say we fight."), N_("I vote to fight.")),
}


class Saying(NamedTuple):
    icon: str
    text: str
    favours: int  # the seat that would dominate, or -1


class Voice(NamedTuple):
    seat: int
    proposal: Saying | None
    vote: Saying | None  # once all are shown


class Bargain(NamedTuple):
    voices: tuple[Voice, ...]  # in the order in which they speak
    verdict: str  # one of `_VERDICTS`, once there is one


def on_show(session: Session, view: Json, shown: list[Event]) -> Bargain | None:
    """From the meeting to its verdict. One that only concerns others is just reported."""
    verdict = shown[0].kind if shown and shown[0].kind in _VERDICTS else ""
    if not (verdict or view["phase"] in (phase.PROPOSING, phase.VOTING)):
        return None
    seats, talk = _latest_meeting(session, view)
    is_ours = session.watching or not set(seats).isdisjoint(session.people)
    if not seats or (session.is_busy and not is_ours):
        return None
    said = {(each.kind, each.seat): each.what for each in talk}
    return Bargain(
        tuple(
            Voice(
                seat,
                _saying(session, seats, seat, said.get(("propose", seat)), is_vote=False),
                _saying(session, seats, seat, said.get(("vote", seat)), is_vote=True),
            )
            for seat in seats
        ),
        verdict,
    )


def _latest_meeting(session: Session, view: Json) -> tuple[list[int], list[Event]]:
    """Who met in the place that is being resolved, and all that has happened since."""
    recent = session.events(max(0, session.event_count - _LONGEST))
    seats: list[int] = []
    start = len(recent)
    for event in reversed(recent):
        if event.kind == "meet" and event.what == view["place"]:
            seats.insert(0, event.seat)
        elif seats:
            break
        start -= 1
    return seats, recent[start:]


def _saying(
    session: Session, seats: list[int], speaker: int, outcome: int | None, is_vote: bool
) -> Saying | None:
    if outcome is None:
        return None
    if outcome in (PEACE, FIGHT):
        wish = "peace" if outcome == PEACE else "fight"
        return Saying(wish, _(_SAYINGS[wish][is_vote]), -1)
    is_addressed = len(seats) == 2 or (session.people == [outcome] and not session.watching)
    wish = "mine" if outcome == speaker else "yours" if is_addressed else "theirs"
    text = _(_SAYINGS[wish][is_vote]).format(name=prompt_line.short_name(session, outcome))
    return Saying("cultist", text, outcome)
