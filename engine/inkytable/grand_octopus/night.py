"""The turn: secret choices, the revelation, each location's conflict, and the check for victory."""

from collections.abc import Callable, Iterable

from inkytable.grand_octopus import actions as act
from inkytable.grand_octopus import offers
from inkytable.grand_octopus import state as phase
from inkytable.grand_octopus.state import UNSET, State
from inkytable.grand_octopus.terms import (
    EXTERIOR,
    FIGHT,
    LOCATIONS,
    MOST_POWER,
    MOST_TURNS,
    NOWHERE,
    PEACE,
    REACH,
)


def apply(state: State, code: int, watch: Callable[[State], None] | None) -> None:
    state.watch = watch
    if state.relay:
        state.recent = tuple(dict.fromkeys((state.to_move, *state.recent)))
    _answer(state, code)
    go_on(state)
    state.watch = None


def go_on(state: State) -> None:
    """Play on until a seat has a real choice, or the game is over."""
    while state.result is None:
        state.end_step()
        if not state.waiting:
            _all_have_answered(state)
            continue
        state.to_move = state.waiting[0]
        state.legal = offers.offer(state, state.to_move)
        if len(state.legal) > 1:
            return
        _answer(state, state.legal[0], forced=True)
    state.end_step()


def begin_turn(state: State) -> None:
    state.turn += 1
    state.offspring, state.clocks = [NOWHERE] * state.players, [UNSET] * state.players
    state.confused = state.unrested = ()
    state.place = NOWHERE
    state.tell("turn", amount=state.turn)
    _ask(state, phase.CHOOSING, state.standing)


def _ask(state: State, what: int, seats: Iterable[int]) -> None:
    """In a relay, a secret choice is asked first of whoever decided last, and so has the device."""
    state.phase, state.waiting = what, tuple(seats)
    if state.recent and what in (phase.CHOOSING, phase.VOTING):
        state.waiting = tuple(sorted(state.waiting, key=(*state.recent, *state.waiting).index))


def _answer(state: State, code: int, forced: bool = False) -> None:
    seat, state.waiting = state.waiting[0], state.waiting[1:]
    verb, first, second, third = act.decode(code)
    match verb:
        case act.SET:
            state.clocks[seat] = code
            state.confide("set", seat, code)
        case act.PROPOSE:
            state.proposals[seat] = first
            state.tell("propose", seat, first)
        case act.VOTE:
            state.votes[seat] = first
            state.confide("ballot", seat, first)
        case act.GATHER:
            _move_component(state, "gather", seat, state.place, -1)
            state.unrested += (seat,)
        case act.SWAP:
            _swap(state, seat, first, second, third)
        case act.SACRIFICE:
            state.tell("sacrifice", seat, first)
            _hurt(state, [seat])
            _ask(state, phase.SURRENDERING, [first])
        case act.SURRENDER:
            _move_component(state, "surrender", seat, first, +1)
        case act.PASS if state.phase == phase.GATHERING:
            state.tell("linger" if forced else "pass", seat, state.place)
    if state.phase == phase.GATHERING and (state.place, state.exterior) == (EXTERIOR, "marsh"):
        _ask(state, phase.SWAPPING, [seat])


def _all_have_answered(state: State) -> None:
    if state.phase == phase.CHOOSING:
        _reveal(state)
    elif state.phase == phase.PROPOSING:
        _ask(state, phase.VOTING, state.present(state.place))
    elif state.phase == phase.VOTING:
        _count_votes(state)
    while not state.waiting and state.result is None:
        state.end_step()
        if state.place == EXTERIOR:
            _end_turn(state)
        else:
            state.place += 1
            _resolve(state, state.place)


def _reveal(state: State) -> None:
    state.reveals += 1
    state.tell("reveal")
    state.end_step()
    orders = {seat: act.decode(state.clocks[seat])[1:3] for seat in state.standing}
    for seat, (room, _lair) in orders.items():
        if room in REACH[state.cultists[seat]] or (room == EXTERIOR and state.exterior):
            state.cultists[seat] = room
            state.tell("arrive", seat, room)
        else:
            state.confused += (seat,)
    state.end_step()
    for seat, (room, lair) in orders.items():
        if room != EXTERIOR:
            state.offspring[seat] = lair
            state.tell("summon", seat, lair)
    state.end_step()
    _hurt(state, state.confused, "error")


def _resolve(state: State, place: int) -> None:
    if (place, state.exterior) == (EXTERIOR, "lost-city"):
        _hurt(state, state.present(place), "curse")
        state.end_step()
    cults = state.present(place)
    if place in state.offspring:
        _hurt(state, cults, "attack")
    elif len(cults) == 1:
        _ask(state, phase.GATHERING, cults)
    elif cults:
        for seat in cults:
            state.tell("meet", seat, place)
        _ask(state, phase.PROPOSING, cults)


def _count_votes(state: State) -> None:
    state.reveals += 1
    cults = state.present(state.place)
    for seat in cults:
        state.tell("vote", seat, state.votes[seat])
    state.end_step()
    outcome, *others = {state.votes[seat] for seat in cults}
    state.proposals, state.votes = [UNSET] * state.players, [UNSET] * state.players
    if others or outcome == FIGHT:
        _hurt(state, cults, "fight")
    elif outcome == PEACE:
        state.tell("peace", what=state.place)
    else:
        state.tell("dominate", outcome, state.place)
        _ask(state, phase.GATHERING, [outcome])


def _move_component(state: State, kind: str, seat: int, component: int, to_supply: int) -> None:
    state.held[seat] ^= 1 << component
    state.supply[component] += to_supply
    state.tell(kind, seat, component)


def _swap(state: State, seat: int, give: int, other: int, take: int) -> None:
    state.reveals += state.face_down
    if works := offers.is_possible(state, seat, give, other, take):
        for each in (seat, other):
            state.held[each] ^= 1 << give | 1 << take
    state.tell("swap" if works else "misswap", seat, act.encode(act.SWAP, give, other, take))


def _hurt(state: State, seats: Iterable[int], kind: str = "") -> None:
    seats = tuple(seats)
    state.unrested += seats
    for seat in seats:
        state.power[seat] -= 1
        if kind:
            state.tell(kind, seat, state.cultists[seat])
    for seat in seats:
        if not state.power[seat]:
            for component in state.components(seat):
                state.gone[component] += 1
            state.held[seat], state.cultists[seat] = 0, NOWHERE
            state.tell("eliminate", seat)


def _end_turn(state: State) -> None:
    for seat in state.present(EXTERIOR) if state.exterior == "dreams" else ():
        if seat not in state.unrested and state.power[seat] < MOST_POWER:
            state.power[seat] += 1
            state.tell("dream", seat, EXTERIOR)
    state.end_step()
    standing = state.standing
    claims = {
        seat: ([state.held[seat] >> each & 1 for each in LOCATIONS], state.power[seat])
        for seat in standing
        if state.held[seat].bit_count() >= state.goal
    }
    if claims:
        best = [seat for seat in claims if claims[seat] == max(claims.values())]
        state.end(*((tuple(best), "ritual") if len(best) == 1 else ((), "tie")))
    elif len(standing) < 2:
        state.end(tuple(standing), "elimination")
    elif state.turn >= MOST_TURNS:
        state.end((), "turn_cap")
    else:
        begin_turn(state)
