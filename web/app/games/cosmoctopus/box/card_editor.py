"""The card editor. Each change is kept at once, unless it would make the deck unplayable."""

from app.base.i18n import _
from app.base.screen import BACK, Deletion, Good, Next, Notice, Refusal, Screen
from app.games.cosmoctopus.box import pickers, remarks, stored_decks
from app.games.cosmoctopus.box.card_view import CardView, card_view, name_in_field
from app.games.cosmoctopus.box.edit import Edit
from app.games.cosmoctopus.box.effect_lists import EffectList
from app.games.cosmoctopus.box.selection import Selection
from app.games.cosmoctopus.text import words
from app.storage import decks
from app.storage.store import Storage
from inkytable.core.protocol import Json
from inkytable.cosmoctopus.decks import deck
from inkytable.cosmoctopus.decks.faults import DeckError
from inkytable.cosmoctopus.decks.spreadsheet import Row


class CardEditor(Screen):
    def __init__(self, storage: Storage, key: str, place: int, selection: str = "") -> None:
        self._storage, self._key, self._selection = storage, key, Selection.read(selection)
        self._section, self._is_gone = "", False
        self._name, found = stored_decks.load(storage, key)
        self._discarded: Edit | None = None  # for Undo
        self._show(Edit.of(found.text(), place))

    @property
    def template(self) -> str:
        return stored_decks.GONE if self._is_gone else "games/cosmoctopus/box/card_editor.html"

    def handle(self, verb: str, rest: str) -> Next:
        return super().handle(verb, rest) if self._catch_up(verb) else None

    def on_section(self, section: str) -> None:
        self._section = "" if section == self._section else section

    def on_leave(self) -> Next:
        return BACK if self._may_leave() else None

    def on_turn(self, step: int) -> None:
        if self._may_leave():
            places = self._places()
            place = places[(places.index(self._edit.place) + step) % len(places)]
            self._show(Edit.of(self._edit.kept, place))

    def on_done(self) -> Next:
        if not self._may_leave():
            return None
        self.on_checked("yes")
        if len(self._places()) == 1:
            return Notice(Good(_("Checked. That was the last of them.")), BACK)
        self.on_turn(1)
        return None

    def on_name(self, typed: str) -> None:
        """One of our names is stored in English, unless the player changes it."""
        name, before = " ".join(typed.split()), self._edit.before["name"]
        self._change({"name": before if name == name_in_field(before) else name})

    def on_art(self, art: str) -> None:
        self._change({"art": art})

    def on_watches(self, resource: str) -> None:
        self._change({"watches": resource})

    def on_checked(self, mark: str) -> None:
        self._change({"checked": mark})

    def on_type(self, kind: str) -> None:
        self._change(pickers.retyped(self._edit.row, kind, self._edit.before))

    def on_cost(self, part: str, value: int) -> None:
        self._change(pickers.cost(self._edit.row, part, value))

    def on_slot(self, part: str, value: int) -> None:
        self._change(pickers.slot(self._edit.row, part, value))

    def on_dealt(self, place: int, name: str) -> None:
        self._change(pickers.dealt(self._edit.row, place, name))

    def on_effect(self, column: str, place: int, intent: str) -> None:
        self._change({column: EffectList(self._edit.row, column).text_after(place, intent)})

    def on_delete(self) -> Deletion | None:
        edit = self._edit
        try:
            made = deck.replaced(edit.rows, edit.place, None)
        except DeckError as error:
            self.notice = Refusal(remarks.about_a_card(error.faults[0], edit.row))
            return None
        name = words.card_name(edit.rows[edit.place]["name"])
        old = {remarks.about_a_file(note) for note in stored_decks.read(edit.kept).notes}
        news = [
            text
            for note in made.notes
            if not note.row
            if (text := remarks.about_a_file(note)) not in old
        ]
        message = " ".join((_("Deleted “{name}”.").format(name=name), *news))
        return Deletion(message, stored_decks.changes(self._storage, self._key, made), BACK)

    def on_discard(self) -> Deletion | None:
        edit = self._edit
        self._show(edit.changed(edit.before))
        if self._edit.kept == edit.kept:
            return None
        self._discarded = edit
        changes = stored_decks.changes(self._storage, self._key, stored_decks.read(self._edit.kept))
        return Deletion(_("Changes discarded."), changes)

    def view(self) -> CardView:
        return card_view(self._edit, self._places(), self._faults, self._section)

    def memo(self) -> Json:
        return {"edit": self._edit, "discarded": self._discarded, "section": self._section}

    def recall(self, memo: Json) -> None:
        self._show(Edit(*memo["edit"]))
        self._discarded = memo["discarded"] and Edit(*memo["discarded"])
        self._section = memo["section"]
        self._catch_up("refresh")

    def _show(self, edit: Edit) -> None:
        self._edit = edit
        self._faults = [*dict.fromkeys(remarks.about_a_card(f, edit.row) for f in edit.faults())]
        self.address = f"cosmoctopus/card {self._key} {edit.place}{self._selection.in_an_address()}"

    def _places(self) -> list[int]:
        """Those to turn through. The card on show is one, even if it no longer matches."""
        return sorted({self._edit.place, *self._selection.places(self._edit.rows)})

    def _change(self, cells: Row) -> None:
        edit = self._edit.changed(self._edit.row | cells)
        if edit.kept != self._edit.kept:
            kept = decks.Kept(self._name, edit.kept)
            decks.keep(self._storage, stored_decks.GAME, self._key, kept)
        self._show(edit)

    def _may_leave(self) -> bool:
        if self._faults:
            self.notice = _("These changes aren't kept yet. Mend the card, or discard them.")
        return not self._faults

    def _catch_up(self, verb: str) -> bool:
        """Take in what another tab or Undo did. Say whether the card is still the one on show."""
        kept = stored_decks.find(self._storage, self._key)
        self._is_gone = not kept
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
