"""What a deck, and a finished game with it, say about its balance."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from inkytable.core.protocol import BalanceStats, Event, Setup
from inkytable.cosmoctopus.card_files import read_cards
from inkytable.cosmoctopus.cards.card import Card
from inkytable.cosmoctopus.cards.spelling import tidy
from inkytable.cosmoctopus.effect_kinds import DEVOTEE
from inkytable.cosmoctopus.state import State
from inkytable.cosmoctopus.terms import CARD_TYPES, CONSTELLATION, INVESTIGATOR, NOTHING, RESOURCES

CONSTELLATIONS, KNOWLEDGE, OTHER_CARDS = _SOURCES = (
    "constellations",
    "Forbidden Knowledge",
    "other cards",
)
A_CARD, NO_CARD = "play a card", "play no card"
NO_STRATEGY = "none"

_LEAST_TO_LEAD = 3  # cards of one strategy
_PLAYS = ("play", "play_free")
_INTO_A_HAND = ("take", "draw", "draft", "recover", "first_contact", "find", "return")
_OUT_OF_A_HAND = (*_PLAYS, "spend_card", "discard", "confiscate")
# The words of an effect that make no new design. Amounts and resources also name a tile.
_DETAIL = re.compile(rf"\b(?:[0-9]+|any|(?:{'|'.join((*RESOURCES, *CARD_TYPES))})s?)\b")


def balance_stats(dealt: State, events: Sequence[Event], winners: Sequence[int]) -> BalanceStats:
    names = [card.name for card in dealt.cards]
    found = BalanceStats.empty()
    found.sources.update(dict.fromkeys(_SOURCES, 0))
    found.held.update(dict.fromkeys(names, 0))
    for seat, player in enumerate(dealt.players):
        own = [event for event in events if event.seat == seat]
        drafted = [event.what for event in own if event.kind == "draft"]
        opening = [names[card] for card in (*player.hand, *drafted)]
        found.dealt.update(opening)
        held, played = _held_and_played(player.hand, own)
        found.held.update(names[card] for card in held.elements())
        found.played.update(names[card] for card in played.elements())
        if seat in winners:
            found.dealt_and_won.update(opening)
            found.sources.update(_source(dealt, e.cause) for e in own if e.kind == "tentacle")
    found.turns.update(_turns(events))
    found.strategies.update(_strategies(dealt.cards, events, winners))
    return found


def designs(setup: Setup) -> Counter[str]:
    """The devotee cards by design: a type and a set of effects, without their details."""
    return Counter(
        _design(card) for card in read_cards(setup.deck["cards"]) if not card.first_contact
    )


def _design(card: Card) -> str:
    clauses = (_DETAIL.sub("", tidy(DEVOTEE.write((effect,)))) for effect in card.effects)
    bare = {" ".join(clause.split()).replace(" :", ":") for clause in clauses}
    return f"{CARD_TYPES[card.type]}: {'; '.join(sorted(bare))}"


def _turns(events: Sequence[Event]) -> dict[str, int]:
    """A co-op player who has finished may play no card, so their later turns are left out."""
    plays: list[bool] = []  # one for each turn
    active, finished = None, set()
    for event in events:
        if event.kind == "turn":
            active = None if event.seat == INVESTIGATOR or event.seat in finished else event.seat
            if active is not None:
                plays.append(False)
        elif event.kind == "finish":
            finished.add(event.seat)
        elif event.kind in _PLAYS and event.seat == active:
            plays[-1] = True
    return {A_CARD: plays.count(True), NO_CARD: plays.count(False)}


def _strategies(
    cards: Sequence[Card], events: Sequence[Event], winners: Sequence[int]
) -> dict[str, int]:
    from inkytable.cosmoctopus.strategies import STRATEGIES, strategy_of  # the page never needs it

    led = dict.fromkeys((*STRATEGIES, NO_STRATEGY), 0)
    for seat in winners:
        costs: dict[str, list[int]] = {}
        for card in (cards[e.what] for e in events if e.kind in _PLAYS and e.seat == seat):
            if strategy := strategy_of(card):
                costs.setdefault(strategy, []).append(card.cost.specific + card.cost.generic)
        led[leader(costs)] += 1
    return led


def leader(costs: Mapping[str, Sequence[int]]) -> str:
    """The strategy that leads, given the printed cost of each card played of each."""
    ranks = {name: (len(each), sum(each)) for name, each in costs.items()}
    best = max(ranks.values(), default=(0, 0))
    leaders = [name for name, rank in ranks.items() if rank == best]
    return leaders[0] if len(leaders) == 1 and best[0] >= _LEAST_TO_LEAD else NO_STRATEGY


def _held_and_played(opening: list[int], events: list[Event]) -> tuple[Counter[int], Counter[int]]:
    """A card that is played straight from the row was never held, and counts as neither."""
    hand, held, played = set(opening), Counter(opening), Counter[int]()
    for event in events:
        if event.kind in _INTO_A_HAND:
            hand.add(event.what)
            held[event.what] += 1
        elif event.kind in _OUT_OF_A_HAND and event.what in hand:
            hand.remove(event.what)
            played[event.what] += event.kind.startswith("play")
    return held, played


def _source(state: State, cause: int) -> str:
    if cause == NOTHING:
        return KNOWLEDGE
    return CONSTELLATIONS if state.cards[cause].type == CONSTELLATION else OTHER_CARDS
