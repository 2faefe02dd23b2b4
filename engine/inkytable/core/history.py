"""The moves and events of a game so far, and how far back undo may reach."""

from typing import Generic, NamedTuple

from inkytable.core.protocol import Event, Json, S


class Origin(NamedTuple):
    """Where a history begins when that is not the deal: a position, after so many moves."""

    moves: int
    snapshot: Json


class History(Generic[S]):
    def __init__(self, start: S, moves: list[int], origin: Origin | None) -> None:
        self.origin = origin
        self.moves = moves
        self.events: list[Event] = start.events or []
        self.marks: list[tuple[int, int]] = []  # the moves and events before each undoable run
        self._floor = start.copy()  # the earliest position that undo may return to
        self._floor_moves = len(moves)

    def copy(self) -> "History[S]":
        twin: History[S] = History.__new__(History)
        twin.__dict__.update(self.__dict__)
        twin.moves, twin.events, twin.marks = self.moves[:], self.events[:], self.marks[:]
        return twin

    def begin_run(self) -> None:
        self.marks.append((len(self.moves), len(self.events)))

    def record(self, code: int, state: S) -> None:
        """Note a move that led to `state`, and forbid undo if it passed a point of no return."""
        self.moves.append(code)
        floor = self._floor
        if (
            state.reveals != floor.reveals
            or state.turn != floor.turn
            or state.to_move != floor.to_move
            or state.result is not None
        ):
            self._floor, self._floor_moves = state.copy(), len(self.moves)
            self.marks.clear()

    def rewind(self) -> tuple[S, list[int]]:
        """Forget the last run. Return a position and the moves from it to before that run."""
        moves, events = self.marks.pop()
        del self.moves[moves:], self.events[events:]
        return self._floor.copy(), self.moves[self._floor_moves :]
