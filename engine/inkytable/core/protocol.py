"""What a game must provide for `core` to give it checking, history, undo and saves."""

from collections import Counter
from collections.abc import Callable, Collection, Generator, Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from inkytable.core.rng import Rng

Json = dict[str, Any]

T = TypeVar("T")
Thinking = Generator[None, None, T]  # work that pauses often, and in the end returns its answer


def finish(thinking: Thinking[T]) -> T:
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        answer: T = done.value
        return answer


class Action(NamedTuple):
    """One small decision. `code` is how a bare state and a save know it, and never changes."""

    code: int
    verb: str
    target: int
    text: str

    def __str__(self) -> str:
        return self.text


class Event(NamedTuple):
    """Who did what, how many times over, and because of which card.

    Each game lists its kinds, and what their numbers stand for.
    """

    kind: str
    seat: int
    what: int = -1
    amount: int = 0
    cause: int = -1
    secret: bool = False  # only `seat` may know `what`

    def seen_by(self, seat: int) -> "Event":
        return self._replace(what=-1) if self.secret and seat != self.seat else self


NOW, THIS_TURN, NEXT_TURN = range(3)  # by the advised actions, later in the turn, or in one's next


class Reason(NamedTuple):
    """One thing that speaks for some advice. Each game lists its kinds."""

    kind: str
    what: int = -1
    amount: int = 0
    when: int = NOW
    is_sure: bool = True  # or it depends on a hidden card, or on another seat's choice


class Advice(NamedTuple):
    run: list[int]  # action codes, of which only the last may turn anything up
    reasons: Sequence[Reason] = ()
    rest: Sequence[int] = ()  # what is planned for the turn after `run`


class Task(NamedTuple):
    """Of a puzzle: the points to gain in this turn, and action codes that do."""

    goal: int
    solution: Sequence[int]


class Result(NamedTuple):
    winners: tuple[int, ...]
    reason: str


class Seat(NamedTuple):
    name: str = ""  # empty for the default name
    bot: str | None = None  # a bot's level, or None for a person


class Sheets(dict[str, str]):
    """A deck's card files, known to be sound. As the option `deck`, it needn't be read again."""


class Setup(NamedTuple):
    """All that a deal depends on, apart from the seed."""

    players: int
    options: Json
    deck: Mapping[str, str]  # the text of each card file, so that a save outlives our edits


class BalanceStats(NamedTuple):
    """What finished games say about balance. Cards are counted by name."""

    sources: Counter[str]  # winners' points, by where they came from
    held: Counter[str]
    played: Counter[str]  # of those held
    dealt: Counter[str]  # in an opening hand
    dealt_and_won: Counter[str]
    turns: Counter[str]  # of players, by what they did
    strategies: Counter[str]  # winners, by the strategy that led them

    @classmethod
    def empty(cls) -> Self:
        return cls(*(Counter() for _ in cls._fields))


class State(Protocol):
    """A bare position: plain data, with no checks and no history."""

    to_move: int
    legal: list[int]  # action codes; replaced, never changed in place
    turn: int
    active: int  # whose turn it is, which need not be the seat that must decide; or -1, for all
    reveals: int  # grows whenever something hidden comes to light
    result: Result | None
    events: list[Event] | None  # None while nobody listens, and in every copy

    @property
    def round(self) -> int: ...

    def copy(self) -> Self: ...


S = TypeVar("S", bound=State)


class Linking(NamedTuple, Generic[S]):
    """What links need of a game."""

    number: int  # stands for the game, so no two games share one
    outline: Callable[[S], object]  # the position, in whole numbers whose `repr` is hashed
    standing: Callable[[S, int], tuple[int, int]]  # a seat's points, and its best opponent's
    words: tuple[object, ...] = ()  # common names and values of options, which take a byte each
    editions: Callable[[], Sequence[Mapping[str, str]]] = lambda: [{}]  # of its card files, from 1
    is_race: bool = True  # whether a quicker win beats a wider one, in a challenge
    deck_file: Callable[[Mapping[str, str]], str] | None = None  # where a game takes other decks


class Solving(NamedTuple, Generic[S]):
    """What puzzles need of a game."""

    # A line that gains so many points in this turn with no luck, found within so much work.
    solve: Callable[[S, int, int], Thinking[list[int] | None]]
    least_goal: int  # that makes a turn of the player's own worth offering as a puzzle
    least_missed: int  # the same, for how many more points it could have gained
    scores_once: bool = False  # in a turn, so that any smaller gain is a miss


class Rules(NamedTuple, Generic[S]):
    """A game, as the functions that make and advance its state."""

    name: str
    players: range
    configure: Callable[[int, Mapping[str, object]], Setup]
    deal: Callable[[Setup, Rng, list[Event] | None], S]
    # The last argument, if given, is called after each step that the action sets off.
    apply: Callable[[S, int, Callable[[S], None] | None], None]
    resign: Callable[[S, int], None]  # ends the game, with the reason "resigned"
    describe: Callable[[S, int], Action]  # the same for every state of a game
    view: Callable[[S, int], Json]
    resample: Callable[[S, int, Rng], S]
    # A bot of this level picks an action code, given a maker of resampled states and its own dice.
    think: Callable[[str, Callable[[], S], Rng], Thinking[int]]
    # What these moves are worth to the seat that makes them, in thousandths of a unit of the game's
    # choosing. Only differences count. It may change the state.
    appraise: Callable[[S, Sequence[int]], Thinking[int]]
    snapshot: Callable[[S], Json]
    restore: Callable[[Setup, Json], S]
    linking: Linking[S]
    # Whether one seat may see what another may not.
    has_secrets: Callable[[Setup], bool] = lambda _: False
    cooperative: Callable[[Setup], bool] = lambda _: False  # whether all seats win or lose together
    # The seats that always win or lose with this one, itself included.
    allies: Callable[[Setup, int], Collection[int]] = lambda _, seat: (seat,)
    # From the state as dealt, all the events since, and the winners.
    balance_stats: Callable[[S, Sequence[Event], Sequence[int]], BalanceStats] = lambda *_: (
        BalanceStats.empty()
    )
    # How many cards of the deck share each design.
    designs: Callable[[Setup], Counter[str]] = lambda _: Counter()
    # In a game with secrets, whether others must look away during the decision at hand.
    in_private: Callable[[S], bool] = lambda _: True
    # Expert's choice and its reasons, given a maker of resampled states and the `rest` of its
    # last advice. Without it, Hard advises.
    advise: Callable[[Callable[[], S], Sequence[int]], Thinking[Advice]] | None = None
    # A quicker `appraise`, for the review's first look at each turn.
    estimate: Callable[[S, Sequence[int]], Thinking[int]] | None = None
    strongest: str = "hard"  # the best level that `think` knows, which "expert" stands for
    solving: Solving[S] | None = None
