"""Laying out the position that `table` plays. Tests import from `table`."""

import csv
import io
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from inkytable import load
from inkytable.core import saves
from inkytable.core.history import Origin
from inkytable.core.protocol import Seat
from inkytable.core.rng import Rng
from inkytable.cosmoctopus import machine
from inkytable.cosmoctopus.cards.powers import powers_of
from inkytable.cosmoctopus.cards.spelling import tidy
from inkytable.cosmoctopus.realm.layouts import GRID
from inkytable.cosmoctopus.realm.tiles import TILES, Realm
from inkytable.cosmoctopus.rules import COSMOCTOPUS
from inkytable.cosmoctopus.snapshot import every_card
from inkytable.cosmoctopus.state import Frame
from inkytable.cosmoctopus.terms import INVESTIGATOR, NOTHING, RESOURCES, ROW_SIZE


class MadeUp(str):
    """The name of a card that isn't in the deck, with the row of the card file that adds it."""

    def __new__(cls, card_type, effect, cost="0", slots="", name=None, art="quill"):
        traits = ", ".join(part for part in (effect, slots, cost != "0" and cost) if part)
        card = super().__new__(cls, name or f"{card_type.title()} ({traits or 'blank'})")
        card.cells = (str(card), card_type, cost, slots, effect, art)
        return card


def scripture(effect="", **face):
    """A made-up card, free unless it has a `cost`. It may have a `name` and `art` too."""
    return MadeUp("scripture", effect, **face)


def relic(effect="", **face):
    return MadeUp("relic", effect, **face)


def hallucination(effect="", **face):
    return MadeUp("hallucination", effect, **face)


def constellation(slots="ink > coin > whisper > star", effect="gain 1 tentacle", **face):
    return MadeUp("constellation", effect, slots=slots, **face)


class _Seat(NamedTuple):
    hand: Sequence = ()
    in_play: Sequence = ()
    constellations: Mapping | Sequence = ()  # cards, or how many slots of each are filled
    pool: Mapping | None = None
    tentacles: int = 0
    contacted: bool = False  # First Contact is past; so it is for anyone with a tentacle
    token: int = 0
    knowledge: Sequence = ()
    name: str = ""
    bot: str | None = None


class _Investigator(NamedTuple):
    piles: Mapping | None = None
    tentacles: int = 0
    knowledge: Sequence = ()
    behaviour: str = "Staking Out the Observatory"  # watches stars
    behaviours: Sequence | None = None  # the whole behaviour deck, top first
    revelation: str = "Eyes in Every Alley"
    chosen: bool = False  # the players know the revelation
    difficulty: str = "naive"


seat, pi = _Seat, _Investigator


def tile_name(tile):
    return TILES[tile].split(";")[0]


def tile_index(name):
    """A tile by its bonus, of which the first clause is enough: "gain 1 ink", "new row"."""
    return [tile_name(tile) for tile in range(len(TILES))].index(tidy(name.split(";")[0]))


def lay_table(
    *seats,
    players=None,  # seats beyond those described have nothing
    investigator=None,
    row=None,  # by default a scripture, a relic and a hallucination
    discard=(),
    deck_top=(),  # top first; the other cards lie below
    deck=None,  # the whole deck, top first; the other cards are out of the game
    special="gain 2 any",
    tiles=None,  # all nine, in reading order
    at="gain 3 stars",
    active=0,
    moved=False,  # the active seat has made its Move, and may play a card
    seed=0,
    edition=None,  # the latest, unless given
    **first_seat,
):
    """A game at the start of a turn, which can be saved, loaded and undone like any other."""
    seats = [seat(**first_seat), *seats] if first_seat else list(seats)
    seats += [seat()] * ((players or max(2, len(seats))) - len(seats))
    top = deck_top if deck is None else deck
    zones = [row or (), discard, top]
    zones += [zone for each in seats for zone in (each.hand, each.in_play, each.constellations)]
    setup = _setup(len(seats), investigator, [card for zone in zones for card in zone], edition)
    state = COSMOCTOPUS.deal(setup, Rng(seed), None)
    box = _Box(state)
    for index, each in enumerate(seats):
        _seat_player(state, index, each, box)
    state.discard, top = box.take(discard), box.take(top)
    state.row = [box.any_of(kind) for kind in range(ROW_SIZE)] if row is None else box.take(row)
    state.row += [NOTHING] * (ROW_SIZE - len(state.row))
    state.first_contact = tuple(sorted(card for card in box.left if box.faces[card].first_contact))
    rest = [card for card in box.left if card not in state.first_contact]
    state.deck = (rest if deck is None else []) + top[::-1]
    state.removed = () if deck is None else tuple(rest)
    spots = map(tile_index, tiles) if tiles else (4, 0, 5, 2, 3, 1, 6, tile_index(special), 7)
    state.realm, state.position = Realm(GRID, list(spots)), tile_index(at)
    if investigator:
        _seat_investigator(state, investigator)
    state.turn, state.stack = active, [Frame("begin_turn", NOTHING)]
    machine.advance(state)
    if moved:
        state.stack[-1] = Frame("play_step", active)
    return _open(state, setup, seats, seed)


