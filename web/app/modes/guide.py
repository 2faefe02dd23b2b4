"""A guided game: a fixed deal, and steps that each wait for a move or a tap on Next."""

import re
from collections.abc import Sequence
from typing import Any

from app.base.i18n import _
from app.session.seating import people_of
from app.session.session import Focus, Session
from app.session.teaching import Step
from app.storage.notes import Notebook
from inkytable import GameError
from inkytable.core import review
from inkytable.core.game import Game
from inkytable.core.protocol import Action, Json


class Guide:
    def __init__(self, steps: Sequence[Step], session: Session, notebook: Notebook) -> None:
        self._steps, self._session, self._notebook = steps, session, notebook
        session.gate = self._check

    @property
    def is_on(self) -> bool:
        return self._notebook.note.guide is not None and self._session.game.result is None

    def handle(self, verb: str) -> None:
        index = self._current()
        if verb != "next" or index + 1 >= len(self._steps):
            self._notebook.change(guide=None)
        elif not self._steps[index].move:
            self._pass(index)

    def follow(self, made: Sequence[Action]) -> None:
        """Hear of the player's moves, or with none, of an undo."""
        if not self.is_on:
            return
        count = self._session.game.move_count
        self._notebook.change(guide=tuple(each for each in self._passed if each <= count))
        for action in made:
            if (index := self._next_move()) is not None and self._is_wanted(index, action):
                self._pass(index)

    def check_half_made(self, before: Focus) -> None:
        """Take back a tap after which the move that is being put together can't be the guide's."""
        session, index = self._session, self._next_move()
        if not self.is_on or index is None or not (allows := self._steps[index].allows):
            return
        if self._is_possible(index) and not allows(session):
            session.focus = before
            if not allows(session):  # a hint was on show
                session.focus = Focus()
            raise _refusal()

    def context(self) -> Json:
        index, session = self._current(), self._session
        step, wanted = self._steps[index], self._next_move()
        is_last = index + 1 == len(self._steps)
        if session.actions() and wanted is not None and not self._is_possible(wanted):
            step, is_last = Step(_("You have found a way of your own. Play on from here.")), True
        return {
            "text": _(step.text),
            "points_at": step.points_at if session.pause is None else "",
            "progress": (index + 1, len(self._steps)),
            "next": None
            if step.move or step.until
            else (_("Play on"), "guide done")
            if is_last
            else (_("Next"), "guide next"),
            "can_quit": not is_last,
        }

    @property
    def _passed(self) -> tuple[int, ...]:
        return self._notebook.note.guide or ()

    def _current(self) -> int:
        index = min(len(self._passed), len(self._steps) - 1)
        while (until := self._steps[index].until) and until(self._session):
            index += 1
        return index

    def _next_move(self) -> int | None:
        return next(
            (n for n in range(len(self._passed), len(self._steps)) if self._steps[n].move), None
        )

    def _is_wanted(self, index: int, action: Action) -> bool:
        return re.fullmatch(self._steps[index].move, action.text) is not None

    def _pass(self, index: int) -> None:
        fresh = [self._session.game.move_count] * (index + 1 - len(self._passed))
        self._notebook.change(guide=(*self._passed, *fresh))

    def _check(self, run: Sequence[Action]) -> None:
        if not self.is_on or (index := self._next_move()) is None:
            return
        if self._is_possible(index) and not any(self._is_wanted(index, each) for each in run):
            raise _refusal()

    def _is_possible(self, index: int) -> bool:
        return any(self._is_wanted(index, each) for each in self._session.game.actions())


def is_all_guided(game: Game[Any], passed: Sequence[int]) -> bool:
    """Whether each of the player's turns passed a step, so that nothing in it is their own."""
    return game.is_whole and all(
        any(0 < count - turn.start <= len(turn.played) for count in passed)
        for turn in review.turns(game.record(), people_of(game.seats))
    )


def _refusal() -> GameError:
    return GameError("The guide has another move in mind. Follow it, or skip the guide.")
