"""Cards in words and in short words."""

import pytest

from app.games.cosmoctopus.text import briefs, effects, faces, words
from inkytable.cosmoctopus.card_files import read_cards
from inkytable.cosmoctopus.cards.effects import Effect
from inkytable.cosmoctopus.editions import own_deck
from inkytable.cosmoctopus.effect_kinds import BEHAVIOUR, DEVOTEE, REVELATION


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("A Rain of Old Gold", "Gain 8 coins, then you may play another card."),
        (
            "Ancient Astrolabe",
            "For each tentacle you gain, gain 3 stars. When you play this, draw a card.",
        ),
        ("Witness Stellar Collapse", "Gain a tentacle. With Forbidden Knowledge, you may Move."),
        ("Fall Upward Forever", "Gain 4 stars, then Move to the “1 star and a card” tile."),
        ("The Endless Serpent", "When complete: Gain 2 tentacles."),
    ],
)
def test_a_cards_text_is_made_from_its_effects(name, text):
    cards = read_cards(own_deck(1)["cards"])
    assert faces.face(cards, [card.name for card in cards].index(name)).text == text


def test_every_effect_has_words_of_its_own():
    kinds = {*DEVOTEE.phrases, *BEHAVIOUR.phrases, *REVELATION.phrases}
    assert len({words.sentence(Effect(kind, 2, 1)) for kind in kinds}) == len(kinds)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("A Rain of Old Gold", "8coin · play again"),
        ("Scratched Prism", "Each tentacle: top pile +2"),
        ("Pilgrim's Guide to the Inkwell", "−1ink · Move to 1ink"),
        ("Taste Every Colour at Once", "1ink 1coin 1whisper 1star · play again"),
    ],
)
def test_a_cards_short_words_are_made_from_its_effects(name, text):
    (card,) = [each for each in read_cards(own_deck()["cards"]) if each.name == name]
    assert "".join(map("".join, briefs.of(card.effects))).split() == text.split()


def test_an_effect_without_a_record_on_the_page_is_named():
    with pytest.raises(TypeError, match="keen_watch needs a record"):
        effects.check({k: v for k, v in effects.EFFECTS.items() if k != "keen_watch"})


@pytest.mark.parametrize("part", ["brief", "filter", "prompt"])
def test_a_record_that_lacks_a_part_is_named(part):
    with pytest.raises(TypeError, match=f"(?i)take needs.*{part}"):
        effects.check(effects.EFFECTS | {"take": effects.EFFECTS["take"]._replace(**{part: None})})
