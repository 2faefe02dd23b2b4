"""Cosmoctopus as the checks see it."""

from collections.abc import Hashable
from functools import partial

from inkytable.core.protocol import Event, Json, Rules, Setup
from inkytable.core.rng import Rng
from inkytable.cosmoctopus.options import HANDS
from inkytable.cosmoctopus.realm.layouts import COLUMNS, LAYOUTS, ROWS, SIZES, touching
from inkytable.cosmoctopus.rules import COSMOCTOPUS
from inkytable.cosmoctopus.state import Player, State
from inkytable.cosmoctopus.terms import DIFFICULTIES, NOTHING, REVELATION_AT
from tools.conformance.adapter import Adapter, Variant

# Every kind of event is in one of these two, so a new kind can't go unchecked.
_ABOUT_A_CARD = {
    *("draft", "draw", "take", "recover", "first_contact", "sweep"),
    *("play", "play_free", "complete", "spend_card", "discard"),
    *("find", "confiscate", "return"),
}
_ABOUT_NO_CARD = {
    *("turn", "bridge", "move", "stay", "donate", "submerge", "shuffle", "play_again", "finish"),
    *("gain", "place", "autofill", "spend", "tribute", "spend_token", "overflow"),
    *("knowledge", "tentacle", "behaviour", "revelation"),
    *("notice", "study", "income", "collect", "seize", "deduce", "demand", "lose"),
    *("give_up", "gift", "tail", "empty"),
}


def pieces(state: State) -> list[int]:
    cards = [*state.deck, *state.discard, *state.resolving, *state.first_contact, *state.removed]
    for player in state.players:
        cards += *player.hand, *player.packet, *player.in_play, *player.constellations
    return cards + [card for card in state.row if card != NOTHING]


def counts(state: State) -> list[int]:
    numbers = [state.plays, *(frame.amount for frame in state.stack)]
    for player in state.players:
        numbers += *player.pool, player.token, player.tentacles
    if state.investigator:
        numbers += *state.investigator.piles, state.investigator.tentacles
    return numbers


def can_finish(state: State) -> bool:
    frame = state.stack[-1]
    player = state.players[frame.seat]
    everything = sum(player.pool) + len(player.hand)
    match frame.kind:
        case "tribute":
            return frame.amount <= sum(player.pool)
        case "anchor":
            return bool(player.hand)
        case "discard":
            return frame.amount <= len(player.hand)
        case "pay_generic":
            return frame.amount <= everything + player.token
        case "pay_specific":
            cards = sum(state.cards[card].type == frame.target for card in player.hand)
            generic = state.stack[-2].amount if state.stack[-2].kind == "pay_generic" else 0
            return (
                frame.amount <= player.pool[frame.target] + cards
                and frame.amount + generic <= everything + player.token
            )
    return True


def hidden(state: State, seat: int) -> set[Hashable]:
    secrets: set[Hashable] = set(_unseen(state, seat))
    if investigator := state.investigator:
        secrets.update(("behaviour", card) for card in investigator.deck)
        if _revelation_is_hidden(state):
            secrets.add(("revelation", investigator.revelation))
    return secrets


def named(event: Event) -> set[Hashable]:
    if event.kind in _ABOUT_A_CARD:
        return {event.what, event.cause}
    if event.kind in _ABOUT_NO_CARD:
        return {(event.kind, event.what), event.cause}
    raise ValueError(f"the adapter doesn't know the event {event.kind!r}")


def disturb(state: State, seat: int, rng: Rng) -> None:
    cards = _unseen(state, seat)
    others = cards[:]
    rng.shuffle(others)
    swap = dict(zip(cards, others, strict=True))
    state.deck = [swap[card] for card in state.deck]
    for rival in _rivals(state, seat):
        rival.seen = sum(1 << card for card in rival.seen_cards)
        rival.hand = [swap.get(card, card) for card in rival.hand]
        rival.packet = tuple(swap[card] for card in rival.packet)
        rng.shuffle(rival.hand)
    state.rng = Rng(rng.below(2**64))
    if investigator := state.investigator:
        rng.shuffle(investigator.deck)
        if _revelation_is_hidden(state):
            investigator.revelation = rng.below(len(investigator.cards.revelations))


def _rivals(state: State, seat: int) -> list[Player]:
    return [] if state.investigator else state.players[:seat] + state.players[seat + 1 :]


def _unseen(state: State, seat: int) -> list[int]:
    """The deck, and rivals' cards other than those that were seen going into their hands."""
    cards = state.deck[:]
    for rival in _rivals(state, seat):
        cards += (card for card in (*rival.hand, *rival.packet) if card not in rival.seen_cards)
    return cards


def _revelation_is_hidden(state: State) -> bool:
    investigator = state.investigator
    return bool(investigator and not investigator.chosen and investigator.tentacles < REVELATION_AT)


def _deal_late(setup: Setup, rng: Rng, events: list[Event] | None) -> State:
    """Random teams lose long before anyone finishes, so these start two tentacles from it."""
    state = COSMOCTOPUS.deal(setup, rng, events)
    for player in state.players:
        player.tentacles = 6
    return state


ADAPTER = Adapter(("tentacles", "investigator"), pieces, counts, can_finish, hidden, named, disturb)
_LATE = COSMOCTOPUS._replace(deal=_deal_late)


def _variant(
    name: str, players: int, rules: Rules[State] = COSMOCTOPUS, **options: str
) -> Variant[State]:
    return Variant(f"cosmoctopus/{name}", rules, ADAPTER, players, lambda _rng: options)


def _any_options(players: int, rng: Rng) -> dict[str, object]:
    layout = rng.pick([*LAYOUTS, _any_realm(rng), _any_realm(rng)])
    return {
        "investigator": rng.pick([*DIFFICULTIES, *[None] * len(DIFFICULTIES)]),
        "layout": layout,
        "bridge": rng.pick([True, None]),
        "hands": rng.pick(HANDS if players > 1 else HANDS[:2]),
        "express": rng.pick([True, False]),
    }


def _any_realm(rng: Rng) -> Json:
    """One or two sections, each grown a linked tile at a time."""
    free = [(x, y) for x in range(COLUMNS) for y in range(ROWS)]
    rng.shuffle(free)
    spots: list[tuple[int, int]] = []
    links = []
    size = rng.pick(SIZES)
    for count in rng.pick([(size,), (2, size - 2)]):
        first = len(spots)
        spots.append(next(spot for spot in free if spot[0] in (2, 3) and spot not in spots))
        while len(spots) < first + count:
            old, spot = first + rng.below(len(spots) - first), rng.pick(free)
            if spot not in spots and touching(spots[old], spot):
                links.append((old, len(spots)))
                spots.append(spot)
    return {"spots": spots, "links": links}


VARIANTS = (
    *(_variant(f"rivals-{players}", players) for players in (2, 3, 4)),
    *(_variant(f"solo-{level}", 1, investigator=level) for level in DIFFICULTIES),
    _variant("solo-chosen-revelation", 1, revelation="The Pieces Fall into Place"),
    *(_variant(f"coop-{players}", players, investigator="naive") for players in (2, 3, 4)),
    *(_variant(f"coop-{players}-late", players, _LATE, investigator="naive") for players in (2, 4)),
    *(
        Variant(f"cosmoctopus/mixed-{n}", COSMOCTOPUS, ADAPTER, n, partial(_any_options, n))
        for n in COSMOCTOPUS.players
    ),
)
