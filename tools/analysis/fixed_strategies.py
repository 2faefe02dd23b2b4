"""Seat each of five fixed strategies among Hard bots in the Grand Octopus."""

import argparse
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from inkytable import bot, new_game
from inkytable.core.rng import Rng
from inkytable.grand_octopus import actions as act
from inkytable.grand_octopus import state as phase
from inkytable.grand_octopus.state import State
from inkytable.grand_octopus.terms import EXTERIOR, EXTERIORS, FIGHT, REACH

PLAYERS = 4

# A strategy gives an action, or None where it has no say. Normal then decides for it.
Strategy = Callable[[State, Rng], int | None]


def _bargain(state: State, outcome: int) -> int | None:
    verb = {phase.PROPOSING: act.PROPOSE, phase.VOTING: act.VOTE}.get(state.phase)
    return None if verb is None else act.encode(verb, outcome)


def _walk(state: State, rng: Rng, rooms: list[int], lairs: list[int]) -> int | None:
    if state.phase != phase.CHOOSING:
        return None
    room = rng.pick(rooms)
    others = [each for each in lairs if each != room] or [(room + 1) % EXTERIOR]
    return act.encode(act.SET, room, 0 if room == EXTERIOR else rng.pick(others))


def _wanted(state: State, seat: int, start: int) -> list[int]:
    return [room for room in (*REACH[start], EXTERIOR) if state.can_gather(seat, room)]


def _towards_a_component(state: State, seat: int) -> list[int]:
    here = REACH[state.cultists[seat]]
    further = [room for room in here if _wanted(state, seat, room)]
    return _wanted(state, seat, state.cultists[seat]) or further or list(here)


def always_fight(state: State, _rng: Rng) -> int | None:
    return _bargain(state, FIGHT)


def always_yield(state: State, _rng: Rng) -> int | None:
    """Go along with another cult's proposal, or else offer it the component."""
    others = [seat for seat in state.present(state.place) if seat != state.to_move]
    made = [state.proposals[seat] for seat in others if state.proposals[seat] >= 0]
    return _bargain(state, (*made, *others, FIGHT)[0])


def walk_the_ring(state: State, rng: Rng) -> int | None:
    return _walk(state, rng, [state.cultists[state.to_move] % 5 + 1], list(range(EXTERIOR)))


def head_for_the_nearest(state: State, rng: Rng) -> int | None:
    return _walk(state, rng, _towards_a_component(state, state.to_move), list(range(EXTERIOR)))


def hunt_the_leader(state: State, rng: Rng) -> int | None:
    rivals = [seat for seat in state.standing if seat != state.to_move]
    leader = max(rivals, key=lambda seat: state.held[seat].bit_count(), default=state.to_move)
    lairs = [room for room in _towards_a_component(state, leader) if room != EXTERIOR]
    return _walk(state, rng, _towards_a_component(state, state.to_move), lairs)


STRATEGIES = (always_fight, always_yield, walk_the_ring, head_for_the_nearest, hunt_the_leader)


def wins(strategy: Strategy, seed: int) -> bool:
    """Seeds go round the seats and the Exterior Locations."""
    seat, rng = seed % PLAYERS, Rng(seed)
    game = new_game("grand_octopus", PLAYERS, seed, exterior=EXTERIORS[seed // PLAYERS % 4])
    bots = [bot("normal" if each == seat else "hard", rng.below(2**64)) for each in range(PLAYERS)]
    while game.result is None:
        code = strategy(game.state, rng) if game.to_move == seat else None
        game.apply(bots[game.to_move].choose(game) if code is None else game.action(code))
    return seat in game.result.winners


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    seeds, shares = range(parser.parse_args().games), []
    with ProcessPoolExecutor() as pool:
        for strategy in STRATEGIES:
            shares.append(sum(pool.map(partial(wins, strategy), seeds, chunksize=20)) / len(seeds))
            print(f"{strategy.__name__.replace('_', ' ')}: {shares[-1]:.1%}", flush=True)
    if max(shares) > 1 / PLAYERS:
        sys.exit("A strategy wins more than its fair share.")


if __name__ == "__main__":
    main()
