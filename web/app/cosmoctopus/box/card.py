"""The card editor. Each change is kept at once, unless it would make the deck unplayable."""

from app.cosmoctopus import faces, words
from app.cosmoctopus.box import pickers, rows, shelved
from app.i18n import _, explain
from app.kept.shelf import Shelf
from app.screen import BACK, Next, Screen
from inkytable import GameError
from inkytable.core.protocol import Json
from inkytable.cosmoctopus import notation
from inkytable.cosmoctopus.decks import cells, deck
from inkytable.cosmoctopus.decks.faults import DeckError
from inkytable.cosmoctopus.decks.table import Row
from inkytable.cosmoctopus.effects import (
    EACH_TENTACLE,
    MOST_AMOUNT,
    MOST_EFFECTS,
    NOW,
    TARGETS,
    WITH_KNOWLEDGE,
    Effect,
    Language,
)
from inkytable.cosmoctopus.terms import CARD_TYPES, EACH_RESOURCE, LIMIT, RESOURCES


class Card(Screen):
    """Its argument is a deck, and the number of a row in it."""

    template = "cosmoctopus/box/card.html"

    def __init__(self, shelf: Shelf, argument: str) -> None:
        self._shelf, (self._key, index) = shelf, argument.split()
        self._section = ""
        self._last_verb = ""  # deleting, or leaving what isn't kept, takes a second tap
        self._turn_to(int(index))

    def handle(self, verb: str, rest: str) -> Next:
        is_repeated, self._last_verb = verb == self._last_verb, verb
        name, now = shelved.load(self._shelf, self._key)
        if now.rows != self._rows:
            self._turn_to(self._index)
            self.notice = _("This deck was changed in another tab.")
        elif verb == "section":
            self._section = "" if rest == self._section else rest
        elif verb in ("turn", "leave") and self._faults and not is_repeated:
            self.notice = _(
                "These changes aren't kept yet. Mend the card, or tap again to drop them."
            )
        elif verb == "leave":
            return BACK
        elif verb == "turn":
            self._turn_to(self._index + int(rest))
        elif verb == "delete" and is_repeated:
            self._keep(name, None)
            return None if self._faults else BACK
        elif verb == "done":
            self._keep(name, self._row | {"checked": "yes"})
            if not self._faults:
                self._turn_to(self._index + 1)
        elif changes := pickers.change(self._row, verb, rest):
            self._keep(name, self._row | changes)
        return None

    def context(self) -> Json:
        row = self._row
        columns = {"behaviour": ("tentacle", "knowledge"), "hand": ()}.get(row["type"], ("effect",))
        return {
            "row": row,
            "drawn": rows.drawn(row),
            "number": self._index + 1,
            "count": len(self._rows),
            "faults": self._faults,
            "section": self._section,
            "is_doomed": self._last_verb == "delete",
            "most": {"name": cells.MOST_NAME, "amount": MOST_AMOUNT, "effects": MOST_EFFECTS},
            "resources": {name: words.resource(n) for n, name in enumerate(RESOURCES)},
            "lists": {column: self._effects(column) for column in columns},
            "card": self._of_a_card() if row["type"] in CARD_TYPES else None,
            "hand": self._of_a_hand() if row["type"] == "hand" else None,
        }

    def _turn_to(self, index: int) -> None:
        self._rows = shelved.load(self._shelf, self._key)[1].rows
        self._index = index % len(self._rows)
        self._row = self._rows[self._index]
        self._faults: list[str] = []
        self.address = f"cosmoctopus/card {self._key} {self._index}"

    def _keep(self, name: str, row: Row | None) -> None:
        """Put this in place of the row, or with None, nothing."""
        self._row = row or self._row
        try:
            made = deck.replaced(self._rows, self._index, row)
        except DeckError as error:
            self._faults = [explain(fault.message) for fault in error.faults]
            if row is None and error.faults[0].column == "cards":
                self._faults = []
                raise GameError(
                    "This card is in a starting hand. Take it out of that first."
                ) from error
            return
        self._rows, self._faults = made.rows, []
        borrowed = (shelved.told(note) for note in made.notes if row is None and not note.row)
        self.notice = shelved.keep(self._shelf, self._key, name, made) or " ".join(borrowed)

    def _of_a_card(self) -> Json:
        card = rows.card(self._row)
        resources = [slot.resource for slot in card.slots] or EACH_RESOURCE
        shapes = [
            card._replace(slots=notation.slots_of(each, resources)) for each in notation.SHAPES
        ]
        return {
            "types": {
                name: words.capitalised(words.card_type(n)) for n, name in enumerate(CARD_TYPES)
            },
            "cost": card.cost,
            "is_gift": card.first_contact,
            "slots": card.slots,
            "order": faces.slot_order(card),
            "shapes": [
                (faces.face([each], 0), faces.slot_order(each), each == card) for each in shapes
            ],
            "pictures": deck.pictures() if self._section == "art" else [],
        }

    def _of_a_hand(self) -> Json:
        held = [name for name in self._row["cards"].split("; ") if name]
        free = sorted({*deck.undealt(self._rows), *held})
        return {
            "held": held + [""] * (len(held) < LIMIT),
            "options": {"": _("No card")} | {name: words.card_name(name) for name in free},
        }

    def _effects(self, column: str) -> list[Json]:
        language = cells.language_of(self._row["type"], column)
        return [_pickers(language, each) for each in rows.effects(self._row, column)]


def _pickers(language: Language, effect: Effect) -> Json:
    def example(kind: str) -> str:
        is_alike = language.targets(kind) == language.targets(effect.kind)
        return words.sentence(Effect(kind, effect.amount, effect.target if is_alike else 0))

    targets = language.targets(effect.kind)
    moments = {
        NOW: _("Always"),
        WITH_KNOWLEDGE: _("With Forbidden Knowledge"),
        EACH_TENTACLE: _("For each tentacle"),
    }
    name = words.card_type if targets == CARD_TYPES else words.resource
    return effect._asdict() | {
        "kinds": {kind: example(kind) for kind in language.phrases},
        "moments": moments if language.conditions else None,
        "has_amount": language.has_amount(effect.kind),
        "tiles": targets == TARGETS["tile"]
        and {n: words.tile_name(n) for n in range(len(targets))},
        "targets": {each: name(n) for n, each in enumerate(targets)}
        if targets != TARGETS["tile"]
        else {},
    }
