"""Check the reasons that Cosmoctopus's hints give against the real game, with its hidden cards."""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from inkytable import bot, new_game
from inkytable.core.game import Game
from inkytable.core.protocol import NEXT_TURN, NOW, THIS_TURN, Advice, Event, Reason, finish
from inkytable.core.rng import Rng
from inkytable.cosmoctopus import machine
from inkytable.cosmoctopus.actions import END, KEEP, KNOWLEDGE, SPEND, STRIDE
from inkytable.cosmoctopus.bots import expert
from inkytable.cosmoctopus.bots.hints import advice, threats
from inkytable.cosmoctopus.bots.hints.rehearsal import NAMING_A_CARD, TENTACLE, WIN, feat_in
from inkytable.cosmoctopus.proposals import BOOKKEEPING, propose
from inkytable.cosmoctopus.state import Frame, State
from inkytable.cosmoctopus.steps.investigation import watch_fee
from inkytable.cosmoctopus.terms import INVESTIGATOR, NOTHING, SLOTS

TABLES: tuple[tuple[int, dict[str, object]], ...] = (
    (1, {"investigator": "obsessive"}),
    (2, {}),
    (1, {"investigator": "relentless", "express": True}),
    (2, {"investigator": "tenacious", "express": True}),
    (3, {"express": True, "layout": "split"}),
    (1, {"investigator": "obsessive", "express": True, "edition": 1}),
)
_NAMING_A_CARD = (*NAMING_A_CARD, advice.FILLS, threats.DENIES)
_MOST_SLACK = 4
_MOST_TRIES = 50_000  # actions, in looking for a way to keep a hint's promises
_PLAYOUTS = 40  # that must all lose, where all is said to be lost


def hint(game: Game[State], seed: int = 0) -> tuple[Advice, Sequence[int]]:
    """With the line behind it."""
    rng = Rng(seed)
    plan = finish(
        expert.plan(lambda: game.rules.resample(game.state, game.to_move, Rng(rng.below(2**64))))
    )
    return finish(advice.explain(plan)), plan.line


def untrue(game: Game[State], given: Advice, line: Sequence[int]) -> list[Reason]:
    after = game.trial()
    after.apply_run([game.action(code) for code in given.run])
    seen = _on_show(game)
    found = [
        each
        for each in given.reasons
        if (each.kind in _NAMING_A_CARD and each.what not in seen) or not _is_so(game, after, each)
    ]
    promises = [each for each in given.reasons if each.is_sure and each.when != NOW]
    keeping, rest = _Keeping(game.state, promises), line[len(given.run) :]
    events = after.events(game.to_move)
    if not any(keeping.can(after.state, events, rest, slack) for slack in range(_MOST_SLACK + 1)):
        found += promises
    return found


def _on_show(game: Game[State]) -> set[int]:
    view = game.view(game.to_move)
    me = view["players"][game.to_move]
    cards = [*view["row"], *view["discard"], *view["resolving"], *view["first_contact"]]
    cards += [each["card"] for each in (*view["prices"], *me["constellations"])]
    return {*cards, *me["in_play"]}


def _is_so(game: Game[State], after: Game[State], reason: Reason) -> bool:
    """What a reason says of the table now, and of the advised actions themselves."""
    state, seat, (kind, what, amount, when, is_sure) = game.state, game.to_move, reason
    if kind in (threats.DENIES, threats.AVOIDS, threats.STOPS):
        gained, wins = _investigated(state, what if kind == threats.AVOIDS else NOTHING)
        return gained > 0 if amount == threats.SCORE else wins
    if kind in (threats.SNATCHES, threats.OUTRUN):
        return bool(game.view(amount)["knowledge"][what]["lacking"] == 0)
    if kind == threats.LOST:
        return not is_sure or all(_loses(state, Rng(n)) for n in range(_PLAYOUTS))
    if when != NOW or not is_sure:
        return True
    facts: dict[str, Callable[[], object]] = {
        advice.NEARS: lambda: after.view(seat)["knowledge"][what]["lacking"] == amount,
        advice.FILLS: lambda: (
            SLOTS - after.state.players[seat].constellations[what].bit_count() == amount
        ),
        advice.SPARES: lambda: SPEND + what * STRIDE not in after.moves,
        advice.SHORTCUT: lambda: (
            amount
            == state.realm.distances[state.position][what]
            - after.state.realm.distances[state.position][what]
        ),
        WIN: lambda: after.result and seat in after.result.winners,
    }
    return bool(facts[kind]()) if kind in facts else _has(after.events(seat), seat, reason)


def _has(events: Sequence[Event], seat: int, feat: Reason) -> bool:
    alike = [each for each in events if each.seat == seat and feat_in(each) == feat[:2]]
    return len(alike) >= (feat.amount if feat.kind in (TENTACLE, "place") else 1)


def _investigated(state: State, fed: int) -> tuple[int, bool]:
    """The tentacles that the Investigator gains if it moves at once, and whether it wins."""
    twin = state.copy()
    assert twin.investigator
    before = twin.investigator.tentacles
    if fed != NOTHING:
        twin.investigator.piles[fed] += watch_fee(twin.investigator)
    twin.stack = [twin.stack[0], Frame("investigate", INVESTIGATOR)]
    twin.active = INVESTIGATOR
    twin.turn += 1
    twin.legal = []
    machine.advance(twin)
    while twin.legal and twin.active == INVESTIGATOR:
        machine.apply(twin, propose(twin))
    return twin.investigator.tentacles - before, twin.result is not None


