"""The checks. Each looks at a game as it stands, leaves it as it was, and raises `BreachError`."""

import json
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

from inkytable.core import links, saves
from inkytable.core.game import Game
from inkytable.core.protocol import Action
from inkytable.core.rng import Rng
from tools.conformance.adapter import Adapter

AHEAD = 12  # how many actions a check plays on from the position that it was given


class BreachError(Exception):
    """A game broke a promise that every game makes."""


class Probe(NamedTuple):
    game: Game[Any]
    adapter: Adapter[Any]
    pieces: list[int]  # as dealt, sorted
    rng: Rng

    def any_seat(self) -> int:
        return self.rng.below(len(self.game.seats))

    def any_action(self, game: Game[Any]) -> Action:
        return game.action(self.rng.pick(game.state.legal))

    def disturbed(self, game: Game[Any], seat: int) -> Game[Any]:
        twin = game.trial()
        self.adapter.disturb(twin.state, seat, self.rng)
        return twin


Check = Callable[[Probe], None]


def require(condition: object, promise: str) -> None:
    if not condition:
        raise BreachError(promise)


def there_is_a_way_on(probe: Probe) -> None:
    state = probe.game.state
    if state.result is not None:
        require(not state.legal, "a finished game offers an action")
        require(state.result.reason in probe.adapter.endings, "the game ended at a cap")
        winners, game = set(state.result.winners), probe.game
        allies = {ally for seat in winners for ally in game.rules.allies(game.setup, seat)}
        require(allies == winners, "a seat won without its allies")
        return
    require(state.legal, "there is no legal action")
    require(len(set(state.legal)) == len(state.legal), "an action is offered twice")
    require(0 <= state.to_move < len(probe.game.seats), "no seat is to move")
    require(probe.adapter.can_finish(state), "a run of actions has led to a dead end")


def pieces_are_conserved(probe: Probe) -> None:
    pieces = sorted(probe.adapter.pieces(probe.game.state))
    require(pieces == probe.pieces, "a piece appeared or vanished")


def nothing_is_negative(probe: Probe) -> None:
    require(min(probe.adapter.counts(probe.game.state)) >= 0, "a count is negative")


def actions_can_be_told_apart(probe: Probe) -> None:
    actions = probe.game.actions()
    require(len({str(action) for action in actions}) == len(actions), "two actions read alike")


def a_copy_is_independent(probe: Probe) -> None:
    game = probe.game
    before, twin = _outline(game, game.event_count), game.copy()
    require(_outline(twin, game.event_count) == before, "a copy differs from its original")
    for _ in range(AHEAD):
        if twin.result is None:
            twin.apply(probe.any_action(twin))
    require(_outline(game, game.event_count) == before, "playing a copy changed its original")


def a_snapshot_is_the_whole_state(probe: Probe) -> None:
    """Apart from a save, whose replayed moves would make up for a gap in the snapshot."""
    game, rules = probe.game.trial(), probe.game.rules
    restored = rules.restore(game.setup, json.loads(json.dumps(rules.snapshot(game.state))))
    for _ in range(AHEAD):
        same = rules.snapshot(restored) == rules.snapshot(game.state)
        require(same and restored.legal == game.state.legal, "a restored state plays otherwise")
        if game.result is None:
            action = probe.any_action(game)
            game.apply(action)
            rules.apply(restored, action.code, None)
    seat = probe.any_seat()
    require(rules.view(restored, seat) == game.view(seat), "a restored state looks different")


def a_save_is_the_same_game(probe: Probe) -> None:
    game, text = probe.game.copy(), probe.game.save()
    loaded = Game.open(saves.read(text), {game.rules.name: game.rules})
    require(loaded.save() == text, "a loaded game saves differently")
    require(_portrait(loaded) == _portrait(game), "a loaded game differs")
    since = game.event_count
    while game.can_undo:
        game.undo()
        loaded.undo()
        require(_outline(loaded, since) == _outline(game, since), "a loaded game undoes otherwise")
    for _ in range(AHEAD):
        if game.result is None:
            action = probe.any_action(game)
            game.apply(action)
            loaded.apply(action)
    require(_portrait(loaded) == _portrait(game), "a loaded game has another future")


