"""What a finished game says about the deck's balance."""

from collections import Counter
from collections.abc import Sequence

from inkytable.core.protocol import BalanceStats, Event
from inkytable.cosmoctopus.state import State
from inkytable.cosmoctopus.terms import CONSTELLATION, NOTHING

_SOURCES = ("constellations", "Forbidden Knowledge", "other cards")
_INTO_A_HAND = ("take", "draw", "draft", "recover", "first_contact", "find", "return")
_OUT_OF_A_HAND = ("play", "play_free", "spend_card", "discard", "confiscate")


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
    return found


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
    constellations, knowledge, others = _SOURCES
    if cause == NOTHING:
        return knowledge
    return constellations if state.cards[cause].type == CONSTELLATION else others
