"""The options of a game: their defaults, and the combinations that can be played."""

from collections.abc import Collection, Mapping

from inkytable.core.errors import GameError, quote
from inkytable.core.options import one_of, only_known
from inkytable.core.protocol import Json, Setup, Sheets
from inkytable.cosmoctopus.card_files import read_cards, read_investigator_cards
from inkytable.cosmoctopus.editions import EDITIONS, LATEST, own_deck
from inkytable.cosmoctopus.realm.layouts import layout_of
from inkytable.cosmoctopus.solo import twists
from inkytable.cosmoctopus.solo.detectives import DETECTIVES
from inkytable.cosmoctopus.terms import DIFFICULTIES

OPTIONS = (
    *("investigator", "revelation", "layout", "hands", "express", "bridge", "edition", "deck"),
    *("detective", "twist"),
)
HANDS = ("random", "starter", "draft")


def configure(players: int, given: Mapping[str, object]) -> Setup:
    """Check the options and fill in the rest. `None` stands for an option's default."""
    only_known(given, OPTIONS)
    chosen = {name: value for name, value in given.items() if value is not None}
    deck = _deck(chosen)
    options = {
        **_investigator(players, chosen, deck["investigator"]),
        **_realm(chosen),
        "hands": one_of("hands", chosen.get("hands", "random"), HANDS),
        "express": one_of("express", chosen.get("express", False), (True, False)),
    }
    if options["hands"] not in hands_for(players):
        raise GameError("A draft needs 2 or more players. Alone, hands can be: random, starter.")
    return Setup(players, options | _extras(players, chosen, options, deck["cards"]), deck)


def hands_for(players: int) -> list[str]:
    return [each for each in HANDS if each != "draft" or players > 1]


def cooperative(setup: Setup) -> bool:
    return setup.options["investigator"] is not None


def allies(setup: Setup, seat: int) -> Collection[int]:
    return range(setup.players) if cooperative(setup) else (seat,)


def _deck(chosen: Mapping[str, object]) -> Mapping[str, str]:
    """The edition isn't kept among the options, where a save that lacks it would get the latest."""
    if (file := chosen.get("deck")) is None:
        return own_deck(one_of("edition", chosen.get("edition", LATEST), EDITIONS))
    if "edition" in chosen:
        raise GameError("An edition is one of our decks, so give deck or edition, not both.")
    if isinstance(file, Sheets):
        return file
    if not isinstance(file, str | bytes):
        raise GameError("deck is the text of a deck file, not {value}.", value=quote(file))
    from inkytable.cosmoctopus.decks import deck  # most games start without it

    return deck.read(file).sheets()


def _investigator(players: int, chosen: Mapping[str, object], cards: str) -> Json:
    level = chosen.get("investigator", "naive" if players == 1 else None)
    revelation = chosen.get("revelation")
    if level is not None:
        level = one_of("investigator", level, DIFFICULTIES)
    if revelation is not None:
        names = [card.name for card in read_investigator_cards(cards).revelations]
        revelation = one_of("revelation", revelation, names)
        if level is None:
            raise GameError(
                "A revelation needs the Investigator. Choose one from: {allowed}.",
                allowed=", ".join(DIFFICULTIES),
            )
    return {"investigator": level, "revelation": revelation}


def _extras(players: int, chosen: Mapping[str, object], options: Json, cards: str) -> Json:
    """Each is left out unless it is given, so that other games' links stay short."""
    extras: Json = {}
    has_investigator = options["investigator"] is not None
    if "detective" in chosen:
        extras["detective"] = one_of("detective", chosen["detective"], DETECTIVES)
        if not has_investigator or options["revelation"] is not None:
            raise GameError("A detective needs the Investigator's level, and takes no revelation.")
    if "twist" in chosen:
        racers = players + has_investigator
        extras["twist"] = twists.checked(
            chosen["twist"], read_cards(cards), racers, has_investigator
        )
        if options["hands"] != "random":
            raise GameError("A twist needs random hands.")
    return extras


def _realm(chosen: Mapping[str, object]) -> Json:
    option = chosen.get("layout", "grid")
    layout = layout_of(option)
    bridge = one_of("bridge", chosen.get("bridge", layout.is_split), (True, False))
    if layout.is_split and not bridge:
        raise GameError("A realm in two sections needs the cosmic bridge: bridge must be True.")
    if isinstance(option, dict):  # a copy of our own, in the form that JSON gives back
        pairs = {key: [list(pair) for pair in option[key]] for key in ("spots", "links")}
        option = {"name": option.get("name", ""), **pairs}
    return {"layout": option, "bridge": bridge}
