"""What the characters say. A line answers only what everyone has seen, so it gives nothing away."""

from collections.abc import Sequence
from typing import NamedTuple

from app.base.i18n import N_, _
from app.session.session import Session
from app.storage import preferences


class Lines(NamedTuple):
    """Each is short enough for the prompt line of a small phone."""

    greets: str
    scores: str
    trails: str  # the player has scored
    wins: str
    loses: str


class Quip(NamedTuple):
    seat: int
    name: str
    portrait: str
    text: str


# It is met far more often than the others, so it has more to say.
INVESTIGATOR_LINES = (
    Lines(
        N_("Just a few questions."),
        N_("Another piece fits."),
        N_("What was that in the sky?"),
        N_("Case closed. Do towel off."),
        N_("I'm too old for tentacles."),
    ),
    Lines(
        N_("I smell brine, and a motive."),
        N_("That goes in my notebook."),
        N_("That was no weather balloon."),
        N_("It's always the quiet cultist."),
        N_("Nobody will believe this report."),
    ),
    Lines(
        N_("Mind if I look around?"),
        N_("You left wet footprints."),
        N_("Hm. That had suckers on it."),
        N_("Come along. Mind the ink."),
        N_("I should have been a dentist."),
    ),
)
# By portrait.
LINES = {
    "face-blip": Lines(
        N_("Which end of a card is up?"),
        N_("Oh! Was that good?"),
        N_("Ooh. Show me how?"),
        N_("I won? I must phone home."),
        N_("That was fun! What was it?"),
    ),
    "face-fog": Lines(
        N_("Wake me when it's my turn."),
        N_("Even fog lifts, at times."),
        N_("Bless you, I suppose."),
        N_("Patience, and a long nap."),
        N_("I was praying for you anyway."),
    ),
    "face-brine": Lines(
        N_("Pull up a barrel, deckhand."),
        N_("Fair wind, full net."),
        N_("A shot across my bow!"),
        N_("Salt beats youth again."),
        N_("Sunk, and fairly too."),
    ),
    "face-nova": Lines(
        N_("All systems go."),
        N_("Right on course."),
        N_("Control, we have company."),
        N_("Touchdown. Textbook."),
        N_("Back to the simulator."),
    ),
    "face-beak": Lines(
        N_("This will hardly hurt."),
        N_("Just as I prescribed."),
        N_("A worrying symptom."),
        N_("Your case was hopeless."),
        N_("A remarkable recovery."),
    ),
    "face-fathom": Lines(
        N_("Let's see how deep you go."),
        N_("Feel the pressure yet?"),
        N_("That one sprang a leak."),
        N_("You came up for air too soon."),
        N_("Out of my depth, for once."),
    ),
    "face-zenith": Lines(
        N_("The stars told me you'd come."),
        N_("As it was written."),
        N_("That wasn't in my charts."),
        N_("The heavens keep their word."),
        N_("I must redraw the sky."),
    ),
    "face-hush": Lines(
        N_("Shh."),
        N_("Quietly does it."),
        N_("Too loud."),
        N_("And now, silence."),
        N_("Well played. Tell no one."),
    ),
}


def during(session: Session) -> Quip | None:
    occasion = session.manifest.occasion(session) if session.actions() else None
    if not occasion:
        return None
    coach = session.mode.decor(session).coach
    return None if coach and coach.progress else _quip(session, *occasion)  # a guide speaks alone


def at_the_end(session: Session, has_won: bool, winners: Sequence[int]) -> Quip | None:
    speakers = [*session.manifest.speakers(session)]
    if has_won:
        speakers = [seat for seat in speakers if seat not in winners]
    elif winners:
        speakers = [seat for seat in speakers if seat in winners]
    else:
        speakers = [seat for seat in speakers if seat < 0]  # one who has no seat, and so won
    return _quip(session, speakers[0], "loses" if has_won else "wins") if speakers else None


def _quip(session: Session, seat: int, occasion: str) -> Quip | None:
    is_off = preferences.read(session.mode.storage)["banter"] == "off"
    if is_off or not session.mode.decor(session).chats:
        return None
    speaker = session.manifest.speakers(session)[seat]
    sets = [LINES[speaker.portrait]] if speaker.portrait in LINES else INVESTIGATOR_LINES
    # By the moves so far, so that it varies and yet holds over a reload.
    lines = sets[(sum(session.game.moves) + session.round) % len(sets)]
    return Quip(seat, *speaker, _(getattr(lines, occasion)))
