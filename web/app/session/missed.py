"""After a game: the search for a turn that could have gained more, to offer as a puzzle."""

from app.session import bots
from app.session.session import Session
from inkytable.core import puzzles
from inkytable.core.protocol import Task, Thinking


class Missed:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._thinking: Thinking[bool] | None = self._search()
        self.found: tuple[int, Task] | None = None  # how many moves lead to it, and what to do

    @property
    def is_due(self) -> bool:
        session = self._session
        if self._thinking is None or session.game.result is None or session.pause is not None:
            return False
        can_have_one = session.game.is_whole and session.game.rules.solving is not None
        return can_have_one and bool(session.mode.players(session))

    def work(self) -> None:
        if self._thinking and bots.work(self._thinking, bots.deadline()):
            self._thinking = None

    def _search(self) -> Thinking[bool]:
        session = self._session
        self.found = yield from puzzles.missed(session.game.record(), session.mode.players(session))
        return True
