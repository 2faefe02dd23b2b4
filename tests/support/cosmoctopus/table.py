"""Build any position of Cosmoctopus in a line or two, and play it in the game's own words.

    table = solo(in_play=[relic("boost ink 3")])
    table.move_to("gain 3 ink")
    assert table.pool == {"ink": 6}

A card is the name of a real one, or made up by `scripture`, `relic`, `hallucination` or
`constellation`. Hands and pools are empty unless given, and Cosmoctopus is in the middle of:

    gain 1 ink       gain 3 ink     gain 1 coin
    gain 3 whisper   gain 3 star    gain 3 coin
    gain 1 whisper   (special)      gain 1 star
"""

from inkytable.cosmoctopus.proposals import propose
from inkytable.cosmoctopus.terms import CARD_TYPES, NOTHING, RESOURCES, SLOTS
from tests.support.cosmoctopus.position import (
    constellation,
    hallucination,
    lay_table,
    pi,
    relic,
    scripture,
    seat,
    tile_index,
    tile_name,
)

__all__ = [
    "PLENTY",
    "Table",
    "constellation",
    "coop",
    "hallucination",
    "pi",
    "relic",
    "rivals",
    "scripture",
    "seat",
    "solo",
    "tile_index",
]

PLENTY = dict.fromkeys(RESOURCES, 8)  # a pool that pays for any real card
PAYMENTS = ("pay_specific", "pay_generic", "tribute", "discard")


def solo(**given):
    """One seat against the Investigator. Takes the keywords of `seat` and of `lay_table`."""
    return coop(players=1, **given)


def coop(*seats, investigator=None, **given):
    """A team against the Investigator. Keywords of `seat` describe the first seat."""
    return Table(lay_table(*seats, investigator=investigator or pi(), **given))


def rivals(*seats, **given):
    """Two or more rivals. Keywords of `seat` describe the first seat."""
    return Table(lay_table(*seats, **given))


def by_name(amounts):
    return {name: amount for name, amount in zip(RESOURCES, amounts, strict=True) if amount}


class Place:
    """What one seat has, by name."""

    def __init__(self, game, index=0):
        self.game, self._index = game, index

    @property
    def state(self):
        return self.game.state

    def names(self, cards):
        return [self.state.cards[card].name for card in cards if card != NOTHING]

    _player = property(lambda self: self.state.players[self._index])
    pool = property(lambda self: by_name(self._player.pool))
    hand = property(lambda self: self.names(self._player.hand))
    in_play = property(lambda self: self.names(self._player.in_play))
    tentacles = property(lambda self: self._player.tentacles)
    token = property(lambda self: self._player.token)

    @property
    def constellations(self):
        """The filled slots of each constellation, numbered from 1 in the order written."""
        return {
            self.state.cards[card].name: [slot + 1 for slot in range(SLOTS) if filled >> slot & 1]
            for card, filled in self._player.constellations.items()
        }

    @property
    def knowledge(self):
        holders = zip(RESOURCES, self.state.knowledge, strict=True)
        return [name for name, holder in holders if holder == self._index]


class Table(Place):
    """A real `game`. `table.pool` and the like are the first seat's, `table[1].pool` the next's."""

    def __getitem__(self, index):
        return Place(self.game, index)

    row = property(lambda self: self.names(self.state.row))
    discard_pile = property(lambda self: self.names(self.state.discard))
    deck = property(lambda self: self.names(reversed(self.state.deck)))  # top first
    at = property(lambda self: tile_name(self.state.position))
    to_move = property(lambda self: self.game.to_move)
    result = property(lambda self: self.game.result)
    investigator = property(lambda self: self.state.investigator)
    piles = property(lambda self: by_name(self.investigator.piles))
    view = property(lambda self: self.game.view(self.to_move))

    @property
    def behaviour(self):
        return self.investigator.cards.behaviours[self.investigator.behaviour].name

    @property
    def prompt(self):
        """The kind of decision at hand, or None once the game is over."""
        return self.state.stack[-1].kind if self.state.legal else None

    @property
    def proposal(self):
        return self._label(self.game.action(propose(self.state)))

    def card(self, name):
        """The engine's number for a card."""
        return [card.name for card in self.state.cards].index(name)

    def events(self, *kinds, seat=0):
        return [event for event in self.game.events(seat) if event.kind in kinds]

    def offered(self, *verbs):
        """What the legal actions with these verbs, or with any, are about."""
        actions = self.game.actions()
        return [self._label(each) for each in actions if not verbs or each.verb in verbs]

    def action(self, label, *verbs):
        for each in self.game.actions():
            if self._label(each) == label and (not verbs or each.verb in verbs):
                return each
        raise AssertionError(f"{label!r} is not among {[*map(str, self.game.actions())]}")

    def choose(self, *labels):
        """Answer prompts in turn: with a card, a resource, a card type or a seat."""
        for label in labels:
            self.game.apply(self.action(label))
        return self

    def move_to(self, tile):
        return self._do(tile_name(tile_index(tile)), "move")

    def play(self, card):
        return self._do(card, "play")

    def learn(self, resource):
        """Begin to buy Forbidden Knowledge."""
        return self._do(resource, "knowledge")

    def pay(self, *means):
        """Give up these resources, cards or "token". With none named, pay all as proposed."""
        for each in means:
            self._do(each, "spend", "discard", "token")
        while not means and self.prompt in PAYMENTS:
            self.game.apply(self.game.action(propose(self.state)))
        return self

    def place(self, card, *slots):
        for slot in slots:
            self._do((card, slot), "place")
        return self

    def keep(self):
        return self._do("keep", "keep")

    def decline(self):
        return self._do("decline", "decline")

    def end_turn(self):
        return self._do("end", "end")

    def _do(self, label, *verbs):
        self.game.apply(self.action(label, *verbs))
        return self

    def _label(self, action):
        cards, target = self.state.cards, action.target
        match action.verb:
            case "move":
                return tile_name(target)
            case "play" | "discard" | "take" | "resolve":
                return cards[target].name
            case "knowledge" | "spend" | "gain":
                return RESOURCES[target]
            case "take_type":
                return CARD_TYPES[target]
            case "place":
                return cards[target // SLOTS].name, target % SLOTS + 1
            case "donate":
                return target
        return action.verb
