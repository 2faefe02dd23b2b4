"""A session on screen: it turns intents into the session's own, and picks what to draw."""

from collections.abc import Sequence
from typing import NamedTuple

from app.base import intents
from app.base.i18n import _, forget
from app.base.screen import BACK, Button, Coach, Extras, News, Next, Part, Screen, ViewModel
from app.screens import end_screen
from app.session.intents import Gesture, Intent, Recall, Refresh
from app.session.log import Turn
from app.session.session import Session
from app.sharing import send_link
from inkytable.core.protocol import Event, Json

_MOST_CUES = 3
_MOST_LINES = 40  # for a screen reader, after a skip. The log has the rest


class Curtain(NamedTuple):
    """In place of the table while the device changes hands. It holds no secret."""

    greeting: str
    escape: Button | None
    busy: bool
    turns: Sequence[Turn]
    label: str


class SessionScreen(Screen):
    def __init__(self, session: Session) -> None:
        forget()  # or the words of earlier games would pile up
        self.session, self.slot = session, session.mode.slot
        self._untold: list[Event] = []
        self._has_ended = session.is_over  # as far as the player has heard

    @property
    def pause(self) -> int | None:
        return None if self._holds_the_game() else self.session.delay

    @property
    def is_working(self) -> bool:
        return self.session.is_thinking and self.pause is not None

    def handle(self, verb: str, rest: str) -> Next:
        """The mode has the first say, then this screen, then the session, and last the game."""
        session = self.session
        if handler := intents.handler_of(session.mode, verb):
            where: Next = intents.call(handler, rest, session)
        elif intents.handler_of(self, verb):
            where = super().handle(verb, rest)
        else:
            is_known, words = verb in session.INTENTS, rest.split()
            intent = intents.call(session.INTENTS[verb], rest) if is_known else None
            numbers = [int(each) for each in words] if all(map(str.isdecimal, words)) else None
            self._dispatch(
                Gesture("" if numbers is None else verb, numbers or ())
                if intent is None
                else intent
            )
            return None
        if where is None:
            self._dispatch(Refresh())
        return where

    def part(self) -> Part:
        session, folder = self.session, f"games/{self.session.game.rules.name}"
        if front := self._front():
            return front
        if session.covered:
            return Part("screens/curtain.html", self._curtain())
        if self._is_at_the_end() and not session.focus.panel:
            return Part(f"{folder}/result.html", end_screen.view(session, self._has_a_puzzle()))
        return Part(f"{folder}/table.html", session.manifest.table(session))

    def extras(self) -> Extras:
        if self._front():
            return Extras()
        decor, is_plain = self.session.mode.decor(self.session), self._is_plain()
        if not is_plain:
            return Extras(self._news(), footer=decor.footer)
        banner = decor.banner or self.session.manifest.banner(self.session)
        return Extras(self._news(), decor.coach or self._tip(), decor.footer, banner)

    def was_drawn(self) -> None:
        if not self._front():
            self.session.was_drawn()
            self._untold = []
            self._has_ended |= self._is_at_the_end()

    def memo(self) -> Json:
        return self.session.memo()

    def recall(self, memo: Json) -> None:
        self._dispatch(Recall(memo))

    def retreat(self) -> str:
        return BACK  # opened again, it would run into the same scene

    def _dispatch(self, intent: Intent) -> None:
        self._untold += self.session.dispatch(intent)

    def _holds_the_game(self) -> bool:
        return self.session.mode.decor(self.session).front is not None

    def _front(self) -> Part | None:
        """A screen in place of the table."""
        session = self.session
        front = session.mode.decor(session).front
        return front or (session.sharing and send_link.screen(session, *session.sharing))

    def _tip(self) -> Coach | None:
        return None

    def _has_a_puzzle(self) -> bool:
        return False

    def _is_at_the_end(self) -> bool:
        return self.session.is_over and self.session.pause is None

    def _is_plain(self) -> bool:
        """Whether the table is on show, with its game under way."""
        return not (self.session.covered or self._is_at_the_end())

    def _curtain(self) -> ViewModel:
        session, decor = self.session, self.session.mode.decor(self.session)
        greeting = decor.greeting or _("Pass to {name}").format(name=session.name(session.viewer))
        label = session.manifest.uncover_label
        return Curtain(
            _("Thinking…") if session.is_busy else greeting,
            decor.escape,
            session.is_busy,
            session.manifest.recap(session),
            _(label) if label else _("Show my hand"),
        )

    def _news(self) -> News:
        session, cues = self.session, {}
        for event in session.fresh:
            if cue := session.manifest.cues.get(event.kind):
                cues["threat" if cue == "score" and event.seat not in session.people else cue] = 1
        if self._is_at_the_end():
            cues = {} if self._has_ended else {"win" if end_screen.has_won(session) else "lose": 1}
        lines = [] if session.covered else session.manifest.tell(session, self._untold)
        return News(" ".join(line.text for line in lines[-_MOST_LINES:]), [*cues][-_MOST_CUES:])
