"""The card library: every card of the deck, to filter and search."""

from collections.abc import Mapping
from typing import NamedTuple

from app.base.i18n import N_, _
from app.base.searching import finds
from app.games.cosmoctopus.text import faces, flavour, strategy_text, words
from app.games.cosmoctopus.text.effects import EFFECTS, FILTERS
from inkytable.cosmoctopus.card_files import read_cards, read_investigator_cards
from inkytable.cosmoctopus.cards.card import Card
from inkytable.cosmoctopus.editions import edition_of, own_deck
from inkytable.cosmoctopus.strategies import strategy_of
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
    flavour: str
    is_printed: bool


class InvestigatorRow(NamedTuple):
    name: str
    text: str
    flavour: str
    is_printed: bool = False


class Library(NamedTuple):
    cards: list[CardRow | InvestigatorRow]
    named: list[
        CardRow | InvestigatorRow
    ]  # those whose name the search finds, whatever the filters
    examples: list[list[faces.Face]]  # by card type
    chosen: Mapping[str, str]  # the key picked in each filter
    plan: str  # how the chosen strategy wins
    types: dict[str, str]  # this and the rest are filters, with a label for each key
    uses: dict[str, str]
    strategies: dict[str, str]
    origins: dict[str, str]


def library(query: str, chosen: Mapping[str, str], deck: Mapping[str, str] | None) -> Library:
    deck = deck or own_deck()
    cards, ours = read_cards(deck["cards"]), read_cards(own_deck()["cards"])
    shown: list[CardRow | InvestigatorRow] = []
    named: list[CardRow | InvestigatorRow] = []
    for index, card in enumerate(cards):
        row = CardRow(faces.face(cards, index), flavour.line(card.name), card.name in PRINTED)
        if _fits(card, chosen) and finds(query, card.name, row.face.label):
            shown.append(row)
        if query.strip() and finds(query, card.name, row.face.name):
            named.append(row)
    told = _of_the_investigator(deck["investigator"])
    named += (each for each in told if query.strip() and finds(query, each.name))
    wants_all = (
        not (chosen.get("use") or chosen.get("strategy")) and chosen.get("origin") != "printed"
    )
    if wants_all and chosen.get("type", "") in ("", "investigator"):
        shown += (each for each in told if finds(query, each.name, each.text))
    types = {name: words.capitalised(words.card_type(n)) for n, name in enumerate(CARD_TYPES)}
    strategies = strategy_text.every()
    strategy = strategies.get(chosen.get("strategy", ""))
    return Library(
        cards=shown,
        named=named,
        examples=[[faces.face(ours, n) for n in each] for each in _EXAMPLES],
        chosen=chosen,
        plan=strategy.plan if strategy else "",
        types=types | {"investigator": _("Investigator")},
        uses={key: _(label) for key, label in FILTERS.items()},
        strategies={key: each.name for key, each in strategies.items()},
        # We can't tell where the cards of a player's deck come from.
        origins={key: _(label) for key, label in _ORIGINS.items() if edition_of(deck)},
    )


def _fits(card: Card, chosen: Mapping[str, str]) -> bool:
    use = chosen.get("use", "")
    return (
        chosen.get("type", "") in ("", CARD_TYPES[card.type])
        and chosen.get("origin", "") in ("", "printed" if card.name in PRINTED else "ours")
        and chosen.get("strategy", "") in ("", strategy_of(card))
        and (use not in FILTERS or any(EFFECTS[each.kind].filter == use for each in card.effects))
    )


def _of_the_investigator(sheet: str) -> list[InvestigatorRow]:
    behaviours, revelations, _revealed_at = read_investigator_cards(sheet)
    texts = [(card.name, words.behaviour(card)) for card in behaviours]
    texts += ((card.name, words.revelation(card.effects)) for card in revelations)
    return [
        InvestigatorRow(words.card_name(name), text, flavour.line(name)) for name, text in texts
    ]
