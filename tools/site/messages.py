"""The gettext catalogues. Run as a module, it updates them, and starts any that is named."""

import sys
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from inkytable.cosmoctopus.card_files import read_cards, read_investigator_cards
from inkytable.cosmoctopus.cards.sheets import read_rows
from inkytable.cosmoctopus.editions import own_deck
from inkytable.cosmoctopus.solo.detectives import DETECTIVES, cards_of
from tools.paths import ENGINE, ROOT, TEMPLATES, WEB

LOCALE = WEB / "locale"

_METHODS = (
    ("inkytable/cli/**", "ignore"),
    ("**.py", "python"),
    ("**.html", "jinja2.ext:babel_extract"),
    ("**.svg", "jinja2.ext:babel_extract"),
)
_ERRORS = (
    "GameError",
    "LinkError",
    "MissingDeckError",
    "NewerError",
    "NotHereYetError",
    "SaveError",
)
_KEYWORDS = {"ngettext": (1, 2), **dict.fromkeys(("_", "N_", *_ERRORS))}


def extract() -> Catalog:
    """Every text that the page can show: its own, the engine's refusals and the cards' names."""
    catalog = Catalog(project="Inky Table")
    for folder in (WEB / "app", TEMPLATES, ENGINE):
        found = extract_from_dir(folder, _METHODS, {"**.html": {"silent": "false"}}, _KEYWORDS)
        for name, line, message, _comments, _context in found:
            place = (folder / name).relative_to(ROOT).as_posix()
            catalog.add(message, locations=[(place, line)])
    deck = own_deck()
    investigators = (read_investigator_cards(deck["investigator"]), *map(cards_of, DETECTIVES))
    theirs = (cards for each in investigators for cards in (each.behaviours, each.revelations))
    for cards in (read_cards(deck["cards"]), *theirs):
        for card in cards:
            catalog.add(card.name, auto_comments=["A card's name"])
    for hand in read_rows(deck["hands"], ("name",), dict):
        catalog.add(hand["name"], auto_comments=["A starting hand's name"])
    return catalog


def languages() -> list[str]:
    return ["en", *sorted(path.stem for path in LOCALE.glob("*.po"))]


def read(language: str) -> Catalog:
    with (LOCALE / f"{language}.po").open("rb") as file:
        return read_po(file)


@cache
def compiled(language: str) -> bytes:
    write_mo(buffer := BytesIO(), read(language))
    return buffer.getvalue()


def catalogue(language: str) -> NullTranslations:
    return NullTranslations() if language == "en" else GNUTranslations(BytesIO(compiled(language)))


def compile_all(folder: Path) -> None:
    folder.mkdir()
    for language in languages()[1:]:
        (folder / f"{language}.mo").write_bytes(compiled(language))


def untranslated(catalog: Catalog) -> list[Message]:
    return [each for each in catalog if each.fuzzy or not each.string or "" in list(each.string)]


def main() -> None:
    texts = extract()
    for language in {*languages()[1:], *sys.argv[1:]}:
        is_new = language not in languages()
        catalog = Catalog(language, project="Inky Table", fuzzy=False) if is_new else read(language)
        catalog.update(texts, no_fuzzy_matching=True, update_creation_date=False)
        with (LOCALE / f"{language}.po").open("wb") as file:
            write_po(file, catalog, width=0, no_location=True, ignore_obsolete=True)
        print(f"{language}: {len(untranslated(catalog))} texts to translate")


if __name__ == "__main__":
    main()
