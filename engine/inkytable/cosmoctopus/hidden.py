"""What a seat can't see, and dealing it anew."""

from inkytable.core.protocol import Setup
from inkytable.core.rng import Rng
from inkytable.cosmoctopus import machine
from inkytable.cosmoctopus.state import Investigator, State


def has_secrets(setup: Setup) -> bool:
    return setup.options["investigator"] is None


def sees_hand(state: State, seat: int, holder: int) -> bool:
    return seat == holder or state.investigator is not None


def knows_revelation(investigator: Investigator) -> bool:
    return investigator.chosen or investigator.tentacles >= investigator.cards.revealed_at


def resample(state: State, seat: int, rng: Rng) -> State:
    """Sorting before the shuffle leaves no trace of where the hidden cards really are."""
    twin = state.copy()
    twin.rng = rng
    rivals = [each for each in range(len(twin.players)) if not sees_hand(twin, seat, each)]
    sizes = {rival: len(twin.players[rival].hand) for rival in rivals}
    for rival in rivals:
        player = twin.players[rival]
        known = player.seen_cards
        twin.deck += (card for card in (*player.hand, *player.packet) if card not in known)
        player.hand, player.seen = known, sum(1 << card for card in known)
    twin.deck.sort()
    rng.shuffle(twin.deck)
    if twin.result is None and twin.to_move in rivals:
        _keep_payment_possible(twin)
    for rival, size in sizes.items():
        player = twin.players[rival]
        player.hand += [twin.deck.pop() for _ in range(size - len(player.hand))]
        player.packet = tuple(twin.deck.pop() for _ in player.packet)
    if investigator := twin.investigator:
        investigator.deck.sort()
        rng.shuffle(investigator.deck)
        if not knows_revelation(investigator):
            investigator.revelation = rng.below(len(investigator.cards.revelations))
    machine.ask_again(twin)
    return twin


def _keep_payment_possible(state: State) -> None:
    """A rival who has begun to pay must hold the cards that make up for a short pile."""
    frame = state.stack[-1]
    if frame.kind != "pay_specific":
        return
    player, resource = state.players[frame.seat], frame.target
    held = sum(state.cards[card].type == resource for card in player.hand)
    lacking = max(0, frame.amount - player.pool[resource] - held)
    for card in [card for card in state.deck if state.cards[card].type == resource][:lacking]:
        state.deck.remove(card)
        player.hand.append(card)
