"""The card editor. Each change is kept at once, unless it would make the deck unplayable."""

from app.base.i18n import _, explain
from app.base.screen import BACK, Deletion, Next, Screen
from app.games.cosmoctopus.box import pickers, rows, stored_decks
from app.games.cosmoctopus.box.edit import Edit
from app.games.cosmoctopus.text import faces, words
from app.storage import decks
from app.storage.store import Storage
from inkytable import GameError
from inkytable.core.protocol import Json
from inkytable.cosmoctopus.cards import notation
from inkytable.cosmoctopus.cards.effects import (
    EACH_TENTACLE,
    MOST_AMOUNT,
    MOST_EFFECTS,
    NOW,
    TARGETS,
    WITH_KNOWLEDGE,
    Effect,
    Language,
)
from inkytable.cosmoctopus.decks import cells, constellations, deck
from inkytable.cosmoctopus.decks.faults import DeckError
from inkytable.cosmoctopus.terms import CARD_TYPES, EACH_RESOURCE, LIMIT, RESOURCES

_TEMPLATE = "games/cosmoctopus/box/card_editor.html"


class Card(Screen):
    """Its argument is a deck, and the number of a row in it."""

    template = _TEMPLATE

    def __init__(self, storage: Storage, argument: str) -> None:
        self._storage, (self._key, index) = storage, argument.split()
        self._section = ""
        self._name, found = stored_decks.load(storage, self._key)
        self._discarded: Edit | None = None  # for Undo
        self._show(Edit.of(found.text(), int(index)))

    def handle(self, verb: str, rest: str) -> Next:
        if not self._catch_up(verb):
            return None
        edit = self._edit
        if verb == "section":
            self._section = "" if rest == self._section else rest
        elif verb in ("turn", "leave", "done") and self._faults:
            self.notice = _("These changes aren't kept yet. Mend the card, or discard them.")
        elif verb == "leave":
            return BACK
        elif verb == "turn":
            self._show(Edit.of(edit.kept, edit.place + int(rest)))
        elif verb == "delete":
            return self._delete()
        elif verb == "discard":
            return self._discard()
        elif verb == "done":
            self._keep(edit.changed(edit.row | {"checked": "yes"}))
            self._show(Edit.of(self._edit.kept, edit.place + 1))
        elif changes := pickers.change(edit.row, verb, rest, edit.before):
            self._keep(edit.changed(edit.row | changes))
        return None

    def context(self) -> Json:
        row = self._edit.row
        columns = {"behaviour": ("tentacle", "knowledge"), "hand": ()}.get(row["type"], ("effect",))
        return {
            "row": row,
            "drawn": rows.drawn(row),
            "number": self._edit.place + 1,
            "count": len(stored_decks.read(self._edit.base).rows),
            "faults": self._faults,
            "section": self._section,
            "is_changed": row != self._edit.before,
            "lacks_tentacle": constellations.lacks_tentacle(row),
            "most": {"name": cells.MOST_NAME, "amount": MOST_AMOUNT, "effects": MOST_EFFECTS},
            "resources": {name: words.resource(n) for n, name in enumerate(RESOURCES)},
            "lists": {column: self._effects(column) for column in columns},
            "card": self._of_a_card() if row["type"] in CARD_TYPES else None,
            "hand": self._of_a_hand() if row["type"] == "hand" else None,
        }

    def memo(self) -> Json:
        return {"edit": self._edit, "discarded": self._discarded, "section": self._section}

    def recall(self, memo: Json) -> None:
        self._show(Edit(*memo["edit"]))
        self._discarded = memo["discarded"] and Edit(*memo["discarded"])
        self._section = memo["section"]
        self._catch_up("refresh")

    def _show(self, edit: Edit) -> None:
        self._edit, self._faults = edit, [explain(fault.message) for fault in edit.faults()]
        self.address = f"cosmoctopus/card {self._key} {edit.place}"

    def _keep(self, edit: Edit) -> None:
        if edit.kept != self._edit.kept:
            decks.keep(
                self._storage, stored_decks.GAME, self._key, decks.Kept(self._name, edit.kept)
            )
        self._show(edit)

    def _catch_up(self, verb: str) -> bool:
        """Take in what another tab or Undo did. Say whether the card is still the one on show."""
        kept = stored_decks.find(self._storage, self._key)
        self.template = _TEMPLATE if kept else stored_decks.GONE
        if not kept:
            return False
        self._name = kept.name
        if kept.text == self._edit.kept:
            return True
        if verb == "refresh" and self._discarded and kept.text == self._discarded.kept:
            self._show(self._discarded)
        elif moved := self._edit.moved_to(kept.text):
            self._show(moved)
        else:
            self._show(Edit.of(kept.text, self._edit.place))
            self.notice = _("This deck was changed in another tab.")
            return False
        return True

    def _delete(self) -> Deletion:
        edit = self._edit
        try:
            made = deck.replaced(edit.rows, edit.place, None)
        except DeckError as error:
            if error.faults[0].column == "cards":
                raise GameError(
                    "This card is in a starting hand. Take it out of that first."
                ) from error
            raise error.faults[0].message from error
        name = words.card_name(edit.rows[edit.place]["name"])
        old = {stored_decks.told(note) for note in stored_decks.read(edit.kept).notes}
        news = [
            text
            for note in made.notes
            if not note.row
            if (text := stored_decks.told(note)) not in old
        ]
        message = " ".join((_("Deleted “{name}”.").format(name=name), *news))
        return Deletion(message, stored_decks.changes(self._storage, self._key, made), BACK)

    def _discard(self) -> Deletion | None:
        edit = self._edit
        self._show(edit.changed(edit.before))
        if self._edit.kept == edit.kept:
            return None
        self._discarded = edit
        changes = stored_decks.changes(self._storage, self._key, stored_decks.read(self._edit.kept))
        return Deletion(_("Changes discarded."), changes)

    def _of_a_card(self) -> Json:
        card = rows.card(self._edit.row)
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
        held = [name for name in self._edit.row["cards"].split("; ") if name]
        free = sorted({*deck.undealt(self._edit.rows), *held})
        return {
            "held": held + [""] * (len(held) < LIMIT),
            "options": {"": _("No card")} | {name: words.card_name(name) for name in free},
        }

    def _effects(self, column: str) -> list[Json]:
        language = cells.language_of(self._edit.row["type"], column)
        return [_pickers(language, each) for each in rows.effects(self._edit.row, column)]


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
