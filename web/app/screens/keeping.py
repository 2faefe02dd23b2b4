"""The screen for what goes in and out of the device: pasted links, backups and damaged saves."""

from app.i18n import _
from app.kept import backup
from app.kept.shelf import DAMAGED, Shelf
from app.screen import File, Link, Next, Screen
from inkytable import GameError
from inkytable.core import envelope
from inkytable.core.protocol import Json


class Keeping(Screen):
    template = "keeping.html"
    address = "keeping"

    def __init__(self, shelf: Shelf, _argument: str) -> None:
        self._shelf = shelf
        self._pasted = ""
        self._doomed = ""  # the damaged save whose deletion awaits a second tap

    def handle(self, verb: str, rest: str) -> Next:
        self._doomed = rest if verb == "doom" else ""
        match verb:
            case "paste":
                self._pasted = rest[: envelope.MOST_CHARACTERS + 1]
            case "follow" if self._pasted.strip():
                return Link(self._pasted)
            case "follow":
                raise GameError("Paste a link or a code into the field first.")
            case "import":
                self.notice = backup.restore(self._shelf, rest)
            case "unreadable":
                self.notice = _("That file couldn't be read. Try choosing it again.")
            case "rescue":
                return File(
                    f"inky-table-damaged-{rest}.txt", self._shelf.read(DAMAGED + rest) or ""
                )
            case "delete":
                self._shelf.erase(DAMAGED + rest)
        return None

    def context(self) -> Json:
        return {
            "pasted": self._pasted,
            "damaged": self._shelf.names(DAMAGED),
            "doomed": self._doomed,
            "most": backup.MOST_CHARACTERS,
        }
