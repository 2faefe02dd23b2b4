"""Cosmic Colors as the checks see it. Cards have twins, so no event can name a hidden one."""

from itertools import chain, product

from inkytable.core.rng import Rng
from inkytable.cosmic_colors.classic import PLAYING
from inkytable.cosmic_colors.junior import Junior
from inkytable.cosmic_colors.rules import COSMIC_COLORS, State
from tools.conformance.adapter import Adapter, Variant


def pieces(state: State) -> list[int]:
    if isinstance(state, Junior):
        return list(chain(*state.piles, *state.taken))
    piles = state.pile, state.removed, state.discards, state.buried
    return list(chain(state.grid, *state.hands, *piles))


def can_finish(state: State) -> bool:
    if isinstance(state, Junior) or state.phase != PLAYING:
        return True
    return bool(state.played or state.hands[state.to_move])


def disturb(state: State, seat: int, rng: Rng) -> None:
    if isinstance(state, Junior):
        covered = [card for pile in state.piles for card in pile[:-1]]
        rng.shuffle(covered)
        state.piles = [(*(covered.pop() for _ in pile[1:]), *pile[-1:]) for pile in state.piles]
        return
    unseen = [*state.pile, *state.removed]
    rng.shuffle(unseen)
    state.pile, state.removed = tuple(unseen[: len(state.pile)]), tuple(unseen[len(state.pile) :])
    if state.result is None:
        state.totals[1 - seat % 2] = rng.below(100)


ADAPTER = Adapter[State](
    endings=("points", "cards"),
    pieces=pieces,
    counts=lambda state: state.standing(0),
    can_finish=can_finish,
    disturb=disturb,
)


def _variant(players: int, **options: bool) -> Variant[State]:
    name = "-".join([*(each for each in options if options[each]), str(players)])
    return Variant(f"cosmic_colors/{name}", COSMIC_COLORS, ADAPTER, players, lambda _rng: options)


VARIANTS = [
    *(_variant(n, wilds=a, short=b) for n, a, b in product((2, 4), (False, True), (False, True))),
    *(_variant(n, junior=True) for n in (2, 3, 4)),
]
