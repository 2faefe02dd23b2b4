"""The one owner of a game in progress: who is looking, at what, and the turns yet to be shown.

All else reads a session, and changes it only through `dispatch`.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from app.session import bots
from app.session.intents import (
    MAKING,
    Close,
    Focus,
    Gesture,
    Hint,
    Intent,
    Make,
    Recall,
    Refresh,
    Share,
    Show,
    Tick,
    Uncover,
    Undo,
)
from app.session.manifest import MANIFESTS
from app.session.mode import Mode
from app.session.seating import people_of, seat_name
from app.storage import notes
from inkytable import GameError
from inkytable.core.game import Game
from inkytable.core.protocol import Action, Advice, Event, Json, State, Thinking

_GLANCES = ("log", "menu", "total")  # panels that only show something
_NOBODY = -1


class Scene(NamedTuple):
    """One step of another seat's turn."""

    state: State
    first_event: int
    end_event: int
    caption: str
    pause: int  # in ms


class Session:
    INTENTS: ClassVar[Mapping[str, Callable[..., Any]]] = {
        "next": Tick,
        "refresh": Refresh,
        "resume": Refresh,
        "show": Show,
        "share": Share,
        "close": Close,
        "skip": Close,
        "uncover": Uncover,
        "hint": Hint,
        "undo": Undo,
    }
    watching = False  # whether the viewer's own turns are shown as scenes too

    def __init__(self, game: Game[Any], mode: Mode[Any]) -> None:
        self.game, self.mode, self.manifest = game, mode, MANIFESTS[game.rules.name]
        self.focus = Focus()
        self.scenes: list[Scene] = []
        self.sharing: tuple[str, str] | None = None  # the kind and the code of the link on show
        everyone = people_of(game.seats)
        self.people = [seat for seat in everyone if seat == mode.seat] or everyone  # played here
        self.viewer = self.people[0] if self.people else 0
        self.is_secretive = len(self.people) > 1 and game.rules.has_secrets(game.setup)
        self._shown = self._told = game.event_count
        self._thinking: Thinking[Advice] | None = None  # a bot's, or for a hint
        self._plan: Sequence[int] = ()  # the game's moves, as the last hint foresaw them
        self._view: tuple[State, tuple[int, int], Json] | None = None
        self._hurried = self.is_secretive and not self.is_over  # so scenes are left out
        # While covered, the screen asks for the device to be passed, and holds no secret.
        self.covered = self._was_private = self._hurried and game.rules.in_private(game.state)
        self._follow_the_decision()
        self.covered |= mode.starts_covered(game) and not self.is_over
        if self._is_waiting:
            self._share("")

    def dispatch(self, intent: Intent) -> list[Event]:
        """Carry out an intent, and give the events that have come on show since the last."""
        before, waited = self.game.move_count, self._is_waiting
        self._act(intent)
        if self._is_waiting and not waited:
            self._share("")
        made = [] if isinstance(intent, Tick) else self.game.moves[before:]
        self.mode.follow(self, [self.game.action(code) for code in made])
        start, self._told = min(self._told, self.event_count), self.event_count
        return self.events(start)

    def was_drawn(self) -> None:
        self._shown = self.event_count

    def memo(self) -> Json:
        """What a reload would lose, for `Recall`."""
        kind = self.sharing[0] if self.sharing else ""
        at = self.game.move_count
        return {"at": at, "focus": self.focus, "covered": self.covered, "share": kind}

    @property
    def is_over(self) -> bool:
        return self.game.result is not None or self.mode.judge(self) is not None

    @property
    def waiting_for_bot(self) -> bool:
        return self.game.seats[self.game.to_move].bot is not None and not self.is_over

    @property
    def awaited(self) -> int | None:
        """The person on another device who must decide next."""
        seat = self.game.to_move
        is_elsewhere = seat not in self.people and self.game.seats[seat].bot is None
        return seat if is_elsewhere and not self.is_over else None

    @property
    def round(self) -> int:
        return self._state.round

    @property
    def pause(self) -> int | None:
        """How long the scene on show or a bot's thinking lasts, or None if a person is next."""
        if self.scenes:
            return self.scenes[0].pause
        return 0 if self._thinking or self.waiting_for_bot else None

    @property
    def delay(self) -> int | None:
        """How many ms until it wants a `Tick`, if it does."""
        return self.pause

    @property
    def is_busy(self) -> bool:
        """Whether a tap would skip ahead."""
        return self.pause is not None

    @property
    def is_thinking(self) -> bool:
        """Whether there is nothing new to show until a bot has made up its mind."""
        return self.pause is not None and not self.scenes

    @property
    def hint_source(self) -> str:
        """`bots.FORCED` or `bots.SOLUTION`, where the hint on show isn't a bot's."""
        kinds = (kind for kind, *_rest in self.focus.reasons)
        return next((kind for kind in kinds if kind in (bots.FORCED, bots.SOLUTION)), "")

    @property
    def event_count(self) -> int:
        """How many events the screen has got to."""
        return self.scenes[0].end_event if self.scenes else self.game.event_count

    @property
    def fresh(self) -> list[Event]:
        """The events to animate: those since the last drawing that weren't skipped."""
        return self.events(min(self._shown, self.event_count))

    def name(self, seat: int) -> str:
        return seat_name(self.game.seats, seat)

    def view(self) -> Json:
        """What the viewer may know. It is kept until the position changes, so don't alter it."""
        state, moment = self._state, (self.game.move_count, self.viewer)
        if not self._view or self._view[0] is not state or self._view[1] != moment:
            self._view = state, moment, self.game.rules.view(state, self.viewer)
        return self._view[2]

    def actions(self) -> list[Action]:
        is_ours = self.pause is None and self.awaited is None and not self.covered
        return self.game.actions() if is_ours and not self.is_over else []

    def events(self, start: int) -> list[Event]:
        events = self.game.events(self.viewer, start)[: self.event_count - start]
        return [event.seen_by(_NOBODY) for event in events] if self.covered else events

    @property
    def _state(self) -> State:
        return self.scenes[0].state if self.scenes else self.game.state

    @property
    def _is_waiting(self) -> bool:
        return self.awaited is not None and self.pause is None

    def _act(self, intent: Intent) -> None:
        match intent:
            case Tick():
                self._tick()
            case Share(kind):
                self._share(kind)
            case Recall(memo):
                self._recall(memo)
            case Refresh():
                pass
            case _:
                self._skip()
                if self.pause is None:
                    self._act_for_a_person(intent)

    def _act_for_a_person(self, intent: Intent) -> None:
        focus, can_act = self.focus, bool(self.actions())
        match intent:
            case _ if self.covered:
                self.covered, self.sharing = not isinstance(intent, Uncover), None
            case Show(panel, target):
                self._glance(panel, target)
            case Close():
                picks = focus.picks if focus.panel in _GLANCES else None
                self.focus, self.sharing = Focus(MAKING, _NOBODY, picks) if picks else Focus(), None
            case Hint() if can_act:
                self._hint()
            case Undo() if can_act:
                self.game.undo()
                self.focus = Focus()
            case Gesture() if can_act:
                self._gesture(intent)

    def _hint(self) -> None:
        if advice := self.mode.advise(self):
            self.focus = Focus("hint", advice.run[0], advice.run, advice.reasons)
        else:
            allowed = self.mode.allowed(self)
            self._thinking = bots.hint(self.game, allowed, self.manifest.run_verbs, self._plan)
        notes.add_marks(self.mode.storage, self.mode.slot, [notes.HINTED])

    def _glance(self, panel: str, target: int) -> None:
        """A panel that only shows something leaves a half-made move to come back to."""
        keeps_picks = panel in _GLANCES and self.focus.panel in (MAKING, *_GLANCES)
        self.focus = Focus(panel, target, self.focus.picks if keeps_picks else None)

    def _gesture(self, gesture: Gesture) -> None:
        before = self.focus
        for step in self.manifest.gesture(self, gesture):
            if isinstance(step, Make):
                self.mode.check(self, step.run)
                self._play(step.run)
            elif isinstance(step, Undo):
                self.game.undo()
            else:
                self.focus = step
        try:
            self.mode.check(self, ())
        except GameError:
            self.focus = Focus() if before.panel == "hint" else before
            raise

    def _share(self, kind: str) -> None:
        offered = self.mode.links(self)
        kind = kind if kind in offered else next(iter(offered))
        self.sharing = kind, offered[kind].code()

    def _recall(self, memo: Json) -> None:
        if memo.get("at") == self.game.move_count and self.pause is None:
            self.focus, self.sharing = Focus(*memo["focus"]), None
            self.covered &= memo["covered"]
            if memo["share"]:
                self._share(memo["share"])

    def _play(self, run: Sequence[Action]) -> None:
        seen = self.game.event_count

        def watch(state: State) -> None:
            nonlocal seen
            start, seen = seen, self.game.event_count
            is_shown = self.watching or (state.active != self.viewer and not self._hurried)
            is_shown = is_shown and self.mode.judge(self) is None
            events = self.game.events(self.viewer, start) if is_shown else []
            if events and (told := self.manifest.caption(self, events)):
                self.scenes.append(Scene(state.copy(), start, seen, *told))
                self._was_private &= state.active != _NOBODY  # everyone watches this

        self.game.apply_run(run, watch)
        self.focus = Focus()
        self._follow_the_decision()

    def _tick(self) -> None:
        if self.scenes:
            del self.scenes[0]
        else:
            self._think_a_moment()
        self._follow_the_decision()

    def _skip(self) -> None:
        """Show no more of other seats' turns until a person is next to decide."""
        self.scenes.clear()
        self._hurried = self.waiting_for_bot
        if not self._hurried:
            self._thinking = None  # a hint that is no longer wanted
        self._shown = self.event_count
        self._follow_the_decision()

    def _think_a_moment(self) -> None:
        """A payment is many quick decisions, so several may fit into one moment."""
        until = bots.deadline()
        while self.is_thinking:
            level = self.game.seats[self.game.to_move].bot
            self._thinking = self._thinking or bots.think(self.game, level or "")
            if (advice := bots.work(self._thinking, until)) is None:
                return
            self._thinking = None
            if level is None:
                self.focus = Focus("hint", advice.run[0], advice.run, advice.reasons)
                self._plan = [*self.game.moves, *advice.run, *advice.rest]
            else:
                self._play([self.game.action(code) for code in advice.run])

    def _follow_the_decision(self) -> None:
        if self.pause is not None:
            return
        if self._hurried:
            self._hurried, self._shown = False, self.event_count
        if self.is_over:
            self.covered = False
        elif self.awaited is None:
            is_private = self.is_secretive and self.game.rules.in_private(self.game.state)
            if self.viewer != self.game.to_move or is_private != self._was_private:
                self.viewer, self.covered = self.game.to_move, is_private
            self._was_private = is_private
