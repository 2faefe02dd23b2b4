"""A session's place in storage, as one tab sees it while other tabs may change it."""

import json

from app.base.browser import Position
from app.base.i18n import _
from app.base.screen import Deletion, Next, Notice, Play
from app.session import game_over
from app.session.mode import mode_of
from app.session.session import Session
from app.storage import notes, records, seats
from app.storage.store import LABEL, NOTE, SAVE
from app.storage.writes import PREFIX
from inkytable.core.protocol import Json


class Saving:
    def __init__(self, session: Session) -> None:
        self._session, self._storage, self._slot = session, session.mode.storage, session.mode.slot
        self.left_at = self._storage.read_json(LABEL + self._slot).get("saved")  # before this tab
        self._latest = self._good = ""  # the save that this tab last wrote, and last drew
        self._moves: list[int] | None = None  # in the latest
        self._note = "{}"  # as this tab last saw it

    def save(self) -> None:
        """A finished game's save leaves the device as soon as it can, however the tab is left."""
        session, storage, slot = self._session, self._storage, self._slot
        self._note = storage.read(NOTE + slot) or "{}"
        if self._moves != session.game.moves:
            self._latest, self._moves = session.game.save(), [*session.game.moves]
            storage.put(slot, self._latest, self._label())
        if session.is_over and not storage.is_on_show(slot) and game_over.settle(session):
            storage.remove(slot)
            storage.show_finished(slot, self._latest, self._note)

    def position(self) -> Position:
        return Position(PREFIX + SAVE + self._slot, self._latest)

    def mark_as_good(self) -> None:
        self._good = self._latest

    def retreat(self) -> bool:
        """Go back to the last save that was marked. Say whether the game can go on."""
        if self._storage.is_on_show(self._slot):
            return False  # its result is recorded
        if self._good and self._storage.read(SAVE + self._slot) == self._latest:
            self._storage.put(self._slot, self._good, {})
        return True

    def change_elsewhere(self) -> Next:
        """Where to go if another tab has changed the game, or its mode is no longer the same."""
        storage, slot, game = self._storage, self._slot, self._session.game
        stored, was_erased = storage.read(SAVE + slot), slot in storage.erased_elsewhere
        storage.erased_elsewhere.discard(slot)
        # Unsaved moves outlast a deletion in another tab, but not the game's end.
        if not self._session.is_over and (stored is None or (was_erased and self._recorded())):
            return self._gone()
        if stored == self._latest:
            return self.change_of_mode()
        if moved := storage.moved.pop(SAVE + slot, None):
            notice = _("This game went another way in another tab. Both are kept.")
            return Play(game, moved.removeprefix(SAVE), notice)
        if self._session.is_over:  # another tab has cleared it away
            storage.show_finished(slot, self._latest, self._note)
            return None
        notice = _("This game went on in another tab. Here is where it stands.")
        return Play(storage.load(slot), slot, notice)

    def change_of_mode(self) -> Play | None:
        ours, now = self._session.mode, mode_of(self._storage, self._slot)
        if (now.name, now.seat) != (ours.name, ours.seat):
            return Play(self._session.game, self._slot)
        ours.record = now.record
        return None

    def _recorded(self) -> list[records.Entry]:
        game = self._session.game
        return [e for e in records.read(self._storage, game.rules.name) if e.game_id == game.id]

    def _gone(self) -> Next:
        storage, slot, game = self._storage, self._slot, self._session.game
        storage.remove(slot)
        if recorded := self._recorded():
            marks = notes.marks_in(notes.parse(self._note).get("marks"))  # one may be unstored
            records.add(storage, game.rules.name, [recorded[-1]._replace(marks=marks)])
            return Notice(_("That game was finished in another tab."), "records")
        if seats.is_closed(storage, slot, game.move_count):
            return Notice(_("You all play on this device now."), "home")
        ours = {NOTE: self._note, SAVE: self._latest, LABEL: json.dumps(self._label())}
        before = {folder + slot: text for folder, text in ours.items()}
        message = _("That game was deleted in another tab.")
        return Deletion(message, dict.fromkeys(before), "home", before)

    def _label(self) -> Json:
        session, game = self._session, self._session.game
        label = {"game": game.rules.name, "seats": game.seats, "over": session.is_over}
        label |= {"moves": game.move_count, "to_move": game.to_move}
        return label | session.manifest.label(session)
