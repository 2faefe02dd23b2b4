"""The network's inputs for a seat, as rows of numbers. They come from effects, never names."""

from functools import lru_cache
from typing import NamedTuple

from inkytable.cosmoctopus.bots.network import Row
from inkytable.cosmoctopus.cards.card import Card
from inkytable.cosmoctopus.cards.effects import EACH_TENTACLE, NOW
from inkytable.cosmoctopus.effect_kinds import COLUMNS, FREE_FROM_HAND, KINDS
from inkytable.cosmoctopus.state import Player, State
from inkytable.cosmoctopus.terms import (
    CONSTELLATION,
    EACH_RESOURCE,
    KNOWLEDGE_PRICE,
    LIMIT,
    NOTHING,
    TENTACLES_TO_WIN,
)

PARTS = ("seat", "resource", "card", "constellation")

_TILE_GAIN = 3


class Gist(NamedTuple):
    """What a card does, wherever it is."""

    doings: Row  # how much of each of `COLUMNS`, then its bonuses for each tentacle
    resource: int  # the one that it gives, boosts, discounts or fills, if any
    burst: int  # how much of that it adds in the turn that it is played
    frees: int  # the type of card that it plays from the hand, if any


@lru_cache(maxsize=8)
def gists_of(cards: tuple[Card, ...]) -> tuple[Gist, ...]:
    return tuple(map(_gist, cards))


def _gist(card: Card) -> Gist:
    seen = [(effect, KINDS[effect.kind].bots) for effect in card.effects]
    resource = next((effect.target for effect, bots in seen if bots.has_resource), NOTHING)
    amounts, burst, frees = [0] * len(COLUMNS), 0, NOTHING
    for effect, bots in seen:
        if effect.when == NOW and bots.column is not None:
            amounts[bots.column] += effect.amount
            if bots.is_instant and effect.target == resource:
                burst += effect.amount
            if bots.column == FREE_FROM_HAND and frees == NOTHING:
                frees = effect.target
    bonuses = sum(each.when == EACH_TENTACLE for each in card.effects)
    return Gist((*amounts, bonuses, card.type == CONSTELLATION), resource, burst, frees)


def features(state: State, seat: int, gists: tuple[Gist, ...]) -> tuple[list[Row], ...]:
    """The rows of each of `PARTS` at the end of the active seat's turn, after discarding down."""
    view = _View(state, seat, gists)
    return [view.seat()], view.resources(), view.cards(), view.constellations()


