"""A game in progress: any bare state, wrapped with checking, history, undo, saves and links."""

from collections.abc import Callable, Container, Mapping, Sequence
from functools import partial
from typing import Any, Generic

from inkytable.core import links, replay, saves
from inkytable.core.errors import GameError, LinkError, NewerError, SaveError, quote
from inkytable.core.history import History, Origin
from inkytable.core.options import one_of, seed_or_fresh
from inkytable.core.protocol import Action, Event, Json, Result, Rules, S, Seat, Setup
from inkytable.core.rng import Rng


class _Described(dict[int, Action]):
    """Each action by its code, described when first needed. A game's copies share it."""

    def __init__(self, describe: Callable[[int], Action]) -> None:
        self._describe = describe

    def __missing__(self, code: int) -> Action:
        action = self[code] = self._describe(code)
        return action


class Game(Generic[S]):
    def __init__(
        self, rules: Rules[S], seats: Sequence[Seat], setup: Setup, seed: int, game_id: str
    ) -> None:
        self.rules = rules
        self.seats = tuple(seats)
        self.setup = setup
        self.seed = seed
        self.id = game_id
        self._begin(rules.deal(setup, Rng(seed), []), [], None)
        self._described = _Described(partial(rules.describe, self.state.copy()))

    @classmethod
    def deal(
        cls, rules: Rules[S], seats: Sequence[Seat], seed: object, options: Mapping[str, object]
    ) -> "Game[S]":
        setup = rules.configure(one_of("players", len(seats), rules.players), options)
        return cls(rules, seats, setup, seed_or_fresh(seed), saves.new_id())

    @staticmethod
    def open(save: saves.Save, games: Mapping[str, Rules[Any]]) -> "Game[Any]":
        """Open a save at its snapshot, with its log and undo if its moves still lead there."""
        if save.game not in games:
            raise NewerError(
                "This save is of {game}, an unknown game. Update to open it.", game=quote(save.game)
            )
        rules, save = games[save.game], saves.completed(save, games)
        try:
            one_of("players", len(save.seats), rules.players)
            game = Game(rules, save.seats, save.setup, save.seed, save.id)
            state = rules.restore(save.setup, save.snapshot)
            snapshot = rules.snapshot(state)
            if not game._replay(save) or rules.snapshot(game.state) != snapshot:
                game._begin(state, save.moves, Origin(len(save.moves), snapshot))
        except (LookupError, TypeError, ValueError) as error:
            raise SaveError("This save is damaged: it holds an impossible position.") from error
        return game

    @staticmethod
    def follow(link: links.Link, earlier: saves.Save | None = None) -> "Game[Any]":
        """The game that a link describes, with its log.

        After a rule is corrected, a save from earlier in the same game has the place to replay
        from. A link without a snapshot may still stop short, at `cut_at`.
        """
        rules, setup, seed, moves = link.record
        games = {rules.name: rules}
        if link.snapshot is not None:
            origin = earlier and Game.open(earlier, games)._history.origin
            save = saves.Save(
                rules.name, link.id, link.seats, setup, seed, list(moves), [], origin, link.snapshot
            )
            try:
                return Game.open(save, games)
            except SaveError as error:
                raise links.damaged() from error
        if link.cut_at is not None and earlier is not None:
            game = Game.open(earlier, games)
            if game._go_on(moves, ()) and replay.stamp(rules, game.state) == link.stamp:
                return game
        game = Game(rules, link.seats, setup, seed, link.id)
        game._go_on(moves[: link.cut_at], ())
        return game

    @property
    def to_move(self) -> int:
        """The seat that must decide, from 0."""
        return self.state.to_move

    @property
    def result(self) -> Result | None:
        """How the game ended, or None while it goes on."""
        return self.state.result

    def actions(self) -> list[Action]:
        """What `to_move` may do. It is empty only when the game is over."""
        return list(map(self._described.__getitem__, self.state.legal))

    def action(self, code: int) -> Action:
        return self._described[code]

    def apply(self, action: Action) -> None:
        """Make one of `actions()`. Anything else raises `GameError` and changes nothing."""
        self._check(action)
        self._history.begin_run()
        self._make(action.code, None)

    def apply_run(self, run: Sequence[Action], watch: Callable[[S], None] | None = None) -> None:
        """Make all of these actions or none. One undo takes them all back."""
        trial = self.trial()
        for action in run:
            trial.apply(action)
        for index, action in enumerate(run):
            if index == 0 or not self.can_undo:
                self._history.begin_run()
            self._make(action.code, watch)

    def resign(self, seat: int) -> None:
        """End the game as a loss for this seat. It can't be undone."""
        if self.result is not None:
            raise GameError("The game is over, so it can't be resigned.")
        self._make(~self._seat(seat), None)

    @property
    def resigned(self) -> int | None:
        """The seat that resigned, if one did."""
        moves = self._history.moves
        return ~moves[-1] if moves and moves[-1] < 0 else None

    @property
    def can_undo(self) -> bool:
        return bool(self._history.marks)

    def undo(self) -> None:
        """Take back the last action or run, unless it revealed something or ended a turn."""
        if not self.can_undo:
            raise GameError("There is nothing that can be undone.")
        self.state, moves = self._history.rewind()
        for code in moves:
            self.rules.apply(self.state, code, None)
        self.state.events = self._history.events

    def view(self, seat: int) -> Json:
        """What this seat may know, as plain data."""
        return self.rules.view(self.state, self._seat(seat))

    def events(self, seat: int, start: int = 0) -> list[Event]:
        """What has happened, from event number `start`, as this seat may know it."""
        self._seat(seat)
        return [event.seen_by(seat) for event in self._history.events[start:]]

    @property
    def moves(self) -> Sequence[int]:
        return self._history.moves

    @property
    def move_count(self) -> int:
        return len(self._history.moves)

    @property
    def event_count(self) -> int:
        return len(self._history.events)

    def copy(self) -> "Game[S]":
        twin = self._twin()
        twin.state, twin._history = self.state.copy(), self._history.copy()
        twin.state.events = twin._history.events
        return twin

    def redealt(self, seed: int | None, seats: Sequence[Seat]) -> "Game[S]":
        """Another game with the same options and deck."""
        return Game(self.rules, seats, self.setup, seed_or_fresh(seed), saves.new_id())

    def rewound(self, moves: int) -> "Game[S]":
        """Another game, with the same deal and the first so many moves of this one."""
        twin = self.redealt(self.seed, self.seats)
        for code in self.record().moves[:moves] if moves else ():
            twin._make(code, None)
        return twin

    def trial(self) -> "Game[S]":
        """A copy to try actions on, whose events start from here. It is not for saving."""
        twin = self._twin()
        twin._begin(self.state.copy(), [], None)
        return twin

    def resample(self, seat: int, seed: int | None = None) -> "Game[S]":
        """A copy that this seat can't tell from this game, with all it can't see dealt anew."""
        twin = self._twin()
        twin.seed = seed_or_fresh(seed)
        state = self.rules.resample(self.state, self._seat(seat), Rng(twin.seed))
        twin._begin(state, [], Origin(0, self.rules.snapshot(state)))
        return twin

    def save(self) -> str:
        """The whole game as text, for `load`."""
        history = self._history
        return saves.write(
            saves.Save(
                game=self.rules.name,
                id=self.id,
                seats=self.seats,
                setup=self.setup,
                seed=self.seed,
                moves=history.moves,
                runs=[moves for moves, _events in history.marks],
                origin=history.origin,
                snapshot=self.rules.snapshot(self.state),
            )
        )

    def link(self) -> str:
        """The whole game as a short code, for `load` or to follow a `#` in the page's address."""
        return links.write(self.as_link(links.GAME))

    def as_link(self, kind: int) -> links.Link:
        if kind == links.GAME or (kind == links.POSITION and self.is_whole):
            return links.Link(kind, self.id, self.seats, self.record())
        # The two ends of a turn may have different rules, so it carries the position too.
        record = replay.Record(self.rules, self.setup, self.seed, self.moves)
        snapshot = self.rules.snapshot(self.state)
        return links.Link(kind, self.id, self.seats, record, None, snapshot, self.is_whole)

    @property
    def is_whole(self) -> bool:
        """Whether its moves lead from the deal to here. A resampled copy's don't."""
        return self._history.origin is None

    def record(self) -> replay.Record:
        if not self.is_whole:
            raise LinkError("A link can't hold this game, as its moves don't begin at the deal.")
        return replay.Record(self.rules, self.setup, self.seed, self._history.moves)

    def _begin(self, state: S, moves: list[int], origin: Origin | None) -> None:
        self._history = History(state, moves, origin)
        self.state = state
        state.events = self._history.events

    def _twin(self) -> "Game[S]":
        twin: Game[S] = Game.__new__(Game)
        twin.__dict__.update(self.__dict__)
        return twin

    def _seat(self, seat: int) -> int:
        return one_of("seat", seat, range(len(self.seats)))

    def _check(self, action: object) -> None:
        if self.result is not None:
            raise GameError("The game is over, so no action can be made.")
        if not isinstance(action, Action):
            raise GameError("{value} is not an action. Pick from actions().", value=quote(action))
        legal = type(action.code) is int and action.code in self.state.legal
        if not legal or action != self.action(action.code):
            raise GameError("{action} is not allowed right now.", action=quote(action.text))

    def _make(self, code: int, watch: Callable[[S], None] | None) -> None:
        if code < 0:
            self.rules.resign(self.state, ~code)
        else:
            self.rules.apply(self.state, code, watch)
        self._history.record(code, self.state)

    def _replay(self, save: saves.Save) -> bool:
        """Make a save's moves again, to rebuild its log and undo. Say whether all were legal."""
        if save.origin is not None:
            start = self.rules.restore(save.setup, save.origin.snapshot)
            self._begin(start, save.moves[: save.origin.moves], save.origin)
        return self._go_on(save.moves, set(save.runs))

    def _go_on(self, moves: Sequence[int], runs: Container[int]) -> bool:
        """Make those of a game's moves that are yet to be made. Say whether all were legal."""
        for index in range(len(self._history.moves), len(moves)):
            if not replay.allows(self.state, moves[index], len(self.seats)):
                return False
            if index in runs:
                self._history.begin_run()
            self._make(moves[index], None)
        return True