def a_link_is_the_same_game(probe: Probe) -> None:
    game = probe.game
    link = links.read(game.link(), {game.rules.name: game.rules})
    loaded = Game.follow(link)
    require(link.cut_at is None, "a link plays out otherwise")
    same = game.rules.snapshot(loaded.state) == game.rules.snapshot(game.state)
    require(same and loaded.events(0) == game.events(0), "a link opens as another game")


def a_view_hides_what_is_hidden(probe: Probe) -> None:
    seat = probe.any_seat()
    view = probe.game.view(seat)
    require(json.loads(json.dumps(view)) == view, "a view is not plain data")
    require(probe.disturbed(probe.game, seat).view(seat) == view, "a view gives away a secret")


def events_hide_what_is_hidden(probe: Probe) -> None:
    """An event may name only what the seat could see at some step of the action."""
    game, seat = probe.game.trial(), probe.any_seat()
    secrets: set[Hashable] = set()

    def watch(state: object) -> None:
        secrets.intersection_update(probe.adapter.hidden(state, seat))

    for _ in range(AHEAD):
        if game.result is None:
            secrets, since = probe.adapter.hidden(game.state, seat), game.event_count
            game.apply_run([probe.any_action(game)], watch)
            for event in game.events(seat, since):
                require(not secrets & probe.adapter.named(event), "an event gives away a secret")


def a_resample_is_fair(probe: Probe) -> None:
    game, seat, seed = probe.game, probe.any_seat(), probe.rng.below(2**32)
    twin, other = game.resample(seat, seed), probe.disturbed(game, seat).resample(seat, seed)
    require(twin.view(seat) == game.view(seat), "a seat can tell a resample from the game")
    if game.to_move == seat:
        require(twin.actions() == game.actions(), "a resample offers its seat other actions")
    require(twin.save() == other.save(), "a resample depends on what is hidden")
    require(not twin.event_count and not twin.can_undo, "a resample keeps the history")
    onward = probe._replace(game=twin)
    for _ in range(AHEAD):
        for check in EVERY_STEP:
            check(onward)
        if twin.result is None:
            twin.apply(probe.any_action(twin))


def undo_is_exact_and_never_crosses_a_reveal(probe: Probe) -> None:
    """An action revealed something if its seat would have seen otherwise with other secrets."""
    game, since = probe.game.copy(), probe.game.event_count
    for _ in range(AHEAD):
        trail = []
        while game.result is None:
            seat, action, start = game.to_move, probe.any_action(game), game.event_count
            other = probe.disturbed(game, seat)
            trail.append((_outline(game, since), action))
            game.apply(action)
            if not game.can_undo:
                break
            require(game.to_move == seat, "undo reaches into another seat's decision")
            other.apply(action)
            same = other.events(seat) == game.events(seat, start)
            require(same and other.view(seat) == game.view(seat), "undo crosses a reveal")
            undone = game.copy()
            for outline, _ in reversed(trail):
                undone.undo()
                require(_outline(undone, since) == outline, "undo does not restore the game")
            if len(trail) > 2:
                return


def _outline(game: Game[Any], since: int) -> tuple[object, ...]:
    """All that tells two games apart, short of the events before `since`."""
    snapshot, events = game.rules.snapshot(game.state), game.events(game.to_move, since)
    return snapshot, game.actions(), game.event_count, events, game.can_undo


def _portrait(game: Game[Any]) -> tuple[object, ...]:
    seen = [(game.view(seat), game.events(seat)) for seat in range(len(game.seats))]
    return _outline(game, game.event_count), game.id, game.seats, game.result, seen


EVERY_STEP: tuple[Check, ...] = (there_is_a_way_on, pieces_are_conserved, nothing_is_negative)

# The costly checks, each with the mean number of steps from one run of it to the next.
SAMPLED: dict[Check, int] = {
    actions_can_be_told_apart: 10,
    a_view_hides_what_is_hidden: 40,
    a_copy_is_independent: 100,
    a_snapshot_is_the_whole_state: 150,
    events_hide_what_is_hidden: 100,
    a_resample_is_fair: 100,
    undo_is_exact_and_never_crosses_a_reveal: 100,
    a_save_is_the_same_game: 500,
    a_link_is_the_same_game: 500,
}
