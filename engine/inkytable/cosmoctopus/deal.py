"""Setting up a game."""

from inkytable.core.errors import GameError
from inkytable.core.protocol import Event, Setup
from inkytable.core.rng import Rng
from inkytable.cosmoctopus import machine, piles
from inkytable.cosmoctopus.card_files import read_cards, read_hands
from inkytable.cosmoctopus.investigator.investigator_cards import InvestigatorCards
from inkytable.cosmoctopus.realm.layouts import layout_of
from inkytable.cosmoctopus.realm.tiles import lay_out
from inkytable.cosmoctopus.solo import detectives, twists
from inkytable.cosmoctopus.state import Frame, Investigator, State
from inkytable.cosmoctopus.terms import (
    DIFFICULTIES,
    EXPRESS_TENTACLES,
    INVESTIGATOR,
    NOTHING,
    ROW_SIZE,
    STARTING_CARDS,
    STARTING_RESOURCES,
)


def deal(setup: Setup, rng: Rng, events: list[Event] | None = None) -> State:
    cards = read_cards(setup.deck["cards"])
    realm = lay_out(layout_of(setup.options["layout"]), setup.options["bridge"], rng)
    state = State(cards, realm, setup.players, rng)
    state.events = events
    state.first_contact = tuple(index for index, card in enumerate(cards) if card.first_contact)
    state.deck = [index for index, card in enumerate(cards) if not card.first_contact]
    if twist := setup.options.get("twist", {}):
        rng.shuffle(state.deck)
    state.bent, set_aside = twists.bent(twist), twists.set_aside(state, twist)
    needed = ROW_SIZE + STARTING_CARDS * setup.players
    if len(state.deck) < needed:
        raise GameError("The deck needs at least {needed} cards for this game.", needed=needed)
    state.stack.append(Frame("begin_turn", NOTHING))
    _deal_cards(state, setup)
    for seat, player in enumerate(state.players):
        player.pool = [STARTING_RESOURCES] * len(player.pool)
        player.token = seat
        player.tentacles = EXPRESS_TENTACLES if setup.options["express"] else 0
    if (level := setup.options["investigator"]) is not None:
        its_cards = detectives.investigator_cards(setup)
        state.investigator = hire(its_cards, level, rng, setup.options["revelation"])
        state.tell("behaviour", INVESTIGATOR, state.investigator.behaviour)
    twists.lay_out(state, twist, set_aside)
    machine.advance(state)
    return state


def _deal_cards(state: State, setup: Setup) -> None:
    hands = setup.options["hands"]
    if hands == "starter":
        starters = read_hands(setup.deck["hands"], state.cards)
        if len(starters) < setup.players:
            raise GameError("This deck has too few starting hands. Use random ones, or a draft.")
        state.rng.shuffle(starters)
        for seat, player in enumerate(state.players):
            player.hand = starters[seat]
            state.deck = [card for card in state.deck if card not in player.hand]
    state.rng.shuffle(state.deck)
    piles.refill_row(state)
    if hands == "random":
        for player in state.players:
            player.hand = [piles.draw(state) for _ in range(STARTING_CARDS)]
    elif hands == "draft":
        for player in state.players:
            player.packet = tuple(piles.draw(state) for _ in range(STARTING_CARDS))
        state.stack.append(Frame("draft_round", NOTHING))


def hire(
    cards: InvestigatorCards, level: str, rng: Rng, revelation: str | None = None
) -> Investigator:
    investigator = Investigator(cards)
    investigator.piles = [DIFFICULTIES[level]] * len(investigator.piles)
    investigator.deck = list(range(len(cards.behaviours)))
    rng.shuffle(investigator.deck)
    investigator.behaviour = investigator.deck.pop()
    investigator.revelation = rng.below(len(cards.revelations))
    if revelation is not None:
        investigator.revelation = [card.name for card in cards.revelations].index(revelation)
        investigator.chosen = True
    return investigator