def _loses(state: State, rng: Rng) -> bool:
    twin = state.copy()
    while twin.legal and twin.turn < state.turn + 2:
        machine.apply(twin, rng.pick(twin.legal))
    return twin.result is not None and not twin.result.winners


class _Keeping:
    """Looks for real moves of the seat alone that keep some promises. The line is tried first."""

    def __init__(self, start: State, promises: Sequence[Reason]) -> None:
        self._start, self._seat, self._promises = start, start.to_move, promises
        self._tries = 0

    def can(self, state: State, events: list[Event], line: Sequence[int], slack: int) -> bool:
        """`slack` is how many times it may still depart from the likeliest action."""
        kept = [self._is_kept(state, events, each) for each in self._promises]
        if all(kept) or False in kept or not state.legal or state.to_move != self._seat:
            return all(kept)
        is_small = state.stack[-1].kind in BOOKKEEPING
        ahead = [n for n, code in enumerate(line[: 1 if is_small else None]) if code in state.legal]
        ways = [(line[n], line[n + 1 :]) for n in ahead[:1]]
        ways += [(code, line) for code in ([propose(state)] if is_small else []) + state.legal]
        for rank, (code, rest) in enumerate(ways if slack else ways[:1]):
            self._tries += 1
            twin = state.copy()
            twin.events = [*events]
            machine.apply(twin, code)
            if self._tries < _MOST_TRIES and self.can(twin, twin.events, rest, slack - (rank > 0)):
                return True
        return False

    def _is_kept(self, state: State, events: Sequence[Event], promise: Reason) -> bool | None:
        """None while it is too early to say."""
        seat, (kind, what, amount, when, _is_sure) = self._seat, promise
        turns = [n for n, event in enumerate(events) if event.kind == "turn"]
        own = [n for n in turns if events[n].seat == seat]
        begins = 0 if when == THIS_TURN else own[0] if own else len(events)
        ends = [n for n in turns if n > begins or when != NEXT_TURN]
        is_over = bool(ends) or state.result is not None
        if kind in (threats.DENIES, threats.STOPS):
            if len(turns) < 2:
                return False if state.result else None
            assert state.investigator
            assert self._start.investigator
            gained = state.investigator.tentacles - self._start.investigator.tentacles
            return amount != threats.SCORE or gained < _investigated(self._start, NOTHING)[0]
        if kind in (threats.BLOCKS_KNOWLEDGE, threats.BLOCKS_CONSTELLATION):
            return state.position == what and _would_serve(state, promise) if is_over else None
        if kind == WIN:
            is_kept = not ends and state.result is not None and seat in state.result.winners
        else:
            feat = promise._replace(kind="knowledge") if kind == threats.SNATCHES else promise
            is_kept = _has(events[begins : ends[0] if ends else None], seat, feat)
        return is_kept or (False if is_over else None)


def _would_serve(state: State, block: Reason) -> bool:
    """Whether the rival, landing on the tile, gets what the reason says."""
    twin, rival = state.copy(), block.amount
    twin.events = []
    twin.stack = [
        twin.stack[0],
        Frame("play_step", rival),
        Frame("land", rival, NOTHING, 0, block.what),
    ]
    twin.legal = []
    machine.advance(twin)
    is_saving = block.kind == threats.BLOCKS_KNOWLEDGE
    while twin.legal and END not in twin.legal:
        machine.apply(twin, KEEP if is_saving and KEEP in twin.legal else _fullest(twin))
    if is_saving:
        return any(code % STRIDE == KNOWLEDGE for code in twin.legal)
    return any(event.kind == "complete" for event in twin.events)


def _fullest(state: State) -> int:
    """Fill the constellation that lacks the least."""
    filled = state.players[state.to_move].constellations
    if state.stack[-1].kind != "place":
        return state.legal[0]
    return max(state.legal[:-1], key=lambda code: filled[code // STRIDE // SLOTS].bit_count())


def positions(number: int) -> Iterator[Game[State]]:
    """Each choice in one game that Normal plays."""
    players, options = TABLES[number % len(TABLES)]
    game, player = new_game("cosmoctopus", players, number, **options), bot("normal", number)
    while game.result is None:
        if len(game.actions()) > 1 and (
            game.state.stack[-1].kind not in BOOKKEEPING or game.move_count % 5 == 0
        ):
            yield game
        game.apply(player.choose(game))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=len(TABLES))
    parser.add_argument("--first", type=int, default=0, help="the first game's seed")
    given, kinds, hints, faults = parser.parse_args(), Counter[str](), 0, 0
    for number in range(given.first, given.first + given.games):
        for game in positions(number):
            told, line = hint(game)
            hints += 1
            kinds.update(each.kind + "?" * (not each.is_sure) for each in told.reasons)
            kinds["none"] += not told.reasons
            if found := untrue(game, told, line):
                faults += 1
                print(f"Game {number}, move {game.move_count}: {found}", flush=True)
    print(f"{faults} of {hints} hints were untrue. Reasons, with ? for may: {dict(kinds)}")
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())