class _Box:
    """The cards that have no place yet, in shuffled order."""

    def __init__(self, state):
        self.faces, self.left = state.cards, every_card(state)

    def take(self, names):
        return [self._first(name, lambda face, name=name: face.name == name) for name in names]

    def any_of(self, kind):
        return self._first(kind, lambda face: face.type == kind and not face.first_contact)

    def _first(self, wanted, fits):
        for card in self.left:
            if fits(self.faces[card]):
                self.left.remove(card)
                return card
        raise AssertionError(f"There is no card {wanted!r}, or it is in two places.")


def _setup(players, investigator, cards, edition):
    options = investigator and {
        "investigator": investigator.difficulty,
        "revelation": investigator.revelation if investigator.chosen else None,
    }
    setup = COSMOCTOPUS.configure(players, {**(options or {}), "edition": edition})
    rows = io.StringIO()
    csv.writer(rows).writerows(card.cells for card in cards if isinstance(card, MadeUp))
    return setup._replace(deck={**setup.deck, "cards": setup.deck["cards"] + rows.getvalue()})


def _amounts(by_name):
    amounts = [0] * len(RESOURCES)
    for name, amount in (by_name or {}).items():
        amounts[RESOURCES.index(tidy(name))] = amount
    return amounts


def _seat_player(state, index, given, box):
    player = state.players[index]
    player.hand, player.in_play = box.take(given.hand), tuple(box.take(given.in_play))
    player.seen = sum(1 << card for card in player.hand if state.cards[card].first_contact)
    player.powers = powers_of(player.in_play, state.cards)
    for name in given.constellations:
        filled = given.constellations[name] if isinstance(given.constellations, Mapping) else 0
        player.constellations[box.take([name])[0]] = (1 << filled) - 1
    player.pool, player.token, player.tentacles = _amounts(given.pool), given.token, given.tentacles
    player.contacted = given.contacted or given.tentacles > 0
    for name in given.knowledge:
        state.knowledge[RESOURCES.index(name)] = index


def _seat_investigator(state, given):
    investigator = state.investigator
    behaviours, revelations = ([card.name for card in cards] for cards in investigator.cards[:2])
    investigator.piles, investigator.tentacles = _amounts(given.piles), given.tentacles
    investigator.behaviour = behaviours.index(given.behaviour)
    investigator.revelation = revelations.index(given.revelation)
    others = [name for name in behaviours if name != given.behaviour]
    deck = others if given.behaviours is None else given.behaviours
    investigator.deck = [behaviours.index(name) for name in reversed(deck)]
    for name in given.knowledge:
        state.knowledge[RESOURCES.index(name)] = INVESTIGATOR


def _open(state, setup, seats, seed):
    snapshot = COSMOCTOPUS.snapshot(state)
    seated = tuple(Seat(each.name, each.bot) for each in seats)
    origin = Origin(0, snapshot)
    save = saves.Save(
        COSMOCTOPUS.name, "7ab1e0000000", seated, setup, seed, [], [], origin, snapshot
    )
    return load(saves.write(save))
