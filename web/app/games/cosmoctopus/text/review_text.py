"""For the review: where a turn and Expert's differ, and what Expert's leads to."""

from collections.abc import Sequence

from app.base.i18n import _
from app.games.cosmoctopus.text import log_text, reasons
from app.session import log
from app.session.log import Line
from app.session.session import Session
from inkytable.core.protocol import NEXT_TURN, Event, Reason
from inkytable.core.review import Finding
from inkytable.cosmoctopus import machine
from inkytable.cosmoctopus.bots.hints import rehearsal, threats
from inkytable.cosmoctopus.bots.network import TURN
from inkytable.cosmoctopus.state import State
from inkytable.cosmoctopus.terms import INVESTIGATOR, NOTHING

_CHOICES = (
    *("bridge", "move", "take", "recover", "first_contact", "donate"),
    *("play", "play_free", "complete", "knowledge", "overflow", "discard"),
)
# By topic. These are told only where the two turns part at one of them.
_DETAILS = {
    **dict.fromkeys(("spend", "spend_card", "spend_token"), "payment"),
    **{kind: kind for kind in ("tribute", "place", "gain")},
}
_DECISIVE = 20 * TURN  # no turn gains this much, unless it decides the game
_HINDRANCES = (threats.DENIES, threats.BLOCKS_KNOWLEDGE, threats.BLOCKS_CONSTELLATION)


def contrast(
    session: Session, played: Sequence[Event], better: Sequence[Event]
) -> tuple[list[Line], list[Line]]:
    shared = _shared_start(played, better)
    parting = {_topic(each) for events in (played, better) for each in events[shared : shared + 1]}
    parting -= {None}

    def lines(events: Sequence[Event]) -> list[Line]:
        kept = [each for each in events if each.kind in _CHOICES or _topic(each) in parting]
        kept += [each._replace(cause=NOTHING) for each in events if each.kind == "tentacle"]
        return log_text.tell(session, kept, session.game.to_move)

    return log.differences(lines(played), lines(better))


def outlook(session: Session, finding: Finding) -> list[str]:
    seat = finding.turn.state.to_move
    ours, theirs = (_after(finding, moves) for moves in (finding.turn.played, finding.better))
    if theirs.result and seat in theirs.result.winners:
        return [_("That wins the game at once.")]
    missed = _missed(session, finding, ours)
    if ours.result and not ours.result.winners and theirs.legal and theirs.active != INVESTIGATOR:
        # Its reply is known here, so no doubt about it is told.
        told = reasons.sentences(session, [each for each in missed if each.is_sure])
        return [_("After this, the Investigator doesn't win on its next turn."), *told]
    told = reasons.sentences(session, missed)
    if finding.gain > _DECISIVE:
        return [*told, _("Expert thinks that this turn decides the game.")]
    if theirs.players[seat].tentacles < ours.players[seat].tentacles:
        told.insert(0, _("It scores less now, but Expert expects more later."))
    turns = f"{finding.gain / TURN:.1f}"
    return [*told, _("Expert puts the gain at about {turns} turns.").format(turns=turns)]


def _topic(event: Event) -> tuple[str, int] | None:
    if event.kind not in _DETAILS:
        return None
    return _DETAILS[event.kind], NOTHING if event.kind == "place" else event.cause


def _shared_start(played: Sequence[Event], better: Sequence[Event]) -> int:
    differing = (
        n for n, pair in enumerate(zip(played, better, strict=False)) if pair[0] != pair[1]
    )
    return next(differing, min(len(played), len(better)))


def _after(finding: Finding, moves: Sequence[int]) -> State:
    state: State = finding.turn.state.copy()
    for code in moves:
        machine.apply(state, code)
    return state


def _missed(session: Session, finding: Finding, ours: State) -> list[Reason]:
    """What Expert's turn had in view, but for what the player's did or led to as well."""
    if not finding.advice:
        return []
    game, start = session.game, finding.turn.state
    seat, turns = (
        start.to_move,
        [events for begun, events in log.by_turn(session.events(0)) if begun],
    )
    first = max(0, start.turn - 1)
    done = {
        rehearsal.feat_in(each)
        for events in turns[first : start.turn + start.turns_in_a_round]
        for each in events
        if each.seat == seat
    }
    if game.result and seat in game.result.winners and game.state.round <= start.round + 1:
        done.add((rehearsal.WIN, NOTHING))
    hindrances = [
        each
        for advice in finding.advice
        for each in advice.reasons
        if each.kind in _HINDRANCES
        and (each.what in ours.row if each.kind == threats.DENIES else each.what != ours.position)
    ]
    ahead = [each for each in finding.advice[-1].reasons if each.when == NEXT_TURN]
    return hindrances[-1:] + [each for each in ahead if (each.kind, each.what) not in done]
