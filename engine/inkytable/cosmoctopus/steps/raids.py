"""What the Investigator's cards do to the players."""

from inkytable.cosmoctopus import piles
from inkytable.cosmoctopus.cards import slots
from inkytable.cosmoctopus.cards.powers import powers_of
from inkytable.cosmoctopus.state import Frame, State
from inkytable.cosmoctopus.terms import INVESTIGATOR


def players_discard(state: State, frame: Frame) -> None:
    state.tell("demand", INVESTIGATOR, amount=frame.amount)
    for seat, player in reversed(list(enumerate(state.players))):
        if owed := min(frame.amount, len(player.hand)):
            state.stack.append(Frame("discard", seat, amount=owed))


def players_discard_type(state: State, frame: Frame) -> None:
    for seat, player in enumerate(state.players):
        cards = [card for card in player.hand if state.cards[card].type == frame.target]
        for card in cards:
            player.hand.remove(card)
            state.tell("confiscate", seat, card)
        piles.discard(state, cards)


def players_lose(state: State, frame: Frame) -> None:
    for seat in range(len(state.players)):
        _lose(state, seat, frame.target, frame.amount)


def players_lose_largest(state: State, frame: Frame) -> None:
    for seat, player in enumerate(state.players):
        _lose(state, seat, player.largest_pile, frame.amount)


def players_empty(state: State, frame: Frame) -> None:
    """Each slot is the last filled one of the fullest constellation. Relics may fill it again."""
    for seat, player in enumerate(state.players):
        filled = player.constellations
        for _ in range(frame.amount):
            if any(filled.values()):
                card = max(filled.items(), key=lambda each: each[1].bit_count())[0]
                slot = filled[card].bit_length() - 1
                filled[card] ^= 1 << slot
                state.tell("empty", seat, state.cards[card].slots[slot].resource, 1, card)
        slots.autofill(state, seat)


def players_return(state: State, frame: Frame) -> None:
    """The newest card of a type goes from play back to its owner's hand."""
    for seat, player in enumerate(state.players):
        in_play = (*player.in_play, *player.constellations)
        for card in [each for each in in_play if state.cards[each].type == frame.target][-1:]:
            player.constellations.pop(card, None)
            player.in_play = tuple(each for each in player.in_play if each != card)
            player.powers = powers_of(player.in_play, state.cards)
            player.take_openly(card)
            state.tell("return", seat, card)


def _lose(state: State, seat: int, resource: int, most: int) -> None:
    pool = state.players[seat].pool
    if lost := min(most, pool[resource]):
        pool[resource] -= lost
        state.tell("lose", seat, resource, lost)
