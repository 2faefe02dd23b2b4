"""The short way to write a game: one state class with a few methods, from which `Rules` follow."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Self, TypeVar

from inkytable.core.options import only_known
from inkytable.core.plain import PlainState
from inkytable.core.protocol import Action, Event, Json, Linking, Rules, Setup, Thinking
from inkytable.core.rng import Rng


class SimpleState(PlainState, ABC):
    """A game in which the active seat makes every decision.

    The defaults suit one that hides nothing, and has no points but the win.
    """

    @abstractmethod
    def offer(self) -> list[int]:
        """The legal action codes."""

    @abstractmethod
    def make(self, code: int) -> None:
        """Make a legal action, and then pass the turn or `end` the game if that is due."""

    @property
    def round(self) -> int:
        return (self.turn - 1) // self.players + 1

    def resign(self, seat: int) -> None:
        self.end(tuple(each for each in range(self.players) if each != seat), "resigned")

    def view(self, seat: int) -> Json:
        return self.snapshot() | {"seat": seat, "round": self.round}

    def resample(self, _seat: int, _rng: Rng, /) -> Self:
        return self.copy()

    def outline(self) -> object:
        return [getattr(self, name) for name in self.FIELDS]

    def standing(self, seat: int) -> tuple[int, int]:
        winners = self.result.winners if self.result else ()
        return int(seat in winners), int(any(each != seat for each in winners))


S = TypeVar("S", bound=SimpleState)


def rules(
    name: str,
    players: range,
    link_number: int,
    new_state: Callable[[Setup, Rng], S],
    describe: Callable[[S, int], Action],
    think: Callable[[str, Callable[[], S], Rng], Thinking[int]],
) -> Rules[S]:
    """For a game with no options, whose review finds no better moves. `_replace` adds those."""

    def deal(setup: Setup, rng: Rng, events: list[Event] | None) -> S:
        state = new_state(setup, rng)
        state.events, state.legal = events, state.offer()
        if state.turn:
            state.tell("turn", 0, amount=1)
        return state

    def restore(setup: Setup, snapshot: Json) -> S:
        state = deal(setup, Rng(0), None)
        state.restore(snapshot)
        if state.result is None:
            state.legal = state.offer()
            if not state.legal or state.active != state.to_move:
                raise ValueError("no seat has a choice")
        return state

    return Rules(
        name=name,
        players=players,
        configure=_no_options,
        deal=deal,
        apply=_apply,
        resign=lambda state, seat: state.resign(seat),
        describe=describe,
        view=lambda state, seat: state.view(seat),
        resample=lambda state, seat, rng: state.resample(seat, rng),
        think=think,
        appraise=_all_alike,
        snapshot=lambda state: state.snapshot(),
        restore=restore,
        linking=Linking(
            link_number, lambda state: state.outline(), lambda state, seat: state.standing(seat)
        ),
    )


def _no_options(players: int, given: Mapping[str, object]) -> Setup:
    only_known(given, ())
    return Setup(players, {}, {})


def _apply(state: S, code: int, watch: Callable[[S], None] | None) -> None:
    state.watch = watch
    state.make(code)
    state.watch, state.legal = None, [] if state.result else state.offer()


def _all_alike(_state: SimpleState, _run: Sequence[int]) -> Thinking[int]:
    yield
    return 0
