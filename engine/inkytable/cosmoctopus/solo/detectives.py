"""The casebook's six investigators. A released one never changes, as saves and links name it."""

from functools import cache
from pkgutil import get_data

from inkytable.core.options import one_of
from inkytable.core.protocol import Setup
from inkytable.cosmoctopus.card_files import read_investigator_cards
from inkytable.cosmoctopus.investigator.investigator_cards import InvestigatorCards

DETECTIVES = ("constable", "gleaner", "auditor", "shadow", "archivist", "commissioner")


def investigator_cards(setup: Setup) -> InvestigatorCards:
    name = setup.options.get("detective")
    return read_investigator_cards(setup.deck["investigator"]) if name is None else cards_of(name)


@cache
def cards_of(name: str) -> InvestigatorCards:
    """Its one revelation is its habit, which is in force from the start."""
    file = f"data/detectives/{one_of('detective', name, DETECTIVES)}.csv"
    sheet = get_data("inkytable.cosmoctopus", file)
    return read_investigator_cards((sheet or b"").decode())._replace(revealed_at=0)
