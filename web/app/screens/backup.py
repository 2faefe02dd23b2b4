"""The screen for what goes in and out of the device: pasted links, backups and damaged saves."""

from collections.abc import Sequence
from typing import NamedTuple

from app.base.i18n import _
from app.base.screen import Deletion, File, Link, Next, Screen
from app.session import bots, cleanup
from app.storage import backup
from app.storage.store import DAMAGED, Storage
from inkytable import GameError
from inkytable.core import envelope
from inkytable.core.protocol import Json, Thinking

_MOMENTS_TO_A_DRAWING = 8


class BackupView(NamedTuple):
    pasted: str
    damaged: Sequence[str]
    progress: tuple[int, int] | None  # of an import
    most: int = backup.MOST_BYTES


class BackupScreen(Screen):
    template = "screens/backup.html"

    def __init__(self, storage: Storage) -> None:
        self._storage, self._pasted, self._moments = storage, "", 0
        self._import: tuple[backup.Import, Thinking[str]] | None = None

    @property
    def pause(self) -> int | None:
        return 0 if self._import else None

    @property
    def is_working(self) -> bool:
        return self._import is not None and self._moments % _MOMENTS_TO_A_DRAWING > 0

    def on_paste(self, text: str) -> None:
        self._pasted = text[: envelope.MOST_CHARACTERS + 1]

    def on_follow(self) -> Next:
        if not self._pasted.strip():
            raise GameError("Paste a link or a code into the field first.")
        return Link(self._pasted)

    def on_import(self, named_file: str) -> None:
        def work() -> Thinking[str]:
            yield from running.steps()
            yield from cleanup.steps(self._storage)
            return running.report()

        running = backup.Import(self._storage, named_file.partition("\n")[2].encode("latin-1"))
        self._import = running, work()

    def on_next(self) -> None:
        self._moments += 1
        if self._import and (report := bots.work(self._import[1], bots.deadline())):
            self.notice, self._import = report, None

    def on_stop(self) -> None:
        self._import = None
        self.notice = _("The import was stopped. Choose the file again to finish it.")

    def on_unreadable(self) -> None:
        self.notice = _("That file couldn't be read. Try choosing it again.")

    def on_rescue(self, name: str) -> Next:
        return File(f"inky-table-damaged-{name}.txt", self._storage.read(DAMAGED + name) or "")

    def on_delete(self, name: str) -> Next:
        return Deletion(_("The damaged save is deleted."), {DAMAGED + name: None})

    def view(self) -> BackupView:
        progress = self._import and (self._import[0].done, self._import[0].total)
        return BackupView(self._pasted, self._storage.names(DAMAGED), progress)

    def memo(self) -> Json:
        return {"was_importing": True} if self._import else {}

    def recall(self, _memo: Json) -> None:
        self.on_stop()
