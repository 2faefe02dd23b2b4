"""A guided game: a fixed deal, and steps that each wait for a move or a tap on Next."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from app.base.i18n import _
from app.base.screen import Button, Coach, Next
from app.modes.free import FreePlay
from app.session import tips
from app.session.guide_steps import Step
from app.session.manifest import MANIFESTS
from app.session.mode import Afterwards, Decor, Listing
from app.session.seating import people_of
from app.session.session import Session
from app.storage import notes
from app.storage.store import Storage
from inkytable import GameError
from inkytable.core import review
from inkytable.core.game import Game
from inkytable.core.protocol import Action, Json


class Progress(NamedTuple):
    guide: tuple[int, ...] | None = None  # the count of moves at each step passed, until it is left
    invitation: str = ""  # the address to return to, if the player chose to learn first


class Guide(FreePlay[Progress]):
    name = "guide"
    blank = Progress()

    @classmethod
    def start(cls, storage: Storage, game: str) -> Next:
        """It replaces an unfinished guide, unless that was played on.

        `game` may be followed by the address of an invitation.
        """
        game, _space, invitation = game.partition(" ")
        for label in storage.labels():
            passed = cls(storage, label["id"]).record.guide
            if label.get("game") == game and passed is not None:
                with suppress(GameError):
                    if _is_all_guided(storage.load(label["id"]), passed):
                        storage.remove(label["id"])
        deal = MANIFESTS[game].guidance.deal
        return (
            cls.begin(storage, deal(), marks=[notes.GUIDED], guide=(), invitation=invitation)
            if deal
            else None
        )

    def check(self, session: Session, run: Sequence[Action]) -> None:
        _index, step = self._next_move(session)
        if not (step and step.move and _is_possible(session, step)):
            return
        if not (any(map(step.move, run)) if run else step.allows is None or step.allows(session)):
            raise GameError("The guide has another move in mind. Follow it, or skip the guide.")

    def allowed(self, session: Session) -> Sequence[Action]:
        step, actions = self._next_move(session)[1], session.game.actions()
        return (step and step.move and list(filter(step.move, actions))) or actions

    def follow(self, session: Session, made: Sequence[Action]) -> None:
        if not self._is_on(session):
            return
        self.change(guide=tuple(each for each in self._passed if each <= session.game.move_count))
        for action in made:
            index, step = self._next_move(session)
            if step and step.move and step.move(action):
                self._pass(session, index)

    def decor(self, session: Session) -> Decor:
        if not self._is_on(session):
            return Decor()
        steps, index = session.manifest.guidance.steps, self._current(session)
        step, wanted = steps[index], self._next_move(session)[1]
        is_last = index + 1 == len(steps)
        if session.actions() and wanted and not _is_possible(session, wanted):
            step, is_last = Step(_("You have found a way of your own. Play on from here.")), True
        onward = _("To the invitation") if self.record.invitation else _("Play on")
        button = (onward, "guide done") if is_last else (_("Next"), "guide next")
        coach = Coach(
            _(step.text),
            step.points_at if session.pause is None else "",
            progress=(index + 1, len(steps)),
            next=None if step.move or step.until else button,
            can_quit=not is_last,
        )
        return Decor(coach=coach, welcomes=False)

    def afterwards(self, session: Session) -> Afterwards:
        usual, back = super().afterwards(session), self.record.invitation
        return (
            Afterwards(Button(_("To the invitation"), f"open {back}"), usual.others)
            if back
            else usual
        )

    def way_out(self) -> str:
        return self.record.invitation or "home"

    def listed(self, listing: Listing, _label: Json) -> Listing:
        title = listing.title if self.record.guide is None else f"{_('Guide')} · {listing.title}"
        return listing._replace(title=title)

    def on_guide(self, session: Session, way: str) -> Next:
        if not self._is_on(session):
            return None
        steps, index = session.manifest.guidance.steps, self._current(session)
        if way != "next" or index + 1 >= len(steps):
            self.change(guide=None)
        elif not steps[index].move:
            self._pass(session, index)
        if way == "done":
            taught = session.manifest.guidance.tips.items()
            tips.note_as_seen(session, *(key for key, tip in taught if tip.is_in_guide))
        if self.record.guide is None and self.record.invitation:
            self.storage.remove(self.slot)
            return self.record.invitation
        return None

    @property
    def _passed(self) -> tuple[int, ...]:
        return self.record.guide or ()

    def _is_on(self, session: Session) -> bool:
        return self.record.guide is not None and not session.is_over

    def _current(self, session: Session) -> int:
        steps = session.manifest.guidance.steps
        index = min(len(self._passed), len(steps) - 1)
        while (until := steps[index].until) and until(session):
            index += 1
        return index

    def _next_move(self, session: Session) -> tuple[int, Step | None]:
        steps = enumerate(session.manifest.guidance.steps if self._is_on(session) else ())
        return next(
            ((n, step) for n, step in steps if step.move and n >= len(self._passed)), (0, None)
        )

    def _pass(self, session: Session, index: int) -> None:
        fresh = [session.game.move_count] * (index + 1 - len(self._passed))
        self.change(guide=(*self._passed, *fresh))


def _is_possible(session: Session, step: Step) -> bool:
    return step.move is not None and any(map(step.move, session.game.actions()))


def _is_all_guided(game: Game[Any], passed: Sequence[int]) -> bool:
    """Whether each of the player's turns passed a step, so that nothing in it is their own."""
    return game.is_whole and all(
        any(0 < count - turn.start <= len(turn.played) for count in passed)
        for turn in review.turns(game.record(), people_of(game.seats))
    )
