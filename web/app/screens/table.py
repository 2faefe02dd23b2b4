"""The table: a session that is being played, with its saves, its tips and a welcome back."""

import time
from typing import Any

from app.base.browser import Position
from app.base.screen import Coach, Next, Part
from app.screens import welcome
from app.screens.session_screen import SessionScreen
from app.session.intents import Intent, Refresh
from app.session.missed import Missed
from app.session.mode import MODES, mode_of
from app.session.saving import Saving
from app.session.session import Session
from app.session.tips import Tips
from app.sharing import invitation
from app.storage.store import Storage
from inkytable.core import links
from inkytable.core.game import Game
from inkytable.core.protocol import Json


class Table(SessionScreen):
    def __init__(self, storage: Storage, slot: str, game: Game[Any]) -> None:
        super().__init__(Session(game, mode_of(storage, slot)))
        self.address = f"table {slot}"
        self._saving, self._tips = Saving(self.session), Tips(self.session)
        self._missed, self._is_searching = Missed(self.session), False
        self._is_back = welcome.is_due(self.session, self._saving.left_at)
        self._active_at = time.time()
        self._invited = invitation.pending(storage, slot)
        self._dispatch(Refresh())

    @property
    def pause(self) -> int | None:
        return 0 if self._missed.is_due else super().pause

    @property
    def is_working(self) -> bool:
        return self._is_searching or super().is_working

    def handle(self, verb: str, rest: str) -> Next:
        if verb in ("home", "leave"):
            return verb if verb == "home" else self.session.mode.way_out()
        if verb == "next" and self._missed.is_due:
            self._missed.work()
            self._is_searching = self._missed.is_due
            return None
        self._invited = invitation.pending(self.session.mode.storage, self.slot)
        was_a_break = self._is_back or welcome.is_due(self.session, self._active_at)
        self._is_back, self._active_at = verb == "refresh" and was_a_break, time.time()
        return self._saving.change_elsewhere() or super().handle(verb, rest)

    def on_got_it(self) -> None:
        self._tips.dismiss()

    def on_accept(self) -> None:
        invitation.accept(self.session.mode.storage, self.slot)
        self._invited = None

    def on_learn_first(self) -> Next:
        storage, game = self.session.mode.storage, self.session.game.rules.name
        return MODES["guide"].start(storage, f"{game} table {self.slot}")

    def on_try_missed(self) -> Next:
        if self._missed.found is None:
            return None
        (moves, task), game = self._missed.found, self.session.game
        record = game.record()._replace(moves=game.moves[:moves])
        link = links.Link(links.PUZZLE, game.id, game.seats, record, task=task)
        return MODES["puzzle"].receive(self.session.mode.storage, link)

    def prepare(self) -> None:
        if self._is_plain() and not (self._front() or self.session.mode.decor(self.session).coach):
            self._tips.update()

    def position(self) -> Position | None:
        is_open = self._is_plain() and not (self.session.is_secretive or self._front())
        return self._saving.position() if is_open and self.pause is None else None

    def memo(self) -> Json:
        return super().memo() | self._tips.memo() | {"is_back": self._is_back}

    def recall(self, memo: Json) -> None:
        if memo.get("at") == self.session.game.move_count and self.session.pause is None:
            super().recall(memo)
            self._tips.recall(memo)
            self._is_back |= bool(memo.get("is_back"))

    def was_drawn(self) -> None:
        super().was_drawn()
        if self.pause is None:
            self._saving.mark_as_good()

    def retreat(self) -> str:
        return self.address if self._saving.retreat() else "home"

    def describe(self) -> str:
        try:
            return f"{self.address} {self.session.game.link()}"
        except Exception:  # the game may be just what is broken
            return self.address

    def _dispatch(self, intent: Intent) -> None:
        try:
            super()._dispatch(intent)
        finally:  # a refusal may come after a part of a gesture was made
            self._saving.save()

    def _holds_the_game(self) -> bool:
        return self._is_back or bool(self._invited) or super()._holds_the_game()

    def _front(self) -> Part | None:
        if front := super()._front():
            return front
        if self._invited:
            return invitation.part(self.session, *self._invited)
        return welcome.part(self.session) if self._is_back else None

    def _has_a_puzzle(self) -> bool:
        return self._missed.found is not None

    def _tip(self) -> Coach | None:
        return self._tips.coach()
