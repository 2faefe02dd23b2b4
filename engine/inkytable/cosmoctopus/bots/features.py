"""The network's inputs for a seat, as rows of numbers.

Each row ends with the inputs for edition 2's effects. Edition 1's network has no weights for
these, and so leaves them out.
"""

from functools import lru_cache

from inkytable.cosmoctopus import effect_kinds as kinds
from inkytable.cosmoctopus.bots.gists import (
    BY_DISCARD,
    BY_EXTRA_MOVE,
    Gist,
    bonus_worths,
    gist_at,
)
from inkytable.cosmoctopus.bots.network import Row
from inkytable.cosmoctopus.cards import conditions
from inkytable.cosmoctopus.cards.card import Card
from inkytable.cosmoctopus.cards.conditions import EACH_TENTACLE
from inkytable.cosmoctopus.cards.effects import Effect
from inkytable.cosmoctopus.cards.notation import Slot
from inkytable.cosmoctopus.cards.powers import Powers
from inkytable.cosmoctopus.state import State
from inkytable.cosmoctopus.steps.conditions import TIMES
from inkytable.cosmoctopus.terms import (
    CONSTELLATION,
    EACH_RESOURCE,
    KNOWLEDGE_PRICE,
    LIMIT,
    NOTHING,
    RELIC,
    SCRIPTURE,
    TENTACLES_TO_WIN,
)

PARTS = ("seat", "resource", "card", "constellation")

