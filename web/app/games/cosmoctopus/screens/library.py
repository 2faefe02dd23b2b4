"""The card library: every card of the deck, to filter and search."""

from collections.abc import Mapping

from app.base.i18n import N_, _
from app.base.searching import finds
from app.games.cosmoctopus.text import faces, words
from inkytable.core.protocol import Json
from inkytable.cosmoctopus.cards.card import Card, read_cards
from inkytable.cosmoctopus.deal import own_deck
from inkytable.cosmoctopus.investigator.investigator_cards import read_dossier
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
_USES = {
    "tentacle": (N_("Tentacles"), ("tentacle",)),
    "gain": (N_("Resources"), ("gain", "boost", "autofill")),
    "discount": (N_("Discounts"), ("discount",)),
    "move": (N_("Moves"), ("move", "may_move", "submerge")),
    "cards": (N_("More cards"), ("draw", "take", "free", "play_again")),
}
_EXAMPLES = ((7, 20, 1), (32, 23, 29), (53, 47, 65), (70, 69, 74))  # of each type, for the rules
_ORIGINS = {"printed": N_("Printed name"), "ours": N_("Our own")}


def library(query: str, chosen: Mapping[str, str], deck: Mapping[str, str] | None) -> Json:
    deck = deck or own_deck()
    cards, ours = read_cards(deck["cards"]), read_cards(own_deck()["cards"])
    shown: list[Json] = []
    for index, card in enumerate(cards):
        if _fits(card, chosen) and finds(query, (face := faces.face(cards, index)).label):
            shown.append({"face": face, "is_printed": card.name in PRINTED})
    wants_all = not chosen.get("use") and chosen.get("origin") != "printed"
    if wants_all and chosen.get("type", "") in ("", "investigator"):
        told = _of_the_investigator(deck["investigator"])
        shown += (
            {"name": n, "text": text, "is_printed": False}
            for n, text in told
            if finds(query, n, text)
        )
    types = {name: words.capitalised(words.card_type(n)) for n, name in enumerate(CARD_TYPES)}
    return {
        "cards": shown,
        "examples": [[faces.face(ours, n) for n in each] for each in _EXAMPLES],
        "chosen": chosen,
        "types": types | {"investigator": _("Investigator")},
        "uses": {key: _(label) for key, (label, _kinds) in _USES.items()},
        # We can't tell where the cards of a player's deck come from.
        "origins": {key: _(label) for key, label in _ORIGINS.items() if deck == own_deck()},
    }


def _fits(card: Card, chosen: Mapping[str, str]) -> bool:
    use = _USES.get(chosen.get("use", ""))
    return (
        chosen.get("type", "") in ("", CARD_TYPES[card.type])
        and chosen.get("origin", "") in ("", "printed" if card.name in PRINTED else "ours")
        and (not use or any(effect.kind.startswith(use[1]) for effect in card.effects))
    )


def _of_the_investigator(sheet: str) -> list[tuple[str, str]]:
    behaviours, revelations = read_dossier(sheet)
    return [(words.card_name(card.name), words.behaviour(card)) for card in behaviours] + [
        (words.card_name(card.name), words.revelation(card.effects)) for card in revelations
    ]
