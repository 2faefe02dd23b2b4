"""Paying a whole bill at once and mostly for free, which is as good as any real payment can be.

Some effects reward an empty hand, a discard or a smaller pile. For those there are further ways.
"""

from collections.abc import Callable, Iterable

from inkytable.cosmoctopus import machine, prices
from inkytable.cosmoctopus.cards.conditions import EACH_DISCARD, WITH_EMPTY_HAND
from inkytable.cosmoctopus.cards.effects import Effect
from inkytable.cosmoctopus.state import Frame, Player, State
from inkytable.cosmoctopus.steps import trigger
from inkytable.cosmoctopus.terms import EACH_RESOURCE, NOTHING

Move = Callable[[State], None]

_BY_THE_LARGEST_PILE = ("gain_largest", "double", "convert")


def payments(state: State) -> list[Move]:
    frame = state.stack[-1]
    player = state.players[frame.seat]
    ways: list[Move] = [_waive]
    row = [card for card in state.row if card != NOTHING] if frame.kind == "tribute" else ()
    cards = (*player.hand, *player.in_play, *player.constellations, *state.resolving, *row)
    effects = list(_effects(state, cards))
    if frame.kind != "tribute" and any(effect.when == WITH_EMPTY_HAND for effect in effects):
        ways.append(_pay_with_cards)
    if frame.kind != "discard" and any(effect.kind in _BY_THE_LARGEST_PILE for effect in effects):
        ways.append(_pay_from_the_largest)
    return ways


def _effects(state: State, cards: Iterable[int]) -> Iterable[Effect]:
    return (effect for card in cards for effect in state.cards[card].effects)


def _waive(state: State) -> None:
    """Take only what every payment would."""
    frame = state.stack[-1]
    player = state.players[frame.seat]
    pool = player.pool
    if frame.kind == "pay_specific":
        held = prices.held_of_type(state, player, frame.target)
        pool[frame.target] -= max(0, frame.amount - held)
    elif frame.kind != "discard":
        means = sum(pool) + (0 if frame.kind == "tribute" else len(player.hand) + player.token)
        for each in EACH_RESOURCE:
            pool[each] = max(0, min(pool[each], means - frame.amount))
    _go_on(state, len(_cards_that_pay(state, player, frame)))


def _pay_with_cards(state: State) -> None:
    frame = state.stack[-1]
    player = state.players[frame.seat]
    cards = _cards_that_pay(state, player, frame)
    player.hand = [card for card in player.hand if card not in cards]
    _go_on(state, len(cards))


def _pay_from_the_largest(state: State) -> None:
    frame = state.stack[-1]
    player = state.players[frame.seat]
    resource = frame.target if frame.kind == "pay_specific" else player.largest_pile
    player.pool[resource] = max(0, player.pool[resource] - frame.amount)
    _go_on(state, len(_cards_that_pay(state, player, frame)))


def _cards_that_pay(state: State, player: Player, frame: Frame) -> list[int]:
    """As many as the bill takes. One that rewards an empty hand comes last."""
    if frame.kind == "tribute":
        return []
    faces, specific = state.cards, frame.kind == "pay_specific"
    cards = [card for card in player.hand if not specific or faces[card].type == frame.target]
    cards.sort(key=lambda card: any(each.when == WITH_EMPTY_HAND for each in faces[card].effects))
    return cards[: frame.amount]


def _go_on(state: State, discards: int) -> None:
    frame = state.stack.pop()
    rest = [state.stack.pop()] if state.stack[-1].kind == "pay_generic" else []
    for _ in range(discards):
        trigger(state, frame.seat, EACH_DISCARD)
    state.stack += rest
    state.legal = []
    machine.advance(state)
