"""Checking the options, and setting up a game."""

from collections.abc import Mapping
from functools import cache
from pkgutil import get_data

from inkytable.core.errors import GameError
from inkytable.core.options import one_of, only_known
from inkytable.core.protocol import Event, Json, Setup
from inkytable.core.rng import Rng
from inkytable.cosmoctopus import machine, piles
from inkytable.cosmoctopus.cards import read_cards
from inkytable.cosmoctopus.dossier import read_dossier
from inkytable.cosmoctopus.realm import GRID, lay_out
from inkytable.cosmoctopus.state import Frame, Investigator, State
from inkytable.cosmoctopus.terms import (
    DIFFICULTIES,
    INVESTIGATOR,
    NOTHING,
    ROW_SIZE,
    STARTING_CARDS,
    STARTING_RESOURCES,
)

OPTIONS = ("investigator", "revelation")


@cache
def own_deck() -> dict[str, str]:
    """The text of the project's two card files."""
    files = {name: get_data(__name__, f"data/{name}.csv") for name in ("cards", "investigator")}
    return {name: (data or b"").decode() for name, data in files.items()}


def configure(players: int, given: Mapping[str, object]) -> Setup:
    only_known(given, OPTIONS)
    deck = own_deck()
    options: Json = dict.fromkeys(OPTIONS)
    if given.get("investigator") is not None:
        options["investigator"] = one_of("investigator", given["investigator"], DIFFICULTIES)
    elif players == 1:
        options["investigator"] = "naive"
    if given.get("revelation") is not None:
        if options["investigator"] is None:
            raise GameError("A revelation needs the Investigator. Choose a difficulty too.")
        names = [card.name for card in read_dossier(deck["investigator"]).revelations]
        options["revelation"] = one_of("revelation", given["revelation"], names)
    return Setup(players, options, deck)


def deal(setup: Setup, rng: Rng, events: list[Event] | None = None) -> State:
    cards = read_cards(setup.deck["cards"])
    state = State(cards, lay_out(GRID, rng), setup.players, rng)
    state.events = events
    state.first_contact = tuple(index for index, card in enumerate(cards) if card.first_contact)
    state.deck = [index for index, card in enumerate(cards) if not card.first_contact]
    needed = ROW_SIZE + STARTING_CARDS * setup.players
    if len(state.deck) < needed:
        raise GameError("The deck needs at least {needed} cards for this game.", needed=needed)
    rng.shuffle(state.deck)
    piles.refill_row(state)
    for seat, player in enumerate(state.players):
        player.hand = [piles.draw(state) for _ in range(STARTING_CARDS)]
        player.pool = [STARTING_RESOURCES] * len(player.pool)
        player.token = seat
    if setup.options["investigator"] is not None:
        state.investigator = _hire(setup, rng)
        state.tell("behaviour", INVESTIGATOR, state.investigator.behaviour)
    state.stack.append(Frame("begin_turn", NOTHING))
    machine.advance(state)
    return state


def _hire(setup: Setup, rng: Rng) -> Investigator:
    dossier = read_dossier(setup.deck["investigator"])
    investigator = Investigator(dossier)
    investigator.piles = [DIFFICULTIES[setup.options["investigator"]]] * len(investigator.piles)
    investigator.deck = list(range(len(dossier.behaviours)))
    rng.shuffle(investigator.deck)
    investigator.behaviour = investigator.deck.pop()
    investigator.revelation = rng.below(len(dossier.revelations))
    if (name := setup.options["revelation"]) is not None:
        investigator.revelation = [card.name for card in dossier.revelations].index(name)
        investigator.chosen = True
    return investigator
