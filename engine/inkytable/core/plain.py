"""A base for states made of whole numbers, which then need no copy or snapshot of their own."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Self

from inkytable.core.protocol import Event, Json, Result
from inkytable.core.saves import typed

NOBODY = -1
_COUNTS = range(10**6)


class PlainState:
    """A field is a number, a tuple of numbers, or a list of either whose length never changes."""

    FIELDS: ClassVar[Mapping[str, range]]  # those that change in play, with the numbers allowed

    def __init__(self, players: int) -> None:
        self.players = players
        self.turn = self.to_move = self.active = self.reveals = 0
        self.legal: list[int] = []
        self.result: Result | None = None
        self.events: list[Event] | None = None
        self.watch: Callable[[Any], None] | None = None  # only while an action is applied

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        for name, value in vars(self).items():
            setattr(twin, name, value[:] if type(value) is list else value)
        twin.events = twin.watch = None
        return twin

    def tell(self, kind: str, seat: int = NOBODY, what: int = -1, amount: int = 0) -> None:
        if self.events is not None:
            self.events.append(Event(kind, seat, what, amount))

    def confide(self, kind: str, seat: int, what: int) -> None:
        if self.events is not None:
            self.events.append(Event(kind, seat, what, secret=True))

    def end_step(self) -> None:
        """Let a watcher see the position, as one scene."""
        if self.watch:
            self.watch(self)

    def end(self, winners: tuple[int, ...], reason: str) -> None:
        self.result, self.legal = Result(winners, reason), []

    def snapshot(self) -> Json:
        return {name: listed(getattr(self, name)) for name in (*self._fields(), "result")}

    def restore(self, snapshot: Json) -> None:
        """Raise `LookupError`, `TypeError` or `ValueError` where it doesn't fit this state."""
        for name, allowed in self._fields().items():
            setattr(self, name, _like(getattr(self, name), snapshot[name], allowed))
        if snapshot["result"] is not None:
            winners, reason = snapshot["result"]
            self.end(_like((), winners, range(self.players)), typed(reason, str))

    def _fields(self) -> dict[str, range]:
        seats = {"to_move": range(self.players), "active": range(NOBODY, self.players)}
        return {"turn": _COUNTS, "reveals": _COUNTS, **seats, **self.FIELDS}


def listed(value: object) -> Any:  # noqa: ANN401
    """With lists for tuples, as JSON gives it back."""
    return [listed(each) for each in value] if isinstance(value, list | tuple) else value


def _like(model: object, value: object, allowed: range) -> Any:  # noqa: ANN401
    if isinstance(model, list):
        pairs = zip(model, typed(value, list), strict=True)
        return [_like(each, given, allowed) for each, given in pairs]
    if isinstance(model, tuple):
        return tuple(_like(0, given, allowed) for given in typed(value, list))
    if typed(value, int) not in allowed:
        raise ValueError("a number is out of range")
    return value
