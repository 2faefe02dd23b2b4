"""A position of Cosmoctopus as plain data, the effects in progress included."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from inkytable.core.protocol import Event, Result
from inkytable.core.rng import Rng
from inkytable.cosmoctopus.cards.card import Card
from inkytable.cosmoctopus.cards.powers import NO_POWERS
from inkytable.cosmoctopus.investigator.investigator_cards import InvestigatorCards
from inkytable.cosmoctopus.realm.tiles import STARTING_TILE, Realm
from inkytable.cosmoctopus.terms import NOTHING, ROW_SIZE, TENTACLES_TO_WIN


class Frame(NamedTuple):
    """One pending step. Its kind gives `amount` and `target` their meaning."""

    kind: str
    seat: int
    cause: int = NOTHING  # the card that set it off
    amount: int = 0
    target: int = 0


# `Frame`, for the busiest steps: finding an equal frame is four times as quick as making one.
frame_of: Callable[..., Frame] = lru_cache(maxsize=8192)(Frame)


class Bent(NamedTuple):
    """The rules that a twist can bend."""

    plays: int = 1  # paid ones, in a turn
    turns: int = 0  # to win in, or 0 for no limit


class Player:
    __slots__ = (
        "constellations",
        "contacted",
        "hand",
        "in_play",
        "packet",
        "pool",
        "powers",
        "seen",
        "tentacles",
        "token",
    )

    def __init__(self) -> None:
        self.pool = [0, 0, 0, 0]
        self.hand: list[int] = []
        self.seen = 0  # a bit for each card that everyone saw go into the hand
        self.packet: tuple[int, ...] = ()  # the cards to pick from in a draft
        self.in_play: tuple[int, ...] = ()  # scriptures and relics, in the order played
        self.powers = NO_POWERS  # follows from `in_play`
        self.constellations: dict[int, int] = {}  # a bit for each filled slot, by card
        self.token = 0  # the worth of the discount token, or 0 without one
        self.tentacles = 0
        self.contacted = False  # whether First Contact has happened

    @property
    def finished(self) -> bool:
        return self.tentacles >= TENTACLES_TO_WIN

    @property
    def seen_cards(self) -> list[int]:
        """The cards in hand that rivals know of, in an order that tells them nothing more."""
        return sorted(card for card in self.hand if self.seen >> card & 1)

    @property
    def largest_pile(self) -> int:
        """The resource held most; of equals, the first."""
        return self.pool.index(max(self.pool))

    def take_openly(self, card: int) -> None:
        self.hand.append(card)
        self.seen |= 1 << card

    def take_unseen(self, card: int) -> None:
        self.hand.append(card)
        self.seen &= ~(1 << card)

    def copy(self) -> "Player":
        twin = Player.__new__(Player)
        twin.pool = self.pool[:]
        twin.hand = self.hand[:]
        twin.seen = self.seen
        twin.packet = self.packet
        twin.in_play = self.in_play
        twin.powers = self.powers
        twin.constellations = self.constellations.copy()
        twin.token = self.token
        twin.tentacles = self.tentacles
        twin.contacted = self.contacted
        return twin


class Investigator:
    __slots__ = ("behaviour", "cards", "chosen", "deck", "piles", "revelation", "tentacles")

    def __init__(self, cards: InvestigatorCards) -> None:
        self.cards = cards
        self.piles = [0, 0, 0, 0]
        self.tentacles = 0
        self.behaviour = 0
        self.deck: list[int] = []  # behaviour cards; all others but the active one are discarded
        self.revelation = NOTHING
        self.chosen = False  # whether the players picked the revelation, and so know it

    def copy(self) -> "Investigator":
        twin = Investigator.__new__(Investigator)
        twin.cards = self.cards
        twin.piles = self.piles[:]
        twin.tentacles = self.tentacles
        twin.behaviour = self.behaviour
        twin.deck = self.deck[:]
        twin.revelation = self.revelation
        twin.chosen = self.chosen
        return twin


class State:
    """Cards are indexes into `cards`. The top of the deck, and of the stack, is its end."""

    __slots__ = (
        "active",
        "bent",
        "cards",
        "deck",
        "discard",
        "events",
        "first_contact",
        "investigator",
        "knowledge",
        "legal",
        "players",
        "plays",
        "position",
        "realm",
        "removed",
        "resolving",
        "result",
        "reveals",
        "rng",
        "row",
        "stack",
        "steps",
        "to_move",
        "turn",
    )

    def __init__(self, cards: tuple[Card, ...], realm: Realm, players: int, rng: Rng) -> None:
        self.cards = cards
        self.bent = Bent()
        self.realm = realm
        self.rng = rng
        self.position = STARTING_TILE
        self.deck: list[int] = []
        self.discard: list[int] = []
        self.row = [NOTHING] * ROW_SIZE
        self.resolving: list[int] = []  # being paid for, or having their effect
        self.first_contact: tuple[int, ...] = ()  # still on offer
        self.removed: tuple[int, ...] = ()  # used First Contact cards
        self.knowledge = [NOTHING] * 4  # who holds each Forbidden Knowledge
        self.players = [Player() for _ in range(players)]
        self.investigator: Investigator | None = None
        self.stack: list[Frame] = []
        self.turn = 0  # how many turns have begun, the Investigator's included
        self.active = 0  # whose turn it is; another seat may have to decide in it
        self.plays = 0  # paid plays left in this turn
        self.steps = 0  # taken in this turn
        self.reveals = 0
        self.to_move = 0
        self.legal: list[int] = []
        self.result: Result | None = None
        self.events: list[Event] | None = None

    @property
    def turns_in_a_round(self) -> int:
        return len(self.players) + (self.investigator is not None)

    @property
    def round(self) -> int:
        return (self.turn - 1) // self.turns_in_a_round + 1

    def copy(self) -> "State":
        twin = State.__new__(State)
        twin.cards = self.cards
        twin.bent = self.bent
        twin.realm = self.realm
        twin.rng = Rng(self.rng.state)
        twin.position = self.position
        twin.deck = self.deck[:]
        twin.discard = self.discard[:]
        twin.row = self.row[:]
        twin.resolving = self.resolving[:]
        twin.first_contact = self.first_contact
        twin.removed = self.removed
        twin.knowledge = self.knowledge[:]
        twin.players = list(map(Player.copy, self.players))
        twin.investigator = self.investigator and self.investigator.copy()
        twin.stack = self.stack[:]
        twin.turn = self.turn
        twin.active = self.active
        twin.plays = self.plays
        twin.steps = self.steps
        twin.reveals = self.reveals
        twin.to_move = self.to_move
        twin.legal = self.legal
        twin.result = self.result
        twin.events = None
        return twin

    def tell(
        self, kind: str, seat: int, what: int = NOTHING, amount: int = 0, cause: int = NOTHING
    ) -> None:
        """Report a public event, if anyone listens. docs/dev/architecture.md lists the kinds.

        The busiest steps check for a listener themselves, which spares a search the call.
        """
        if self.events is not None:
            self.events.append(Event(kind, seat, what, amount, cause))

    def confide(self, kind: str, seat: int, card: int, cause: int = NOTHING) -> None:
        """Report an event about a card in a hand, which only teammates may see."""
        if self.events is not None:
            self.events.append(Event(kind, seat, card, 0, cause, self.investigator is None))

    def end(self, winners: tuple[int, ...], reason: str) -> None:
        self.result = Result(winners, reason)
