"""The review of a finished game: the race, and the turns that a bot would play much better."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from app.base.i18n import _, ngettext
from app.base.screen import BACK, Next, Screen
from app.session import bots, charts, seating
from app.session.log import Line
from app.session.mode import MODES, mode_of
from app.session.session import Session
from app.storage.notes import RETRIED
from app.storage.store import Storage
from inkytable.core import review
from inkytable.core.protocol import Event, Seat, Thinking
from inkytable.core.review import Finding, Turn

_MOST_LINES = 12  # of each way to play a turn
_SKIMMING = 30  # in 100 of the work, where Expert has a second look


class Told(NamedTuple):
    """A finding in words."""

    round: int
    name: str
    played: Sequence[Line]
    better: Sequence[Line]
    outlook: Sequence[str]
    show: str  # an intent, if there is a move to see
    retry: str


class Progress(NamedTuple):
    percent: int
    doing: str


class ReviewView(NamedTuple):
    chart: charts.Chart
    adviser: str
    progress: Progress | None
    findings: Sequence[Told]
    portrait: str = "devotee"  # the adviser's


class Review(Screen):
    template = "screens/review.html"

    def __init__(self, storage: Storage, slot: str) -> None:
        self._session = session = Session(storage.load(slot), mode_of(storage, slot))
        self._chart, self._adviser = charts.chart(session), _(session.manifest.adviser)
        self._progress: Progress | None = Progress(0, "")
        self._drawn: Progress | None = None
        self._findings: list[Finding] = []
        self._thinking = self._go_over(_free_turns(session))

    @property
    def pause(self) -> int | None:
        return 0 if self._progress else None

    @property
    def is_working(self) -> bool:
        return self._progress is not None and self._progress == self._drawn

    def on_retry(self, moves: int) -> Next:
        """From an earlier position, on this device alone."""
        storage, game = self._session.mode.storage, self._session.game
        return MODES["free"].begin(storage, game.rewound(moves), marks=[RETRIED])

    def on_next(self) -> None:
        if self._progress and (found := bots.work(self._thinking, bots.deadline())) is not None:
            self._findings, self._progress = found, None

    def view(self) -> ReviewView:
        findings = [told(self._session, each) for each in self._findings]
        portrait = seating.portrait([Seat(bot=self._session.manifest.levels[-1])], 0)
        return ReviewView(self._chart, self._adviser, self._progress, findings, portrait)

    def was_drawn(self) -> None:
        self._drawn = self._progress

    def retreat(self) -> str:
        return BACK  # opened again, it would do the same work and meet the same error

    def _go_over(self, turns: Sequence[Turn]) -> Thinking[list[Finding]]:
        rules, start = self._session.game.rules, 0
        if rules.advise:
            skimmed, start = [], _SKIMMING
            for done, turn in enumerate(turns):
                doing = _("A first look at turn {round}").format(round=turn.state.round)
                self._progress = Progress(_SKIMMING * done // len(turns), doing)
                skimmed.append((yield from review.skim(rules, turn)))
            turns = review.doubtful(skimmed)
        found = []
        for done, turn in enumerate(turns):
            doing = _("Playing turn {round} again: {n} of {all}")
            doing = doing.format(round=turn.state.round, n=done + 1, all=len(turns))
            self._progress = Progress(start + (100 - start) * done // len(turns), doing)
            found.append((yield from review.weigh(rules, turn)))
        return review.worst(found, self._session.manifest.least_gain)


def told(session: Session, finding: Finding) -> Told:
    turn, state, mode = finding.turn, finding.turn.state, session.mode
    then = Session(session.game.rewound(turn.start), MODES["free"](mode.storage, mode.slot))
    variation = " ".join(map(str, (turn.start, *finding.better)))
    played, better = session.manifest.contrast(
        then, turn_events(then, turn.played), turn_events(then, finding.better)
    )
    return Told(
        state.round,
        then.name(state.to_move),
        _short(played),
        _short(better),
        session.manifest.outlook(session, finding),
        # A choice that all make at once leaves nothing to see by itself.
        show=f"visit replay {mode.slot} play {variation}" if state.active == state.to_move else "",
        retry=f"retry {turn.start}",
    )


def _free_turns(session: Session) -> list[Turn]:
    """The turns of the people here, but for those in which a guide forced a move."""
    forced = session.manifest.guidance.forced(session.game)
    return [
        turn
        for turn in review.turns(session.game.record(), session.people)
        if not any(0 <= move - turn.start < len(turn.played) for move in forced)
    ]


def turn_events(then: Session, moves: Sequence[int]) -> list[Event]:
    """`then` is at the start of the turn, as what a move means can depend on the position."""
    state, seat = then.game.state.copy(), then.game.to_move
    state.events = []
    for code in moves:
        then.game.rules.apply(state, code, None)
    events = takewhile(lambda event: event.kind != "turn", state.events)
    return [each for each in events if each.seat == seat]


def _short(lines: Sequence[Line]) -> list[Line]:
    """A long turn keeps its start, where the two ways part, and its last line."""
    if not lines:
        return [Line("pause", _("Nothing more."))]
    if len(lines) <= _MOST_LINES:
        return list(lines)
    first = lines[: _MOST_LINES - 2]
    more = ngettext("… {n} more step …", "… {n} more steps …", len(lines) - len(first) - 1)
    return [*first, Line("onward", more), lines[-1]]
