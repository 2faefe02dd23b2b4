"""A game being played on this page: who is looking, at what, and the turns yet to be shown."""

from collections.abc import Callable, Sequence
from time import perf_counter
from typing import Any, NamedTuple

from app.session.seating import people_of, seat_name
from inkytable import bot
from inkytable.core.game import Game
from inkytable.core.protocol import Action, Event, Json, State, Thinking

MAKING = "making"  # the focus of a move that is put together on the table, with no panel

_GLANCES = ("log", "menu", "total")
_KEEPS_PICKS = (MAKING, *_GLANCES)
_NOBODY = -1
MOMENT = 0.012  # seconds of thinking between the page's chances to paint and take a tap


class Focus(NamedTuple):
    """What the player has opened, and the action codes picked in it but not yet made."""

    panel: str = ""
    target: int = 0
    picks: list[int] | None = None


class Scene(NamedTuple):
    """One step of another seat's turn."""

    state: State
    first_event: int
    end_event: int
    caption: str
    pause: int  # in ms


# Gives the caption and the pause for a step's events, or None if it isn't worth showing.
Narrator = Callable[["Session", list[Event]], tuple[str, int] | None]


class Session:
    watching = False  # whether the viewer's own turns are shown as scenes too

    def __init__(self, game: Game[Any], narrator: Narrator, own: int | None = None) -> None:
        self.game = game
        self.own = own  # in a game by link, the one seat that is played on this device
        self.is_guest = False  # the game was played by others, and came here finished
        self.focus = Focus()
        self.scenes: list[Scene] = []
        self.people = people_of(game.seats) if own is None else [own]  # the seats played here
        self.viewer = self.people[0] if self.people else 0
        self._secretive = len(self.people) > 1 and game.rules.has_secrets(game.setup)
        self._narrator = narrator
        self.fresh: list[Event] = []  # those to animate in this drawing
        self.gate: Callable[[Sequence[Action]], None] = lambda _run: None  # may refuse a person
        self._shown = self._told = game.event_count
        self._thinking: Thinking[list[Action]] | None = None  # a bot's, or for a hint
        # While covered, the screen asks for the device to be passed, and holds no secret.
        self._hurried = self._secretive and game.result is None
        self.covered = self._was_private = self._hurried and game.rules.in_private(game.state)
        self._follow_the_decision()

    @property
    def waiting_for_bot(self) -> bool:
        return self.game.result is None and self.game.seats[self.game.to_move].bot is not None

    @property
    def awaited(self) -> int | None:
        """The person on another device who must decide next."""
        game = self.game
        elsewhere = game.result is None and game.to_move not in self.people
        return game.to_move if elsewhere and not self.waiting_for_bot else None

    @property
    def round(self) -> int:
        return (self.scenes[0].state if self.scenes else self.game.state).round

    @property
    def pause(self) -> int | None:
        """How long until the page goes on by itself, or None if it waits for a person."""
        if self.scenes:
            return self.scenes[0].pause
        return 0 if self._thinking or self.waiting_for_bot else None

    @property
    def is_thinking(self) -> bool:
        """Whether there is nothing new to show until a bot has made up its mind."""
        return self.pause is not None and not self.scenes

    @property
    def event_count(self) -> int:
        """How many events the screen has got to."""
        return self.scenes[0].end_event if self.scenes else self.game.event_count

    def name(self, seat: int) -> str:
        return seat_name(self.game.seats, seat)

    def view(self) -> Json:
        state = self.scenes[0].state if self.scenes else self.game.state
        return self.game.rules.view(state, self.viewer)

    def actions(self) -> list[Action]:
        is_ours = self.pause is None and self.awaited is None and not self.covered
        return self.game.actions() if is_ours else []

    def events(self, start: int) -> list[Event]:
        events = self.game.events(self.viewer, start)[: self.event_count - start]
        return [event.seen_by(_NOBODY) for event in events] if self.covered else events

    def catch_up(self) -> list[Event]:
        """The events since this was last called. Those that weren't skipped become `fresh`."""
        count = self.event_count
        self.fresh = self.events(min(self._shown, count))
        start, self._shown, self._told = min(self._told, count), count, count
        return self.events(start)

    def play(self, run: Sequence[Action]) -> None:
        if not self.waiting_for_bot:
            self.gate(run)
        seen = self.game.event_count

        def watch(state: State) -> None:
            nonlocal seen
            start, seen = seen, self.game.event_count
            shown = self.watching or (state.active != self.viewer and not self._hurried)
            if start < seen and shown:
                told = self._narrator(self, self.game.events(self.viewer, start))
                if told:
                    self.scenes.append(Scene(state.copy(), start, seen, *told))
                    self._was_private &= state.active != _NOBODY  # everyone watches this

        self.game.apply_run(run, watch)
        self.focus = Focus()
        self._follow_the_decision()

    def glance(self, panel: str, target: int) -> None:
        """Open a panel. One that only shows something leaves a half-made move to come back to."""
        picks = self.focus.picks if panel in _GLANCES and self.focus.panel in _KEEPS_PICKS else None
        self.focus = Focus(panel, target, picks)

    def close(self) -> None:
        picks = self.focus.picks if self.focus.panel in _GLANCES else None
        self.focus = Focus(MAKING, _NOBODY, picks) if picks else Focus()

    def undo(self) -> None:
        self.game.undo()
        self.focus = Focus()

    def ask_for_hint(self, run_verbs: Sequence[str]) -> None:
        self._thinking = self._think("hard", run_verbs)

    def step(self) -> None:
        """Go on to the next scene, or else let a bot think for a moment."""
        if self.scenes:
            del self.scenes[0]
        elif self.pause is not None:
            self._think_a_moment()
        self._follow_the_decision()

    def skip(self) -> None:
        """Show no more of other seats' turns until a person is next to decide."""
        self.scenes.clear()
        self._hurried = self.waiting_for_bot
        if not self._hurried:
            self._thinking = None  # a hint that is no longer wanted
        self._shown = self.event_count
        self._follow_the_decision()

    def _think(self, level: str, run_verbs: Sequence[str] = ()) -> Thinking[list[Action]]:
        # Seeded by the position, so that a reload doesn't change what a bot does.
        game, thinker = self.game, bot(level, (self.game.seed + self.game.move_count) % 2**64)
        run = [(yield from thinker.think(game))]
        while run[-1].verb in run_verbs:
            game = game.trial()
            game.apply(run[-1])
            if not game.can_undo:
                break
            run.append((yield from thinker.think(game)))
        return run

    def _think_a_moment(self) -> None:
        """A payment is many quick decisions, so several may fit into one moment."""
        until = perf_counter() + MOMENT
        while self.is_thinking and perf_counter() < until:
            level = self.game.seats[self.game.to_move].bot
            self._thinking = self._thinking or self._think(level or "")
            try:
                next(self._thinking)
            except StopIteration as done:
                self._thinking = None
                if level is None:
                    self.focus = Focus(
                        "hint", done.value[0].code, [each.code for each in done.value]
                    )
                else:
                    self.play(done.value)

    def _follow_the_decision(self) -> None:
        if self.pause is not None:
            return
        if self._hurried:
            self._hurried, self._shown = False, self.event_count
        if self.game.result is not None:
            self.covered = False
        elif self.awaited is None:
            is_private = self._secretive and self.game.rules.in_private(self.game.state)
            if self.viewer != self.game.to_move or is_private != self._was_private:
                self.viewer, self.covered = self.game.to_move, is_private
            self._was_private = is_private
