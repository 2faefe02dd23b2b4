"""Cards in words, and that every text on the page can be translated."""

import re
from gettext import NullTranslations

import pytest

from app import i18n
from app.cosmoctopus import faces, glyphs, words
from app.icons import ICONS
from inkytable.cosmoctopus.cards import read_cards
from inkytable.cosmoctopus.deal import own_deck
from inkytable.cosmoctopus.effects import BEHAVIOUR, DEVOTEE, REVELATION, Effect
from tests.app.device import Device
from tests.app.gallery import GALLERY, LONG
from tools.site.messages import extract

PLAYERS_OWN_TEXT = (LONG, LONG[:15], "Bartholomew", "<b>Ann</b>", "Ann", "Bo")
CARDS = read_cards(own_deck()["cards"])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("A Rain of Old Gold", "Gain 8 coins. You may play another card."),
        ("Ancient Astrolabe", "For each tentacle you gain, gain 3 stars. Draw a card."),
        ("Witness Stellar Collapse", "Gain a tentacle. With Forbidden Knowledge, you may Move."),
        ("Fall Upward Forever", "Gain 4 stars. Move to the “1 star and a card” tile."),
        ("The Endless Serpent", "When complete: Gain 2 tentacles."),
    ],
)
def test_a_cards_text_is_made_from_its_effects(name, text):
    assert faces.face(CARDS, [card.name for card in CARDS].index(name)).text == text


def test_every_effect_has_words_of_its_own():
    kinds = {*DEVOTEE.phrases, *BEHAVIOUR.phrases, *REVELATION.phrases}
    assert len({words.sentence(Effect(kind, 2, 1)) for kind in kinds}) == len(kinds)


@pytest.mark.parametrize("kind", DEVOTEE.phrases)
def test_every_effect_has_shorthand_in_icons_that_exist(kind):
    (shorthand,) = glyphs.shorthand([Effect(kind, 2, 1)])
    assert shorthand
    assert {glyph.icon for glyph in shorthand} <= {*ICONS, "any"}


class Brackets(NullTranslations):
    """Translates by wrapping, so that whatever went round the catalogue stands out."""

    def __init__(self):
        super().__init__()
        self.asked = set()

    def gettext(self, message):
        self.asked.add(message)
        return f"⟦{message}⟧"

    def ngettext(self, msgid1, msgid2, n):
        self.asked.add(msgid1)
        return f"⟦{msgid1 if n == 1 else msgid2}⟧"


@pytest.fixture
def brackets():
    i18n.use(catalogue := Brackets())
    yield catalogue
    i18n.use(NullTranslations())


def untranslated(page):
    texts = [*page.screen.texts, *(each.attrs["aria-label"] for each in page.having("aria-label"))]
    for text in texts:
        text = re.sub(r"https://\S+#inkyG\S+", "", text)
        for name in PLAYERS_OWN_TEXT:
            text = text.replace(name, "")
        while (shorter := re.sub("⟦[^⟦⟧]*⟧", "", text)) != text:
            text = shorter
        if re.search("[A-Za-z]", text):
            yield text.strip()


def test_all_text_goes_through_gettext_and_is_in_the_catalogue(brackets):
    pages = [Device(), Device().send("start cosmoctopus", "home")]
    pages += [
        Device.at(table, *intents) for table, intents in (make() for make in GALLERY.values())
    ]
    assert [text for page in pages for text in untranslated(page)] == []
    catalogue = extract()
    assert {message for message in brackets.asked if message not in catalogue} == set()


def test_a_language_without_a_catalogue_gets_english():
    assert i18n.catalogue_for("tlh-Latn").gettext("Undo") == "Undo"
