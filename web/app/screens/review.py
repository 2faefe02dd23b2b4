"""The review of a finished game: the race, and the turns where Hard would have done much better."""

from collections.abc import Sequence
from itertools import takewhile
from time import perf_counter
from typing import Any

from app.base.screen import BACK, Next, Screen
from app.session import charts, game_over
from app.session.log import Line
from app.session.manifest import CHRONICLES, VIEWS
from app.session.session import MOMENT, Session
from app.storage import notes
from app.storage.store import Storage
from inkytable.core import review
from inkytable.core.game import Game
from inkytable.core.protocol import Json, Thinking
from inkytable.core.review import Finding


class Review(Screen):
    template = "screens/review.html"

    def __init__(self, storage: Storage, slot: str) -> None:
        self.address = f"review {slot}"
        self._storage, self._slot, self._game = storage, slot, storage.load(slot)
        game, note = self._game, notes.read(storage, slot)
        self._chronicle = CHRONICLES[game.rules.name]
        own = note.seat if note.by_link else None
        self._session = Session(game, VIEWS[game.rules.name].narrate, own)
        self._chart = charts.chart(self._session)
        self._turns = review.turns(game.record(), self._session.people)
        self._findings: list[Finding] = []
        self._thinking: Thinking[Finding] | None = None

    @property
    def pause(self) -> int | None:
        return 0 if len(self._findings) < len(self._turns) else None

    @property
    def is_working(self) -> bool:
        return self._thinking is not None

    def handle(self, verb: str, rest: str) -> Next:
        if verb == "retry":
            return game_over.retry(self._storage, self._game, int(rest))
        if verb == "next" and self.pause is not None:
            self._think_a_moment()
        return None

    def context(self) -> Json:
        is_done = self.pause is None
        worst = review.worst(self._findings, self._chronicle.LEAST_GAIN) if is_done else []
        return {
            "chart": self._chart,
            "progress": None if is_done else (len(self._findings), len(self._turns)),
            "findings": [told(self._game, self._slot, each) for each in worst],
        }

    def retreat(self) -> str:
        return BACK  # opened again, it would do the same work and meet the same error

    def _think_a_moment(self) -> None:
        turn, until = self._turns[len(self._findings)], perf_counter() + MOMENT
        self._thinking = self._thinking or review.weigh(self._game.rules, turn)
        try:
            while perf_counter() < until:
                next(self._thinking)
        except StopIteration as done:
            self._findings.append(done.value)
            self._thinking = None


def told(game: Game[Any], slot: str, finding: Finding) -> Json:
    """A finding in words, as `screens/review.html` draws it."""
    turn, state = finding.turn, finding.turn.state
    then = Session(game.rewound(turn.start), VIEWS[game.rules.name].narrate)
    variation = " ".join(map(str, (turn.start, *finding.better)))
    return {
        "round": state.round,
        "name": then.name(state.to_move),
        "played": _lines(then, turn.played),
        "better": _lines(then, finding.better),
        "gain": CHRONICLES[game.rules.name].gain(finding.gain),
        # A choice that all make at once leaves nothing to see by itself.
        "show": state.active == state.to_move and f"visit replay {slot} play {variation}",
        "retry": f"retry {turn.start}",
    }


def _lines(then: Session, moves: Sequence[int]) -> list[Line]:
    """`then` is at the start of the turn, as what a move means can depend on the position."""
    game = then.game
    state, seat = game.state.copy(), game.to_move
    state.events = []
    for code in moves:
        game.rules.apply(state, code, None)
    events = takewhile(lambda event: event.kind != "turn", state.events)
    return CHRONICLES[game.rules.name].choice(then, [each for each in events if each.seat == seat])
