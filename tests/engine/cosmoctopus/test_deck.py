"""The deck as a whole: what is in it, that it is even-handed, and that it can't loop."""

import hashlib
import re
from collections import Counter

import pytest

from inkytable.cosmoctopus.editions import own_deck
from tests.support.cosmoctopus.sheet import (
    BEHAVIOURS,
    BY_NAME,
    CARDS,
    DEVOTEES,
    EACH,
    REVELATIONS,
    TYPES,
    clauses,
    of_type,
)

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


def text(card):
    return "; ".join(card.effects)


def test_an_edition_never_changes():
    text = "".join(own_deck().values())
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "b851bf97ee896654"


def test_there_are_twenty_two_devotee_cards_of_each_type():
    assert Counter(card.type for card in DEVOTEES) == dict.fromkeys(TYPES, 22)


def test_there_is_one_first_contact_card_of_each_type():
    assert {card.name: card.type for card in CARDS if card.first_contact} == {
        "Twisted Prophecy": "scripture",
        "Eternal Tribute": "relic",
        "Waking the Sleepwalker": "hallucination",
        "Sleeping Cephalopod": "constellation",
    }


def test_no_two_cards_share_a_name_or_a_picture():
    names = [card.name for card in CARDS] + [row["name"] for row in BEHAVIOURS + REVELATIONS]
    assert len({name.lower() for name in names}) == len(names) == 92 + 8 + 3
    assert len({card.art for card in CARDS} - {""}) == 92


def test_two_behaviours_watch_each_resource_and_each_has_both_effects():
    assert Counter(row["watches"] for row in BEHAVIOURS) == dict.fromkeys(EACH, 2)
    assert all(row["tentacle"] and row["knowledge"] for row in BEHAVIOURS)


@pytest.mark.parametrize("name", CLARIFIED)
def test_a_card_that_the_rules_explain_keeps_its_name_and_effect(name):
    kind, pattern = CLARIFIED[name]
    assert BY_NAME[name].type == kind
    assert re.fullmatch(pattern, text(BY_NAME[name]))


@pytest.mark.parametrize(
    ("kind", "pattern"),
    [
        ("scripture", f"discount 1 {RESOURCE}; submerge"),
        ("relic", f"boost {RESOURCE} 3"),
        ("relic", "each tentacle: gain 3 star; draw 1"),
        ("hallucination", "gain 8 coin; play again"),
    ],
)
def test_a_card_that_the_rules_show_is_in_the_deck(kind, pattern):
    assert any(re.fullmatch(pattern, text(card)) for card in of_type(kind))


def test_the_cost_and_the_constellation_that_the_rules_show_are_in_the_deck():
    assert any(card.cost.get("any") == 2 and sum(card.cost.values()) == 5 for card in CARDS)
    shown = (
        [["star"], ["whisper"], ["coin", "ink"]],
        "gain 1 tentacle; free constellation from hand",
    )
    assert shown in [(card.stages, text(card)) for card in CARDS]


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
def test_every_effect_of_the_game_is_on_some_card(pattern):
    assert any(re.fullmatch(pattern, clause) for card in CARDS for clause in card.effects)


def mentions(resource):
    """How much the deck asks for and offers of one resource, by type of card and by use."""
    totals = Counter()
    for card in DEVOTEES:
        totals[card.type, "cost"] += card.cost.get(resource, 0)
        totals["slots"] += sum(stage.count(resource) for stage in card.stages)
        totals["first slots"] += card.stages[:1] == [[resource]]
        totals.update(each.replace(resource, "it") for each in card.effects if resource in each)
    for row in BEHAVIOURS:
        for occasion in ("tentacle", "knowledge"):
            effects = [each for each in clauses(row[occasion]) if resource in each]
            totals.update((occasion, each.replace(resource, "it")) for each in effects)
    return totals


def test_no_resource_is_favoured():
    totals = [mentions(resource) for resource in EACH]
    # 22 constellations can't begin with four resources equally often.
    first_slots = [each.pop("first slots") for each in totals]
    assert max(first_slots) - min(first_slots) <= 1
    assert totals == [totals[0]] * 4


# Why no turn can go on for ever. Scriptures and relics stay in play, so each is played once.
# A constellation comes back only by giving a tentacle, and eight of those end the turn. That
# leaves hallucinations. Each that lets another be played gives one play for the one that it took
# and leaves the hand a card smaller, except for one played from the row, and that needs the only
# card that can play it, which is not discarded until the chain has ended.


def plays(card):
    return [each for each in card.effects if re.search("play again|free ", each)]


def test_a_hallucination_that_gives_a_play_gives_one_and_brings_no_cards():
    chaining = [card for card in of_type("hallucination") if plays(card)]
    assert {len(plays(card)) for card in chaining} == {1}
    assert [card for card in chaining if re.search("draw|take|move|submerge", text(card))] == []


def test_only_one_card_plays_a_hallucination_from_the_row():
    assert sum(card.effects.count("free hallucination from row") for card in CARDS) == 1


def test_every_constellation_gives_a_tentacle_before_all_else():
    firsts = [card.effects[0] for card in of_type("constellation")]
    assert [each for each in firsts if not re.fullmatch(r"gain \d tentacle", each)] == []
