"""The deck as a whole: what is in it, that it is even-handed, and that it can't loop."""

import hashlib
import re
from collections import Counter

import pytest

from inkytable.cosmoctopus.balance_stats import designs
from inkytable.cosmoctopus.card_files import read_cards
from inkytable.cosmoctopus.editions import EDITIONS, own_deck
from inkytable.cosmoctopus.rules import COSMOCTOPUS
from inkytable.cosmoctopus.strategies import STRATEGIES, strategy_of
from tests.support.cosmoctopus.sheet import ALL_CARDS, ALL_INVESTIGATOR_CARDS, EACH, TYPES, clauses

RESOURCE, TYPE = f"({'|'.join(EACH)})", f"({'|'.join(TYPES)})"
VISION = "gain 1 tentacle; if knowledge: (may )?move"
CLARIFIED = {
    "Resonating Manuscript": ("scripture", "discount 1 any; forbidden scripture"),
    "Tales of the Inexplicable": ("scripture", "discount 1 any; forbidden scripture"),
    "Atlas of the Branching Paths": ("scripture", "discount .*; submerge"),
    "Blotted Notes": ("scripture", "discount .*; submerge"),
    "Ringbound Tome of Riddles": ("scripture", "discount .*; submerge"),
    "Story of the Salt-Scarred Shipwreck": ("scripture", "discount .*; submerge"),
    "Angler's Gaslamp": ("relic", "autofill coin"),
    "Drowned Effigy": ("relic", "autofill whisper"),
    "Sentient Inkpot": ("relic", "autofill ink"),
    "Spaceborne Geode": ("relic", "autofill star"),
    "Ancient Astrolabe": ("relic", "each tentacle: .*"),
    "Clockwork Hummingbird": ("relic", "each tentacle: .*"),
    "Ever-Expanding Puzzlebox": ("relic", "each tentacle: .*"),
    "Impossible Tuning Fork": ("relic", "each tentacle: .*"),
    "Mariner's Bauble": ("relic", "each tentacle: .*"),
    "Scratched Prism": ("relic", "each tentacle: .*"),
    "Behold the Yawning Darkness": ("hallucination", VISION),
    "Echoes of a Forgotten World": ("hallucination", VISION),
    "Remains of a Dead Planet": ("hallucination", VISION),
    "Witness Stellar Collapse": ("hallucination", VISION),
    "Dance of the Inky Flames": ("hallucination", f"free {TYPE} from row"),
    "Float Upon the Ephemeral River": ("hallucination", f"free {TYPE} from row"),
    "Obey the Smiling Eclipse": ("hallucination", f"free {TYPE} from row"),
    "Trapped in a Timeless Existence": ("hallucination", f"free {TYPE} from row"),
}


class Edition:
    def __init__(self, number):
        self.cards = [card for card in ALL_CARDS if card.edition == number]
        self.devotees = [card for card in self.cards if not card.first_contact]
        self.by_name = {card.name: card for card in self.cards}
        rows = [row for row in ALL_INVESTIGATOR_CARDS if row["edition"] == number]
        self.behaviours = [row for row in rows if row["type"] == "behaviour"]
        self.revelations = [row for row in rows if row["type"] == "revelation"]

    def of_type(self, *types):
        return [card for card in self.cards if card.type in types]


FIRST, SECOND = DECKS = [Edition(number) for number in EDITIONS]


@pytest.fixture(params=DECKS, ids=[f"edition {number}" for number in EDITIONS])
def deck(request):
    return request.param


def text(card):
    return "; ".join(card.effects)


def test_a_released_edition_never_changes():
    text = "".join(own_deck(1).values())
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "b851bf97ee896654"


def test_there_are_twenty_two_devotee_cards_of_each_type(deck):
    assert Counter(card.type for card in deck.devotees) == dict.fromkeys(TYPES, 22)


def test_there_is_one_first_contact_card_of_each_type(deck):
    assert {card.name: card.type for card in deck.cards if card.first_contact} == {
        "Twisted Prophecy": "scripture",
        "Eternal Tribute": "relic",
        "Waking the Sleepwalker": "hallucination",
        "Sleeping Cephalopod": "constellation",
    }


def test_no_two_cards_share_a_name_or_a_picture(deck):
    names = [card.name for card in deck.cards] + [
        row["name"] for row in deck.behaviours + deck.revelations
    ]
    assert len({name.lower() for name in names}) == len(names) == 92 + 8 + 3
    assert len({card.art for card in deck.cards} - {""}) == 92


def test_two_behaviours_watch_each_resource_and_each_has_both_effects(deck):
    assert Counter(row["watches"] for row in deck.behaviours) == dict.fromkeys(EACH, 2)
    assert all(row["tentacle"] and row["knowledge"] for row in deck.behaviours)


@pytest.mark.parametrize("name", CLARIFIED)
def test_a_card_that_the_rules_explain_keeps_its_name_and_effect(deck, name):
    kind, pattern = CLARIFIED[name]
    assert deck.by_name[name].type == kind
    assert re.fullmatch(pattern, text(deck.by_name[name]))


@pytest.mark.parametrize(
    ("kind", "pattern"),
    [
        ("scripture", f"discount 1 {RESOURCE}; submerge"),
        ("relic", f"boost {RESOURCE} 3"),
        ("relic", "each tentacle: gain 3 star; draw 1"),
        ("hallucination", "gain 8 coin; play again"),
    ],
)
def test_a_card_that_the_rules_show_is_in_the_deck(deck, kind, pattern):
    assert any(re.fullmatch(pattern, text(card)) for card in deck.of_type(kind))


