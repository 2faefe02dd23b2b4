"""Cosmoctopus as the checks see it."""

from collections.abc import Hashable
from dataclasses import replace

from inkytable.core.protocol import Event, Rules, Setup
from inkytable.core.rng import Rng
from inkytable.cosmoctopus.rules import COSMOCTOPUS
from inkytable.cosmoctopus.state import State
from inkytable.cosmoctopus.terms import DIFFICULTIES, NOTHING, REVELATION_AT
from tools.conformance.adapter import Adapter, Variant

# Every kind of event is in one of these two, so a new kind can't go unchecked.
_ABOUT_A_CARD = {
    *("draw", "take", "recover", "first_contact", "sweep"),
    *("play", "play_free", "complete", "spend_card", "discard"),
}
_ABOUT_NO_CARD = {
    *("turn", "move", "stay", "donate", "submerge", "shuffle", "play_again", "finish"),
    *("gain", "place", "autofill", "spend", "tribute", "spend_token", "overflow"),
    *("knowledge", "tentacle", "behaviour", "revelation"),
    *("notice", "study", "income", "collect", "seize", "deduce", "demand", "lose"),
}


def pieces(state: State) -> list[int]:
    cards = [*state.deck, *state.discard, *state.resolving, *state.first_contact, *state.removed]
    for player in state.players:
        cards += *player.hand, *player.in_play, *player.constellations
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
    secrets: set[Hashable] = {pile[index] for pile, index in _unseen(state, seat)}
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
    places = _unseen(state, seat)
    cards = [pile[index] for pile, index in places]
    rng.shuffle(cards)
    for (pile, index), card in zip(places, cards, strict=True):
        pile[index] = card
    for hand in _closed_hands(state, seat):
        rng.shuffle(hand)
    state.rng = Rng(rng.below(2**64))
    if investigator := state.investigator:
        rng.shuffle(investigator.deck)
        if _revelation_is_hidden(state):
            investigator.revelation = rng.below(len(investigator.dossier.revelations))


def _closed_hands(state: State, seat: int) -> list[list[int]]:
    rivals = [] if state.investigator else state.players[:seat] + state.players[seat + 1 :]
    return [rival.hand for rival in rivals]


def _unseen(state: State, seat: int) -> list[tuple[list[int], int]]:
    """The places of hidden cards. Everyone saw who took which First Contact card."""
    return [
        (pile, index)
        for pile in (state.deck, *_closed_hands(state, seat))
        for index, card in enumerate(pile)
        if not state.cards[card].first_contact
    ]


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
_LATE = replace(COSMOCTOPUS, deal=_deal_late)


def _variant(
    name: str, players: int, rules: Rules[State] = COSMOCTOPUS, **options: str
) -> Variant[State]:
    return Variant(f"cosmoctopus/{name}", rules, ADAPTER, players, options)


VARIANTS = (
    *(_variant(f"rivals-{players}", players) for players in (2, 3, 4)),
    *(_variant(f"solo-{level}", 1, investigator=level) for level in DIFFICULTIES),
    _variant("solo-chosen-revelation", 1, revelation="The Pieces Fall into Place"),
    *(_variant(f"coop-{players}", players, investigator="naive") for players in (2, 3, 4)),
    *(_variant(f"coop-{players}-late", players, _LATE, investigator="naive") for players in (2, 4)),
)
