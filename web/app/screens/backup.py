"""The screen for what goes in and out of the device: pasted links, backups and damaged saves."""

from collections.abc import Iterator
from itertools import chain
from time import perf_counter

from app.base.i18n import _
from app.base.screen import Deletion, File, Link, Next, Screen
from app.session import cleanup
from app.session.session import MOMENT
from app.storage import backup
from app.storage.store import DAMAGED, Storage
from inkytable import GameError
from inkytable.core import envelope
from inkytable.core.protocol import Json

_MOMENTS_TO_A_DRAWING = 8


class BackupScreen(Screen):
    template = "screens/backup.html"
    address = "keeping"

    def __init__(self, storage: Storage, _argument: str) -> None:
        self._storage = storage
        self._pasted = ""
        self._import: backup.Import | None = None
        self._steps: Iterator[None] = iter(())
        self._moments = 0

    @property
    def pause(self) -> int | None:
        return 0 if self._import else None

    @property
    def is_working(self) -> bool:
        return self._import is not None and self._moments % _MOMENTS_TO_A_DRAWING > 0

    def handle(self, verb: str, rest: str) -> Next:
        match verb:
            case "paste":
                self._pasted = rest[: envelope.MOST_CHARACTERS + 1]
            case "follow" if self._pasted.strip():
                return Link(self._pasted)
            case "follow":
                raise GameError("Paste a link or a code into the field first.")
            case "import":
                self._import = backup.Import(
                    self._storage, rest.partition("\n")[2].encode("latin-1")
                )
                self._steps = chain(self._import.steps(), cleanup.steps(self._storage))
            case "next" if self._import:
                self._import_for_a_moment(self._import)
            case "stop":
                self._stop()
            case "unreadable":
                self.notice = _("That file couldn't be read. Try choosing it again.")
            case "rescue":
                return File(
                    f"inky-table-damaged-{rest}.txt", self._storage.read(DAMAGED + rest) or ""
                )
            case "delete":
                return Deletion(_("The damaged save is deleted."), {DAMAGED + rest: None})
        return None

    def context(self) -> Json:
        return {
            "pasted": self._pasted,
            "damaged": self._storage.names(DAMAGED),
            "progress": self._import and (self._import.done, self._import.total),
            "most": backup.MOST_BYTES,
        }

    def memo(self) -> Json:
        return {"was_importing": True} if self._import else {}

    def recall(self, _memo: Json) -> None:
        self._stop()

    def _stop(self) -> None:
        self._import, self._steps = None, iter(())
        self.notice = _("The import was stopped. Choose the file again to finish it.")

    def _import_for_a_moment(self, running: backup.Import) -> None:
        self._moments += 1
        until = perf_counter() + MOMENT
        for _step in self._steps:
            if perf_counter() > until:
                return
        self.notice, self._import = running.report(), None
