"""Every text on the page is translated, in every language."""

import re
from gettext import NullTranslations
from string import Formatter

import pytest
from babel.messages.catalog import Catalog

from app.base.credits import CREDITS
from app.storage.preferences import CHOICES
from tests.support.device import Device
from tests.support.gallery import GALLERY, LONG, OWN_CARDS
from tools.site import messages

NAMES = ("Bartholomew", "<b>Ann</b>", "Ann", "Bo")
PLAYERS_OWN_TEXT = (LONG, LONG[:60], LONG[:15], *NAMES, *OWN_CARDS)
# A link, a square of the grid, a key, and a language's own name.
THE_SAME_EVERYWHERE = r"https://\S+|\b[A-E][1-5]\b|^\s*([A-Z]|Tab|Enter|Esc|English|Magyar)\s*$"
TRANSLATED = messages.languages()[1:]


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


@pytest.fixture(scope="module")
def texts():
    return messages.extract()


def untranslated(page):
    labels = (
        each.attrs[name] for name in ("aria-label", "placeholder") for each in page.having(name)
    )
    credited = {part for work in CREDITS for part in (*work, f"{work.by} · {work.home}")}
    # Icons break these up, so each is read whole.
    signed = [each.text for name in ("brief", "sign") for each in page.having("class", name)]
    texts = [
        text for text in page.screen.texts if not any(" ".join(text.split()) in s for s in signed)
    ]
    for text in {*texts, *signed, *labels} - credited:
        for name in PLAYERS_OWN_TEXT:
            text = text.replace(name, "")
        while (shorter := re.sub("⟦[^⟦⟧]*⟧", "", text)) != text:
            text = shorter
        if re.search("[A-Za-z]", re.sub(THE_SAME_EVERYWHERE, "", text)):
            yield text.strip()


def blanks(text):
    return {(name, spec) for _text, name, spec, _conversion in Formatter().parse(text) if name}


def forms(text):
    return (text,) if isinstance(text, str) else text


@pytest.mark.slow
def test_all_text_goes_through_gettext_and_is_in_the_catalogue(monkeypatch, texts):
    brackets = Brackets()
    monkeypatch.setattr(Device, "catalogue", lambda *_: brackets)
    pages = [Device(), Device().send("start cosmoctopus", "home")]
    pages += [
        Device.at(table, *intents) for table, intents in (make() for make in GALLERY.values())
    ]
    assert [text for page in pages for text in untranslated(page)] == []
    assert {message for message in brackets.asked if message not in texts} == set()


@pytest.mark.parametrize("language", TRANSLATED)
def test_nothing_is_untranslated_or_left_over(language, texts):
    catalog = messages.read(language)
    assert {each.id for each in texts if each.id} ^ {
        each.id for each in catalog if each.id
    } == set()
    assert [each.id for each in messages.untranslated(catalog)] == []


def test_a_missing_translation_is_noticed():
    catalog = Catalog("hu", fuzzy=False)
    catalog.add("Undo", "")
    catalog.add(("{n} card", "{n} cards"), ("{n} lap", ""))
    catalog.add("Hint", "Tipp")
    assert len(messages.untranslated(catalog)) == 2


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_translation_has_the_blanks_of_its_original(language):
    for each in filter(lambda each: each.id, messages.read(language)):
        originals = [blanks(text) for text in forms(each.id)]
        for text, original in zip(forms(each.string), originals, strict=True):
            assert original <= blanks(text) <= set().union(*originals), each.id


def test_every_language_can_be_chosen():
    assert list(CHOICES["language"]) == ["auto", *messages.languages()]


def test_the_browsers_language_is_used_until_one_is_chosen():
    page = Device(language="hu")
    assert "Kozmopolip" in page.text
    page.send("open settings")
    assert "gépi" in page.text.lower()
    assert "Settings" in page.tap("English").text
    assert "Daily deal" in Device(page.device, language="hu").text


def test_hungarian_has_the_printed_names():
    hungarian = messages.catalogue("hu").gettext
    assert hungarian("Behold the Yawning Darkness") == "A tátongó sötétség"
    assert hungarian("Naïve") == "Hiszékeny"