def test_the_cost_and_the_constellation_that_the_rules_show_are_in_the_deck(deck):
    assert any(card.cost.get("any") == 2 and sum(card.cost.values()) == 5 for card in deck.cards)
    shown = (
        [["star"], ["whisper"], ["coin", "ink"]],
        "gain 1 tentacle; free constellation from hand",
    )
    assert shown in [(card.stages, text(card)) for card in deck.cards]


@pytest.mark.parametrize(
    "pattern",
    [
        *(rf"gain \d {RESOURCE}", "gain 1 tentacle", r"draw \d", "play again", "submerge"),
        *("take from row", "take whole row", "take from discard"),
        *(f"free {kind} from {source}" for kind in TYPES for source in ("hand", "row")),
        *("move", "move [2-9]", rf"move to \d {RESOURCE}", r"move( \d)? anywhere"),
        *("if knowledge: (may )?move", "each tentacle: .*", "forbidden scripture"),
        *(rf"discount \d {RESOURCE}", r"discount \d any", "discount 1 tribute"),
        *(rf"boost {RESOURCE} \d", f"autofill {RESOURCE}"),
    ],
)
def test_every_effect_of_the_game_is_on_some_card(deck, pattern):
    assert any(re.fullmatch(pattern, clause) for card in deck.cards for clause in card.effects)


def mentions(deck, resource):
    """How much the deck asks for and offers of one resource, by type of card and by use."""
    totals = Counter()
    for card in deck.devotees:
        totals[card.type, "cost"] += card.cost.get(resource, 0)
        totals["slots"] += sum(stage.count(resource) for stage in card.stages)
        totals["first slots"] += card.stages[:1] == [[resource]]
        totals.update(each.replace(resource, "it") for each in card.effects if resource in each)
    for row in deck.behaviours:
        for occasion in ("tentacle", "knowledge"):
            effects = [each for each in clauses(row[occasion]) if resource in each]
            totals.update((occasion, each.replace(resource, "it")) for each in effects)
    return totals


def test_edition_1_treats_the_resources_exactly_alike():
    totals = [mentions(FIRST, resource) for resource in EACH]
    # 22 constellations can't begin with four resources equally often.
    first_slots = [each.pop("first slots") for each in totals]
    assert max(first_slots) - min(first_slots) <= 1
    assert totals == [totals[0]] * 4


def test_no_resource_is_favoured(deck):
    totals = [mentions(deck, resource) for resource in EACH]
    costs = [sum(each[kind, "cost"] for kind in TYPES) for each in totals]
    assert max(costs) <= 1.1 * min(costs)
    for use in ("slots", "first slots"):
        assert max(each[use] for each in totals) - min(each[use] for each in totals) <= 1
    for help_ in ("autofill {}", r"boost {} \d", r"discount \d {}", r"gain [2-9] {}"):
        for resource in EACH:
            assert any(re.search(help_.format(resource), text(card)) for card in deck.cards)


def test_each_type_of_card_is_what_the_rulebook_says(deck):
    for card in deck.of_type("scripture"):
        assert "discount" in card.effects[0]
        assert not re.search("each |boost|autofill", text(card))
    for card in deck.of_type("relic"):
        assert re.search("each |boost|autofill|tribute", card.effects[0])
    assert all(sum(map(len, card.stages)) == 4 for card in deck.of_type("constellation"))


def test_edition_2_has_at_least_fifty_designs():
    assert len(designs(COSMOCTOPUS.configure(2, {"edition": 2}))) >= 50


def test_each_strategy_has_its_share_of_edition_2():
    counts = Counter(map(strategy_of, read_cards(own_deck(2)["cards"])))
    assert all(10 <= counts[name] <= 20 for name in STRATEGIES), counts


def test_no_two_investigator_cards_of_edition_2_are_alike():
    def bare(effects):
        return re.sub(rf"\d+|{RESOURCE}s?", "", effects)

    assert len({bare(row["knowledge"]) for row in SECOND.behaviours}) == 8
    assert len({bare(row["tentacle"]) for row in SECOND.behaviours}) == 8
    assert len({bare(row["rule"]) for row in SECOND.revelations}) == 3


# Why no turn can go on for ever. Scriptures and relics stay in play, so each is played once.
# A constellation comes back only by giving a tentacle, and eight of those end the turn. That
# leaves hallucinations. Each that lets another be played gives one play for the one that it took
# and leaves the hand a card smaller, except for one played from the row, and that needs the only
# card that can play it, which is not discarded until the chain has ended. What can trigger a
# relic again and again in one turn gives only resources or slots.


def plays(card):
    return [each for each in card.effects if re.search("play again|free ", each)]


def test_a_hallucination_that_gives_a_play_gives_one_and_brings_no_cards(deck):
    chaining = [card for card in deck.of_type("hallucination") if plays(card)]
    assert {len(plays(card)) for card in chaining} == {1}
    assert [
        card for card in chaining if re.search("draw|take|find|move|tile|submerge", text(card))
    ] == []


def test_what_can_be_triggered_without_end_leads_to_nothing_more(deck):
    bounded = "each (tentacle|completion|turn|scripture|relic|constellation):"
    triggers = [each for card in deck.cards for each in card.effects if each.startswith("each ")]
    open_ended = [each for each in triggers if not re.match(bounded, each)]
    assert [each for each in open_ended if not re.search(": (gain|fill) ", each)] == []


def test_only_one_card_plays_a_hallucination_from_the_row(deck):
    assert sum(card.effects.count("free hallucination from row") for card in deck.cards) == 1


def test_every_constellation_gives_a_tentacle_before_all_else(deck):
    firsts = [card.effects[0] for card in deck.of_type("constellation")]
    assert [each for each in firsts if not re.fullmatch(r"gain \d tentacle", each)] == []
