"""Which side a bot takes, and what it discards or swaps."""

from inkytable.cosmic_colors import actions as act
from inkytable.cosmic_colors import grid
from inkytable.cosmic_colors.bots.plays import best_score
from inkytable.cosmic_colors.cards import ATTRIBUTES, WILD, attribute, without
from inkytable.cosmic_colors.classic import Classic


def choose_side(state: Classic) -> int:
    def lead(side: int) -> int:
        ours = best_score(grid.matches(state.grid, side), state.hands[state.active], side)
        return ours - best_score(grid.matches(state.grid, 1 - side), state.hands[0], 1 - side)

    return max(state.legal, key=lambda code: lead(act.decode(code)[1]))


def change(level: str, state: Classic) -> int:
    """Get the team's next player a card for its best region: by a swap, or by drawing more."""
    seat, mate, side = state.active, state.mate(state.active), state.side(state.active)
    matching, hand = grid.matches(state.grid, side), state.hands[seat]
    if level == "easy":
        return act.DRAW
    worth = [best_score(matching, (each * 6,), side) for each in ATTRIBUTES]  # 6n has both n
    held = [attribute(card, side) for card in hand if card != WILD]
    is_short = held.count(worth.index(max(worth))) < 2 and len(state.pile) > state.hand_size // 2
    before = best_score(matching, state.hands[mate], side)

    def gain(code: int) -> tuple[int, int]:
        verb, own, theirs = act.decode(code)
        if verb == act.DRAW:
            return 0, 99
        spare = held.count(attribute(own, side)) - worth[attribute(own, side)]
        if verb == act.SWAP:
            swapped = (*without(state.hands[mate], theirs), own)
            return best_score(matching, swapped, side) - before, spare
        return is_short and worth[attribute(own, side)] + 2 < max(worth), spare

    return max(state.legal, key=gain)
