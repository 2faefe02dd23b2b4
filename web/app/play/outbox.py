"""What links put in front of a table: claiming a seat, and the link to send."""

from app.kept.notes import Notebook
from app.play import sharing
from app.play.seating import people_of
from app.play.sitting import Sitting
from inkytable import GameError
from inkytable.core.protocol import Json

SEATING = ("claim", "unclaim", "by-link", "all-here")  # intents that change whose seat is here


class Outbox:
    def __init__(self, sitting: Sitting, notebook: Notebook) -> None:
        self._sitting, self._notebook = sitting, notebook
        self.kind = ""  # of the link on show
        self._code = ""

    @property
    def must_claim(self) -> bool:
        sitting = self._sitting
        return self._notebook.note.by_link and sitting.own is None and sitting.game.result is None

    @property
    def is_waiting(self) -> bool:
        return self._sitting.awaited is not None and self._sitting.pause is None

    @property
    def template(self) -> str:
        """Empty while the table itself is on show."""
        return "claim.html" if self.must_claim else "share.html" if self.kind else ""

    def handle(self, verb: str, rest: str) -> bool:
        """Act on an intent about links, and say whether it was one."""
        if verb == "share":
            self.open(rest)
        elif verb == "sent":
            self._notebook.change(sent=self._sitting.game.move_count)
        elif verb == "unclaim":
            self._notebook.change(seat=None)
        elif verb in SEATING:
            seat = {"claim": int(rest or 0), "by-link": self._sitting.viewer}.get(verb)
            self._notebook.change(by_link=seat is not None, seat=seat)
        return verb in ("share", "sent", *SEATING)

    def open(self, kind: str) -> None:
        game, note = self._sitting.game, self._notebook.note
        if note.by_link and game.result is None and self._sitting.awaited is None:
            raise GameError("Take your turn first. Then you get a link to send on.")
        offered = sharing.kinds(game, note)
        kind = kind if kind in offered else offered[0]
        self.kind, self._code = kind, sharing.code_of(game, kind)

    def close(self) -> None:
        self.kind = ""

    def context(self) -> Json:
        sitting, note = self._sitting, self._notebook.note
        if not self.must_claim:
            return sharing.context(sitting, note, self.kind, self._code)
        names = {seat: sitting.name(seat) for seat in people_of(sitting.game.seats)}
        return {"names": names, "to_move": sitting.game.to_move, "may_gather": note.may_gather}
