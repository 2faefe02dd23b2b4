"""Easy's judgement: it counts what a seat has, and plans for nothing."""

from inkytable.cosmoctopus.effect_kinds import GIVING_TENTACLES
from inkytable.cosmoctopus.state import State
from inkytable.cosmoctopus.terms import LIMIT, SLOTS, TENTACLES_TO_WIN


def turns_to_go(state: State, seat: int) -> int:
    """In thousandths of a turn."""
    player = state.players[seat]
    powers = player.powers
    turns = 4000 + 2200 * (TENTACLES_TO_WIN - player.tentacles)
    turns -= 200 * sum(min(held, LIMIT) for held in player.pool)
    turns -= 250 * min(len(player.hand), LIMIT)
    turns -= 400 * sum(powers.boost)
    turns -= 650 * sum(powers.discount)
    turns -= 650 * (min(powers.discount_any, 3) + min(powers.discount_tribute, 2))
    turns -= 900 * (sum(map(len, powers.bonuses.values())) + len(powers.autofill))
    for card, filled in player.constellations.items():
        effects = state.cards[card].effects
        turns -= 1500 * sum(e.amount for e in effects if e.kind in GIVING_TENTACLES and not e.when)
        turns += 210 * (SLOTS - filled.bit_count())
    return turns
