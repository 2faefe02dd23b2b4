"""The card files as plain text, read without the engine so that tests can judge it by them."""

import csv
import io
import re
from typing import NamedTuple

from inkytable.cosmoctopus.editions import EDITIONS, LATEST, own_deck

EACH = ["ink", "coin", "whisper", "star"]
TYPES = ["scripture", "relic", "hallucination", "constellation"]


def singular(text):
    return re.sub(r"\b(coin|whisper|star|tentacle)s\b", r"\1", text)


def clauses(text):
    return [singular(clause.strip()) for clause in text.split(";") if clause.strip()]


class Face(NamedTuple):
    name: str
    type: str
    cost: dict  # by resource, or "any"
    stages: list  # of slots: those of one stage are opened by those of the one before
    effects: list
    art: str
    first_contact: bool
    edition: int

    def __repr__(self):
        return self.name


def _face(row):
    cost = {name: int(amount) for amount, name in re.findall(r"(\d+) (\w+)", singular(row["cost"]))}
    stages = [stage.split(" + ") for stage in row["slots"].split(" > ") if stage]
    first_contact = row["cost"] == "first contact"
    effects = clauses(row["effect"])
    return Face(
        row["name"], row["type"], cost, stages, effects, row["art"], first_contact, row["edition"]
    )


def _rows(name, editions=(LATEST,)):
    sheets = {each: csv.DictReader(io.StringIO(own_deck(each)[name])) for each in editions}
    return [row | {"edition": each} for each, rows in sheets.items() for row in rows]


CARDS = [_face(row) for row in _rows("cards")]
DEVOTEES = [card for card in CARDS if not card.first_contact]
BY_NAME = {card.name: card for card in CARDS}
BEHAVIOURS = [row for row in _rows("investigator") if row["type"] == "behaviour"]
REVELATIONS = [row for row in _rows("investigator") if row["type"] == "revelation"]

# The lists above are of the latest edition, and these of all.
ALL_CARDS = [_face(row) for row in _rows("cards", EDITIONS)]
ALL_INVESTIGATOR_CARDS = _rows("investigator", EDITIONS)


def of_type(*types):
    return [card for card in CARDS if card.type in types]
