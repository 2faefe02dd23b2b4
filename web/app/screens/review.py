"""The review of a finished game: the race, and the turns where Hard would have done much better."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from app.base.screen import BACK, Next, Screen
from app.session import bots, charts
from app.session.log import Line
from app.session.mode import MODES, mode_of
from app.session.session import Session
from app.storage.notes import RETRIED
from app.storage.store import Storage
from inkytable.core import review
from inkytable.core.protocol import Thinking
from inkytable.core.review import Finding


class Told(NamedTuple):
    """A finding in words."""

    round: int
    name: str
    played: Sequence[Line]
    better: Sequence[Line]
    gain: str
    show: str  # an intent, if there is a move to see
    retry: str


class ReviewView(NamedTuple):
    chart: charts.Chart
    progress: tuple[int, int] | None
    findings: Sequence[Told]


class Review(Screen):
    template = "screens/review.html"

    def __init__(self, storage: Storage, slot: str) -> None:
        self._session = session = Session(storage.load(slot), mode_of(storage, slot))
        self._chart = charts.chart(session)
        self._turns = review.turns(session.game.record(), session.people)
        self._findings: list[Finding] = []
        self._thinking: Thinking[Finding] | None = None

    @property
    def pause(self) -> int | None:
        return 0 if len(self._findings) < len(self._turns) else None

    @property
    def is_working(self) -> bool:
        return self._thinking is not None

    def on_retry(self, moves: int) -> Next:
        """From an earlier position, on this device alone."""
        storage, game = self._session.mode.storage, self._session.game
        return MODES["free"].begin(storage, game.rewound(moves), marks=[RETRIED])

    def on_next(self) -> None:
        if self.pause is not None:
            turn = self._turns[len(self._findings)]
            self._thinking = self._thinking or review.weigh(self._session.game.rules, turn)
            if finding := bots.work(self._thinking, bots.deadline()):
                self._findings.append(finding)
                self._thinking = None

    def view(self) -> ReviewView:
        if self.pause is not None:
            return ReviewView(self._chart, (len(self._findings), len(self._turns)), [])
        worst = review.worst(self._findings, self._session.manifest.least_gain)
        return ReviewView(self._chart, None, [told(self._session, each) for each in worst])

    def retreat(self) -> str:
        return BACK  # opened again, it would do the same work and meet the same error


def told(session: Session, finding: Finding) -> Told:
    turn, state, mode = finding.turn, finding.turn.state, session.mode
    then = Session(session.game.rewound(turn.start), MODES["free"](mode.storage, mode.slot))
    variation = " ".join(map(str, (turn.start, *finding.better)))
    return Told(
        state.round,
        then.name(state.to_move),
        _lines(then, turn.played),
        _lines(then, finding.better),
        session.manifest.gain(finding.gain),
        # A choice that all make at once leaves nothing to see by itself.
        show=f"visit replay {mode.slot} play {variation}" if state.active == state.to_move else "",
        retry=f"retry {turn.start}",
    )


def _lines(then: Session, moves: Sequence[int]) -> list[Line]:
    """`then` is at the start of the turn, as what a move means can depend on the position."""
    state, seat = then.game.state.copy(), then.game.to_move
    state.events = []
    for code in moves:
        then.game.rules.apply(state, code, None)
    events = takewhile(lambda event: event.kind != "turn", state.events)
    return then.manifest.choice(then, [each for each in events if each.seat == seat])
