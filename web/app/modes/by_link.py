"""What links put in front of a table: claiming a seat, and the link to send."""

from app.session.seating import people_of
from app.session.session import Session
from app.sharing import send_link
from app.storage import notes
from app.storage.notes import Notebook
from app.storage.store import Storage
from inkytable.core.protocol import Json

_VERBS = ("share", "sent", "claim", "unclaim", "by-link", "all-here")


class Outbox:
    def __init__(self, storage: Storage, slot: str, session: Session, notebook: Notebook) -> None:
        self._storage, self._slot, self._session, self._notebook = storage, slot, session, notebook
        self.kind = ""  # of the link on show
        self._code = ""

    @property
    def must_claim(self) -> bool:
        session = self._session
        return self._notebook.note.by_link and session.own is None and session.game.result is None

    @property
    def is_waiting(self) -> bool:
        session = self._session
        return session.awaited is not None and session.pause is None

    @property
    def template(self) -> str:
        """Empty while the table itself is on show."""
        return "modes/claim.html" if self.must_claim else "screens/share.html" if self.kind else ""

    def handle(self, verb: str, rest: str) -> bool:
        """Act on an intent about links, and say whether it was one."""
        notebook, note, session = self._notebook, self._notebook.note, self._session
        if verb == "share":
            self.open(rest)
        elif verb == "sent":
            notebook.change(sent=session.game.move_count, may_gather=False)
        elif verb == "claim" and self.must_claim:
            notebook.change(seat=int(rest), is_unsure=True, unseen=True)
        elif verb == "unclaim" and note.is_unsure:
            notebook.change(seat=None)
        elif verb == "by-link" and not note.by_link:
            notebook.change(by_link=True, seat=session.viewer, may_gather=True)
        elif verb == "all-here" and note.may_gather:
            notes.gather(self._storage, self._slot)
            notebook.reread()
        return verb in _VERBS

    def show_hand(self) -> None:
        """Call it before the table is drawn uncovered. From then on the seat stays."""
        note = self._notebook.note
        may_gather = note.may_gather and not note.is_unsure
        self._notebook.change(is_unsure=False, may_gather=may_gather, unseen=False)

    def open(self, kind: str) -> None:
        offered = send_link.kinds(self._session, self._notebook.note)
        self.kind = kind if kind in offered else offered[0]
        self._code = send_link.code_of(self._session, self.kind)

    def close(self) -> None:
        self.kind = ""

    def context(self) -> Json:
        session, note = self._session, self._notebook.note
        if not self.must_claim:
            return send_link.context(session, note, self.kind, self._code)
        names = {seat: session.name(seat) for seat in people_of(session.game.seats)}
        return {"names": names, "to_move": session.game.to_move, "may_gather": note.may_gather}