class _View:
    def __init__(self, state: State, seat: int, gists: tuple[Gist, ...]) -> None:
        self._state, self._seat, self._gists = state, seat, gists
        self._player = player = state.players[seat]
        self._need = TENTACLES_TO_WIN - player.tentacles
        self._is_next = (state.active + 1) % len(state.players) == seat
        self._hand = player.hand[:LIMIT]
        self._pool = [held if held < LIMIT else LIMIT for held in player.pool]
        self._typed, self._burst = [0, 0, 0, 0], [0, 0, 0, 0]
        for card in self._hand:
            card_type, gist = state.cards[card].type, gists[card]
            self._typed[card_type] += 1
            if card_type != CONSTELLATION and gist.burst > self._burst[gist.resource]:
                self._burst[gist.resource] = gist.burst
        self._open_slots, self._empty_slots = [0, 0, 0, 0], [0, 0, 0, 0]
        for card, filled in player.constellations.items():
            for index, slot in enumerate(state.cards[card].slots):
                if not filled >> index & 1:
                    self._empty_slots[slot.resource] += 1
                    self._open_slots[slot.resource] += not index or filled & slot.opened_by > 0

    def seat(self) -> Row:
        state, player, need = self._state, self._player, self._need
        powers = player.powers
        return (
            *(need, need == 1, need == 2, need == 3, need % 2),
            *(self._is_next, len(state.players) - 1, len(state.players) == 1),
            *(player.token, player.contacted, self._seat in state.knowledge),
            *(state.knowledge.count(NOTHING), powers.forbidden_scriptures),
            *(powers.discount_any, powers.discount_tribute, len(powers.each_tentacle)),
            *(sum(self._pool), len(self._hand), len(player.constellations)),
        )

    def resources(self) -> list[Row]:
        state, powers = self._state, self._player.powers
        bonus = [0, 0, 0, 0]
        for _card, effect in powers.each_tentacle:
            if effect.kind == "gain":
                bonus[effect.target] += effect.amount
        steps = state.realm.distances[state.position]
        rows: list[Row] = []
        for each in EACH_RESOURCE:  # which is also the number of the tile that gives 3 of it
            held, boost = self._pool[each], powers.boost[each]
            knowledge: Row = (0, 0, 0, 0, 0)
            if state.knowledge[each] == NOTHING:
                means = held + self._typed[each] + powers.knowledge_discount[each]
                short = KNOWLEDGE_PRICE - means - _TILE_GAIN - boost
                with_a_card = short <= self._burst[each]
                knowledge = (
                    1,
                    min(means, KNOWLEDGE_PRICE),
                    short <= 0,
                    with_a_card,
                    self._rival(each),
                )
            away = (not steps[each], max(0, steps[each] - 1)) if self._is_next else (0, 0)
            rows.append(
                (
                    *(self._need, held, boost, powers.discount[each], bonus[each]),
                    *(each in powers.autofill, self._open_slots[each], self._empty_slots[each]),
                    *knowledge,
                    *away,
                )
            )
        return rows

    def cards(self) -> list[Row]:
        state, player, pool = self._state, self._player, self._pool
        powers, means = player.powers, sum(pool)
        freed = [self._gists[card].frees for card in player.constellations]
        rows: list[Row] = []
        for card in self._hand:
            face, gist = state.cards[card], self._gists[card]
            resource, specific, generic = face.cost
            specific = max(0, specific - powers.discount[resource])
            cost = specific + max(0, generic - powers.discount_any)
            aim: Row = (0, 0, 0)
            if (aimed := gist.resource) != NOTHING:
                free = state.knowledge[aimed] == NOTHING
                aim = (free, free * pool[aimed], self._empty_slots[aimed])
            shortfall = max(0, specific - pool[resource]), max(0, cost - means)
            effort = _effort(face, 0, player) if face.slots else (0, 0, 0)
            rows.append(
                (self._need, *gist.doings, cost, *shortfall, face.type in freed, *aim, *effort)
            )
        return rows

    def constellations(self) -> list[Row]:
        cards = self._state.cards
        rows: list[Row] = []
        for card, filled in self._player.constellations.items():
            gist = self._gists[card]
            costs = [cards[each].cost for each in self._hand if cards[each].type == gist.frees]
            saving = max([cost.specific + cost.generic for cost in costs], default=0)
            effort = _effort(cards[card], filled, self._player)
            rows.append((self._need, *gist.doings[:8], saving, *effort))
        return rows

    def _rival(self, resource: int) -> int:
        """How far past half way anyone else is to this Forbidden Knowledge."""
        state = self._state
        best = state.investigator.piles[resource] if state.investigator else 0
        for other in state.players:
            if other is not self._player:
                powers = other.powers
                means = other.pool[resource] + powers.boost[resource]
                best = max(best, means + powers.knowledge_discount[resource])
        return max(0, min(best, KNOWLEDGE_PRICE) - KNOWLEDGE_PRICE // 2)


def _effort(card: Card, filled: int, player: Player) -> Row:
    """A constellation's slots left to pay for, the gains that takes, and how many are boosted."""
    slots = gains = boosted = 0
    last, powers = NOTHING, player.powers
    for index, slot in enumerate(card.slots):
        if not filled >> index & 1 and slot.resource not in powers.autofill:
            slots += 1
            if slot.resource != last:
                last = slot.resource
                gains += 1
                boosted += powers.boost[last] > 0
    return slots, gains, boosted
