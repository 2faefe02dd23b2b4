"""The little that the checks need to know about a game."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import Generic

from inkytable.core.game import Game
from inkytable.core.protocol import Event, Rules, S, Seat
from inkytable.core.rng import Rng


@dataclass(frozen=True)
class Adapter(Generic[S]):
    """Write these from the rules. They judge the engine, so they shouldn't ask it.

    The defaults suit a game that hides nothing, and whose every action is whole by itself.
    """

    # The reasons for which a game ends by its own rules, and not at a cap.
    endings: Collection[str]
    # Every card or other piece, wherever it lies.
    pieces: Callable[[S], list[int]]
    # Every number that can't go below 0.
    counts: Callable[[S], Iterable[int]]
    # Whether the run of actions in progress, such as a payment, can be completed.
    can_finish: Callable[[S], bool] = lambda _state: True
    # The things whose place this seat can't see, and the things that an event names.
    hidden: Callable[[S, int], set[Hashable]] = lambda _state, _seat: set()
    named: Callable[[Event], set[Hashable]] = lambda _event: set()
    # Rearrange, in place, all that this seat can't see, the random numbers to come included.
    disturb: Callable[[S, int, Rng], None] = lambda _state, _seat, _rng: None


@dataclass(frozen=True)
class Variant(Generic[S]):
    name: str
    rules: Rules[S]
    adapter: Adapter[S]
    players: int
    options: Callable[[Rng], Mapping[str, object]] = lambda _rng: {}  # which may be a random mix

    def deal(self, seed: int) -> Game[S]:
        return Game.deal(self.rules, [Seat()] * self.players, seed, self.options(Rng(seed + 3)))
