"""An estimate of how many turns the Investigator needs to win, in thousandths of a turn."""

from collections.abc import Sequence

from inkytable.cosmoctopus.bots.network import TURN
from inkytable.cosmoctopus.terms import (
    INVESTIGATOR_TENTACLE_PRICE,
    KNOWLEDGE_PRICE,
    KNOWLEDGE_TENTACLES,
    NOTHING,
    TENTACLES_TO_WIN,
)

_UNIT = 100  # parts of a resource
_GROWTH = 110  # of each pile in a turn, on average
_BLUR = 300  # a pile may well grow by this much more, or less, than the average


def turns_to_go(tentacles: int, piles: Sequence[int], knowledge: Sequence[int]) -> int:
    """`piles` are as they will be once it has studied the row. With 0, that already wins."""
    need, purchases = TENTACLES_TO_WIN - tentacles, []
    for held, holder in zip(piles, knowledge, strict=True):
        free = holder == NOTHING
        lacking = (KNOWLEDGE_PRICE if free else INVESTIGATOR_TENTACLE_PRICE) - held
        purchases.append((lacking * _UNIT, KNOWLEDGE_TENTACLES if free else 1))
        purchases.append(((lacking + INVESTIGATOR_TENTACLE_PRICE) * _UNIT, 1))
    need -= sum(gain for lacking, gain in purchases if lacking <= 0)
    if need <= 0:
        return 0
    # Each purchase comes in gradually. Find the growth at which they add up to nearly enough.
    bends = [(lacking - _BLUR, gain) for lacking, gain in purchases if lacking > 0]
    bends += [(start + 2 * _BLUR, -gain) for start, gain in bends]
    wanted, slope, growth = (2 * need - 1) * _BLUR, 0, 0
    for at, change in sorted(bends):
        if slope * (at - growth) >= wanted:
            growth += wanted // slope
            break
        wanted -= slope * (at - growth)
        slope, growth = slope + change, at
    return 3 * TURN // 2 + TURN * max(0, growth) // _GROWTH
