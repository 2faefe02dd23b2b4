"""The card library: every card of the deck, to filter and search."""

from collections.abc import Mapping
from typing import NamedTuple

from app.base.i18n import N_, _
from app.base.searching import finds
from app.games.cosmoctopus.text import faces, words
from app.games.cosmoctopus.text.effects import EFFECTS, FILTERS
from inkytable.cosmoctopus.card_files import read_cards, read_investigator_cards
from inkytable.cosmoctopus.cards.card import Card
from inkytable.cosmoctopus.editions import edition_of, own_deck
from inkytable.cosmoctopus.terms import CARD_TYPES

# The cards that the rulebook names.
PRINTED = frozenset(
    (
        *("Resonating Manuscript", "Tales of the Inexplicable", "Atlas of the Branching Paths"),
        *("Blotted Notes", "Ringbound Tome of Riddles", "Story of the Salt-Scarred Shipwreck"),
        *("Angler's Gaslamp", "Drowned Effigy", "Sentient Inkpot", "Spaceborne Geode"),
        *("Ancient Astrolabe", "Clockwork Hummingbird", "Ever-Expanding Puzzlebox"),
        *("Impossible Tuning Fork", "Mariner's Bauble", "Scratched Prism"),
        *("Behold the Yawning Darkness", "Echoes of a Forgotten World", "Remains of a Dead Planet"),
        *("Witness Stellar Collapse", "Dance of the Inky Flames", "Float Upon the Ephemeral River"),
        *("Obey the Smiling Eclipse", "Trapped in a Timeless Existence", "Twisted Prophecy"),
        *("Eternal Tribute", "Waking the Sleepwalker", "Sleeping Cephalopod"),
    )
)
_EXAMPLES = ((7, 20, 1), (32, 23, 29), (53, 47, 65), (70, 69, 74))  # of each type, for the rules
_ORIGINS = {"printed": N_("Printed name"), "ours": N_("Our own")}


class CardRow(NamedTuple):
    face: faces.Face
    is_printed: bool


class InvestigatorRow(NamedTuple):
    name: str
    text: str
    is_printed: bool = False


class Library(NamedTuple):
    cards: list[CardRow | InvestigatorRow]
    examples: list[list[faces.Face]]  # by card type
    chosen: Mapping[str, str]  # the key picked in each filter
    types: dict[str, str]  # this and the next two are filters, with a label for each key
    uses: dict[str, str]
    origins: dict[str, str]


def library(query: str, chosen: Mapping[str, str], deck: Mapping[str, str] | None) -> Library:
    deck = deck or own_deck()
    cards, ours = read_cards(deck["cards"]), read_cards(own_deck()["cards"])
    shown: list[CardRow | InvestigatorRow] = []
    for index, card in enumerate(cards):
        if _fits(card, chosen) and finds(query, (face := faces.face(cards, index)).label):
            shown.append(CardRow(face, card.name in PRINTED))
    wants_all = not chosen.get("use") and chosen.get("origin") != "printed"
    if wants_all and chosen.get("type", "") in ("", "investigator"):
        told = _of_the_investigator(deck["investigator"])
        shown += (InvestigatorRow(name, text) for name, text in told if finds(query, name, text))
    types = {name: words.capitalised(words.card_type(n)) for n, name in enumerate(CARD_TYPES)}
    return Library(
        cards=shown,
        examples=[[faces.face(ours, n) for n in each] for each in _EXAMPLES],
        chosen=chosen,
        types=types | {"investigator": _("Investigator")},
        uses={key: _(label) for key, label in FILTERS.items()},
        # We can't tell where the cards of a player's deck come from.
        origins={key: _(label) for key, label in _ORIGINS.items() if edition_of(deck)},
    )


def _fits(card: Card, chosen: Mapping[str, str]) -> bool:
    use = chosen.get("use", "")
    return (
        chosen.get("type", "") in ("", CARD_TYPES[card.type])
        and chosen.get("origin", "") in ("", "printed" if card.name in PRINTED else "ours")
        and (use not in FILTERS or any(EFFECTS[each.kind].filter == use for each in card.effects))
    )


def _of_the_investigator(sheet: str) -> list[tuple[str, str]]:
    behaviours, revelations = read_investigator_cards(sheet)
    return [(words.card_name(card.name), words.behaviour(card)) for card in behaviours] + [
        (words.card_name(card.name), words.revelation(card.effects)) for card in revelations
    ]
