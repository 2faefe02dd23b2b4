"""What the page needs of a browser. Tests stand in for it under CPython."""

from gettext import NullTranslations
from typing import NamedTuple, Protocol


class Position(NamedTuple):
    """The game on show: its key in `device`, and its save."""

    key: str
    save: str


class WebStorage(Protocol):
    """Web storage. A blocked or full one reads as empty and refuses writes, and never raises."""

    def names(self) -> list[str]: ...
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> bool: ...
    def remove(self, key: str) -> None: ...


class Browser(Protocol):
    @property
    def device(self) -> WebStorage:
        """Storage that lasts."""

    @property
    def tab(self) -> WebStorage:
        """Storage that outlives a reload, but not the tab."""

    @property
    def roomy(self) -> bool:
        """Whether the screen has room for columns beside the table."""

    @property
    def address(self) -> str:
        """The page's address for a friend, or nothing if no friend could open it."""

    @property
    def version(self) -> str:
        """Names this build."""

    @property
    def language(self) -> str:
        """Of those that the page speaks, the one that the browser asks for first."""

    @property
    def is_beside_the_app(self) -> bool:
        """Whether links open here and never in the installed app, as on iOS."""

    def catalogue(self, language: str) -> NullTranslations: ...

    def table(self, name: str) -> str | None:
        """The text of a file of inkytable/content, once those have been downloaded."""

    def prefer(self, settings: str) -> None:
        """Hear of the page's settings, as JSON."""

    def show(self, html: str, pause: int | None, unsaved: bool, position: Position | None) -> None:
        """Put this on the screen. With a pause, be busy that many ms and then send `next`.

        While anything is unsaved, ask before the page is left. With a position, a reload may
        show this again while Python starts, if the save is still the same.
        """

    def download(self, name: str, text: str) -> None: ...

    def share_file(self, name: str, text: str) -> None:
        """Offer it through the device's share sheet."""

    def persist(self) -> None:
        """Ask the browser never to clear `device`. Send `may-be-cleared` unless it promises."""

    def complain(self, report: str) -> None:
        """Put an error report on the console."""

    def carry_on(self) -> None:
        """Leave the screen as it is, and send `next` once the browser has had its turn."""
