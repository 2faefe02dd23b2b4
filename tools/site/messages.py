"""The gettext catalogues. Run as a module, it prints the template for a new translation."""

import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from inkytable.cosmoctopus.cards import read_cards
from inkytable.cosmoctopus.deal import own_deck
from inkytable.cosmoctopus.dossier import read_dossier
from tools.paths import ENGINE, ROOT, TEMPLATES, WEB

_METHODS = (
    ("inkytable/cli/**", "ignore"),
    ("**.py", "python"),
    ("**.html", "jinja2.ext:babel_extract"),
    ("**.svg", "jinja2.ext:babel_extract"),
)
_ERRORS = ("GameError", "LinkError", "NewerError", "SaveError")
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
    behaviours, revelations = read_dossier(deck["investigator"])
    for cards in (read_cards(deck["cards"]), behaviours, revelations):
        for card in cards:
            catalog.add(card.name, auto_comments=["A card's name"])
    return catalog


def compile_all(folder: Path) -> None:
    folder.mkdir()
    for source in (WEB / "locale").glob("*.po"):
        with source.open("rb") as po, (folder / f"{source.stem}.mo").open("wb") as mo:
            write_mo(mo, read_po(po))


if __name__ == "__main__":
    write_po(sys.stdout.buffer, extract())