_TILE_GAIN = 3
_HALF_WAY = KNOWLEDGE_PRICE // 2
_NO_AMOUNTS, _NOTHING_AT_PRESENT = (0,) * 8, (0,) * 9
_TILES_WITH_CARDS = 4  # past the tile that gives 3 of a resource is the one that gives 1 and a card
# A card in hand will count itself once it is played, or else will have left the hand.
_ONCE_PLAYED = {
    (conditions.PER_SCRIPTURE, SCRIPTURE): 1,
    (conditions.PER_RELIC, RELIC): 1,
}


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
        self._bonuses = bonuses = player.powers.bonuses
        self._worths = _worths_in_play(*bonuses.values())
        self._held = [self._gist(card) for card in self._hand]
        self._typed, self._burst, self._moves = [0, 0, 0, 0], [0, 0, 0, 0], 0
        for card, gist in zip(self._hand, self._held, strict=True):
            card_type = state.cards[card].type
            self._typed[card_type] += 1
            self._moves += gist.doings[kinds.MOVES] + gist.doings[kinds.SUBMERGES]
            if card_type != CONSTELLATION and gist.burst > self._burst[gist.resource]:
                self._burst[gist.resource] = gist.burst
        self._open_slots, self._empty_slots = [0, 0, 0, 0], [0, 0, 0, 0]
        # How many constellations one gain of a resource would complete.
        self._completes = [0, 0, 0, 0]
        self._efforts = []
        for card, filled in player.constellations.items():
            face = state.cards[card]
            self._efforts.append(effort := _effort(face.slots, filled, player.powers))
            for index, slot in enumerate(face.slots):
                if not filled >> index & 1:
                    self._empty_slots[slot.resource] += 1
                    if not index or filled & slot.opened_by:
                        self._open_slots[slot.resource] += 1
                        next_resource = slot.resource
            if effort[1] == 1:
                self._completes[next_resource] += 1

    def seat(self) -> Row:
        state, player, need = self._state, self._player, self._need
        powers = player.powers
        return (
            *(need, need == 1, need == 2, need == 3, need % 2),
            *(self._is_next, len(state.players) - 1, len(state.players) == 1),
            *(player.token, player.contacted, self._seat in state.knowledge),
            *(state.knowledge.count(NOTHING), powers.forbidden_scriptures),
            *(powers.discount_any, powers.discount_tribute),
            len(self._bonuses.get(EACH_TENTACLE, ())),
            *(sum(self._pool), len(self._hand), len(player.constellations)),
            *(*self._worths, *powers.in_play, *self._typed, self._moves, sum(self._empty_slots)),
            max(0, need - len(player.constellations)),
        )

    def resources(self) -> list[Row]:
        state, powers = self._state, self._player.powers
        bonus = [0, 0, 0, 0]
        for _card, effect in self._bonuses.get(EACH_TENTACLE, ()):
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
            away, is_near = (0, 0), False
            if self._is_next:
                away = (not steps[each], max(0, steps[each] - 1))
                is_near = steps[each + _TILES_WITH_CARDS] == 1
            rows.append(
                (
                    *(self._need, held, boost, powers.discount[each], bonus[each]),
                    *(each in powers.autofill, self._open_slots[each], self._empty_slots[each]),
                    *knowledge,
                    *away,
                    *(is_near, self._completes[each]),
                )
            )
        return rows

    def cards(self) -> list[Row]:
        state, player, pool, worths = self._state, self._player, self._pool, self._worths
        powers, means = player.powers, sum(pool)
        freed = [self._gists[card].frees for card in player.constellations]
        rows: list[Row] = []
        for card, gist in zip(self._hand, self._held, strict=True):
            face, doings = state.cards[card], gist.doings
            resource, specific, generic = face.cost
            # No calls of `max` here, as the bots spend much of their time in this loop.
            specific -= powers.discount[resource]
            generic -= powers.discount_any
            specific = specific if specific > 0 else 0
            cost = specific + generic if generic > 0 else specific
            lacking = specific - pool[resource]
            aim: Row = (0, 0, 0)
            if (aimed := gist.resource) != NOTHING:
                free = state.knowledge[aimed] == NOTHING
                aim = (free, free * pool[aimed], self._empty_slots[aimed])
            rows.append(
                (
                    self._need,
                    *gist.head,
                    cost,
                    lacking if lacking > 0 else 0,
                    cost - means if cost > means else 0,
                    face.type in freed,
                    *aim,
                    *(_effort(face.slots, 0, powers) if face.slots else (0, 0, 0)),
                    *self._at_present(doings),
                    worths[face.type] + self._sets_off(doings),
                    *gist.tail,
                )
            )
        return rows

    def constellations(self) -> list[Row]:
        cards = self._state.cards
        rows: list[Row] = []
        for card, effort in zip(self._player.constellations, self._efforts, strict=True):
            gist = self._gist(card)
            costs = [cards[each].cost for each in self._hand if cards[each].type == gist.frees]
            saving = max([cost.specific + cost.generic for cost in costs], default=0)
            rows.append(
                (
                    *(self._need, *gist.doings[:8], saving, *effort),
                    *(*self._at_present(gist.doings), self._sets_off(gist.doings), gist.promised),
                )
            )
        return rows

    def _gist(self, card: int) -> Gist:
        """With its tests and counts as they stand."""
        gist = self._gists[card]
        if not gist.counted:
            return gist
        face = self._state.cards[card]
        return gist_at(face, tuple(self._times(each, face) for each in gist.counted))

    def _times(self, condition: str, card: Card) -> int:
        in_play = self._player.powers.in_play
        if condition == conditions.WITH_SCRIPTURES and card.type == SCRIPTURE:
            return in_play[SCRIPTURE] + 1 >= conditions.ENOUGH_IN_PLAY
        if condition == conditions.WITH_EMPTY_HAND:  # the rest of a small hand can pay for it
            return len(self._hand) <= 1 + card.cost.generic
        times = TIMES[condition](self._state, self._seat)
        return min(times, LIMIT) + _ONCE_PLAYED.get((condition, card.type), 0)

    def _at_present(self, doings: Row) -> Row:
        """Edition 2's effects, by how much they would do with this hand, pool and table."""
        if (amounts := doings[kinds.FILLS :]) == _NO_AMOUNTS:
            return _NOTHING_AT_PRESENT
        fills, wide, finds, discards, whole_hand, refills, piles, gifts = amounts
        hand = len(self._hand)
        return (
            fills + wide,
            min(fills + wide * len(self._efforts), sum(self._empty_slots)) if fills or wide else 0,
            finds,
            discards,
            whole_hand and hand,
            whole_hand and (whole_hand - 1) * min(hand, 4),
            refills and max(0, refills - hand),
            piles and max(self._pool),
            gifts,
        )

    def _sets_off(self, doings: Row) -> int:
        """The worth of the bonuses in play that these effects would trigger."""
        if not self._worths[BY_EXTRA_MOVE] and not self._worths[BY_DISCARD]:
            return 0
        moves = doings[kinds.MOVES] + doings[kinds.SUBMERGES]
        discards = doings[kinds.DISCARDS] + (doings[kinds.HAND_DISCARDS] and len(self._hand))
        return min(moves * self._worths[BY_EXTRA_MOVE] + discards * self._worths[BY_DISCARD], 12)

    def _rival(self, resource: int) -> int:
        """How far past half way anyone else is to this Forbidden Knowledge."""
        state = self._state
        best = state.investigator.piles[resource] if state.investigator else 0
        for other in state.players:
            if other is not self._player:
                powers = other.powers
                means = other.pool[resource] + powers.boost[resource]
                means += powers.knowledge_discount[resource]
                best = means if means > best else best
        return min(best, KNOWLEDGE_PRICE) - _HALF_WAY if best > _HALF_WAY else 0


@lru_cache(maxsize=256)
def _worths_in_play(*bonuses: tuple[tuple[int, Effect], ...]) -> Row:
    return bonus_worths(effect for each in bonuses for _card, effect in each)


@lru_cache(maxsize=1024)
def _effort(all_slots: tuple[Slot, ...], filled: int, powers: Powers) -> Row:
    """A constellation's slots left to pay for, the gains that takes, and how many are boosted."""
    slots = gains = boosted = 0
    last = NOTHING
    for index, slot in enumerate(all_slots):
        if not filled >> index & 1 and slot.resource not in powers.autofill:
            slots += 1
            if slot.resource != last:
                last = slot.resource
                gains += 1
                boosted += powers.boost[last] > 0
    return slots, gains, boosted
