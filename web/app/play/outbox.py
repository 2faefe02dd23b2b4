"""What links put in front of a table: claiming a seat, and the link to send."""

from app.kept import notes
from app.kept.notes import Notebook
from app.kept.shelf import Shelf
from app.play import sharing
from app.play.seating import people_of
from app.play.sitting import Sitting
from inkytable.core.protocol import Json

_VERBS = ("share", "sent", "claim", "unclaim", "by-link", "all-here")


class Outbox:
    def __init__(self, shelf: Shelf, slot: str, sitting: Sitting, notebook: Notebook) -> None:
        self._shelf, self._slot, self._sitting, self._notebook = shelf, slot, sitting, notebook
        self.kind = ""  # of the link on show
        self._code = ""

    @property
    def must_claim(self) -> bool:
        sitting = self._sitting
        return self._notebook.note.by_link and sitting.own is None and sitting.game.result is None

    @property
    def is_waiting(self) -> bool:
        sitting = self._sitting
        return sitting.awaited is not None and sitting.pause is None

    @property
    def template(self) -> str:
        """Empty while the table itself is on show."""
        return "claim.html" if self.must_claim else "share.html" if self.kind else ""

    def handle(self, verb: str, rest: str) -> bool:
        """Act on an intent about links, and say whether it was one."""
        notebook, note, sitting = self._notebook, self._notebook.note, self._sitting
        if verb == "share":
            self.open(rest)
        elif verb == "sent":
            notebook.change(sent=sitting.game.move_count, may_gather=False)
        elif verb == "claim" and self.must_claim:
            notebook.change(seat=int(rest), is_unsure=True, unseen=True)
        elif verb == "unclaim" and note.is_unsure:
            notebook.change(seat=None)
        elif verb == "by-link" and not note.by_link:
            notebook.change(by_link=True, seat=sitting.viewer, may_gather=True)
        elif verb == "all-here" and note.may_gather:
            notes.gather(self._shelf, self._slot)
            notebook.reread()
        return verb in _VERBS

    def show_hand(self) -> None:
        """Call it before the table is drawn uncovered. From then on the seat stays."""
        note = self._notebook.note
        may_gather = note.may_gather and not note.is_unsure
        self._notebook.change(is_unsure=False, may_gather=may_gather, unseen=False)

    def open(self, kind: str) -> None:
        offered = sharing.kinds(self._sitting, self._notebook.note)
        self.kind = kind if kind in offered else offered[0]
        self._code = sharing.code_of(self._sitting, self.kind)

    def close(self) -> None:
        self.kind = ""

    def context(self) -> Json:
        sitting, note = self._sitting, self._notebook.note
        if not self.must_claim:
            return sharing.context(sitting, note, self.kind, self._code)
        names = {seat: sitting.name(seat) for seat in people_of(sitting.game.seats)}
        return {"names": names, "to_move": sitting.game.to_move, "may_gather": note.may_gather}
