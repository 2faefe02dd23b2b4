"""Drawing a screen, with what lies round any screen: notices, offers and the unsaved warning."""

import json
from typing import NamedTuple

from jinja2 import Environment

from app.base import i18n
from app.base.browser import Browser
from app.base.i18n import _
from app.base.screen import Extras, Good, Refusal, Screen
from app.screens.error import ErrorScreen
from app.storage import preferences
from app.storage.deletions import Deletions
from app.storage.persistence import Persistence
from app.storage.store import Storage

# These come from the page and not from the player, so they dismiss nothing.
_UNBIDDEN = ("next", "check", "may-be-cleared")
_TONES: dict[type, str] = {Good: "good", Refusal: "refusal"}


class NoticeView(NamedTuple):
    text: str
    tone: str


class PageView(NamedTuple):
    """For `screen.html`. Any template can use `notice`, `unsaved`, `roomy` and `site` too."""

    template: str
    extras: Extras
    notice: NoticeView | None
    deleted: str
    link_for_app: str
    may_be_cleared: bool
    unsaved: bool
    roomy: bool
    site: str


class Page:
    def __init__(self, browser: Browser, templates: Environment, storage: Storage) -> None:
        self._browser, self._templates, self._storage = browser, templates, storage
        self.deletions = Deletions(storage, browser.tab)
        self._persistence = Persistence(storage, browser)
        self._notice = self._deleted = self._link_for_app = ""
        self._advised_on: Screen | None = None  # the screen that advises a backup
        self._preferences: dict[str, str] = {}
        self._apply_preferences()

    def hear(self, verb: str) -> None:
        """Before each intent."""
        if verb not in _UNBIDDEN:
            self._notice = self._link_for_app = ""
        if verb in ("dismiss", "export"):
            self._advised_on = None

    def offer_to_the_app(self, link: str) -> None:
        is_useful = link and self._browser.is_beside_the_app
        self._link_for_app = self._browser.address + link if is_useful else ""

    def on_dismiss(self) -> None:
        """`hear` has done it."""

    def on_copied(self) -> None:
        self._notice = Good(_("Copied."))

    def on_uncopied(self) -> None:
        self._notice = _("This browser won't copy it for you. It is selected.")

    def on_keep_deleted(self) -> None:
        self.deletions.forget()

    def on_may_be_cleared(self) -> None:
        self._persistence.is_refused = True

    def draw(self, screen: Screen, is_in_a_game: bool) -> None:
        self._apply_preferences()
        screen.prepare()
        self._notice, screen.notice = screen.notice or self._notice, ""
        self._deleted = self.deletions.offer(screen.address)
        is_busy = is_in_a_game or screen.pause is not None or isinstance(screen, ErrorScreen)
        is_quiet = not (is_busy or self._deleted or self._storage.refused)
        if is_quiet and self._persistence.should_tell():
            self._advised_on = screen
        unsaved = bool(self._storage.refused)
        self._browser.show(self.markup(screen), screen.pause, unsaved, screen.position())
        screen.has_worked |= screen.pause is None
        screen.was_drawn()

    def markup(self, screen: Screen) -> str:
        """It changes nothing."""
        part = screen.part()
        page = PageView(
            part.template,
            screen.extras(),
            NoticeView(self._notice, _TONES.get(type(self._notice), "")) if self._notice else None,
            self._deleted,
            self._link_for_app,
            may_be_cleared=self._advised_on is screen,
            unsaved=bool(self._storage.refused),
            roomy=self._browser.roomy,
            site=self._browser.address,
        )
        return self._templates.get_template("screen.html").render(
            part.view._asdict(), **page._asdict()
        )

    def _apply_preferences(self) -> None:
        chosen = preferences.read(self._storage)
        if chosen["language"] == "auto":
            chosen["language"] = self._browser.language
        if chosen != self._preferences:
            if chosen["language"] != self._preferences.get("language"):
                i18n.use(self._browser.catalogue(chosen["language"]))
            self._preferences = chosen
            self._browser.prefer(json.dumps(chosen))
