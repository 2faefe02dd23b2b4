"""The page's one loop: give an intent to the screen, go where it says, and draw.

An intent is the `data-do` text of the control that was used: a verb, and then its arguments.
"""

import json
import time
from collections.abc import Callable

from jinja2 import Environment

from app.base import i18n, intents
from app.base.browser import Host
from app.base.i18n import _, explain
from app.base.screen import BACK, Deletion, File, Link, Next, Notice, Screen, Visit
from app.screens.error import ErrorScreen
from app.screens.home import Home
from app.screens.table import Table
from app.session import cleanup
from app.session.manifest import VIEWS
from app.storage import notes, preferences
from app.storage.deletions import Deletions
from app.storage.persistence import Persistence
from app.storage.store import SAVE, Storage, json_object
from inkytable import GameError
from inkytable.core.errors import MissingDeckError, NewerError
from inkytable.core.lazy import Lazy

# In the tab's storage: the screens that a reload returns to, and a link to try after an update.
_OPEN = "inky-table/open"
_TOO_NEW = "inky-table/too-new"

_SCREENS = Lazy[Callable[..., Screen]](
    about="app.screens.about:About",
    daily="app.modes.daily_screen:Daily",
    keeping="app.screens.backup:BackupScreen",
    keys="app.screens.settings:Keys",
    records="app.screens.records:Records",
    replay="app.modes.replay:Replay",
    review="app.screens.review:Review",
    rules="app.screens.rules:Rules",
    settings="app.screens.settings:Settings",
)


# These come from the page and not from the player, so they dismiss nothing.
_UNBIDDEN = ("next", "check", "may-be-cleared")


class Router:
    def __init__(self, host: Host, templates: Environment) -> None:
        self._host = host
        self._templates = templates
        self._storage = Storage(host.device, host.tab)
        self._deletions = Deletions(self._storage, host.tab)
        self._persistence = Persistence(self._storage, host)
        self._notice = ""  # the one on show
        self._link_for_app = ""  # on offer for as long as a notice lasts
        self._advised_on: Screen | None = None  # the screen that advises a backup
        self._preferences: dict[str, str] = {}
        self._behind: list[Screen] = []  # those that `visit` left, for `back`
        self.screen: Screen = Home(self._storage)
        self._apply_preferences()

    def handle(self, intent: str) -> None:
        verb, _space, rest = intent.partition(" ")
        if verb not in _UNBIDDEN:
            self._notice = self._link_for_app = ""
        if verb in ("dismiss", "export"):
            self._advised_on = None
        try:
            self._act(verb, rest)
            if verb == "next" and self.screen.is_working and not self.screen.notice:
                self._host.carry_on()
            else:
                self._draw()
        except Exception as error:
            self.screen = ErrorScreen(self.screen, intent, error, self._host.version)
            self._host.complain(self.screen.report)
            self._draw()

    def _act(self, verb: str, rest: str) -> None:
        before = self.screen
        if verb == "next":
            self._storage.give_way()
        else:
            self._storage.catch_up()
        try:
            self._go(self._next(verb, rest))
        except GameError as error:
            self.screen.notice = explain(error)
        if not self._behind and (self.screen is not before or isinstance(before, Home)):
            self._clear_finished_games()
        if verb != "next":
            self._storage.try_again()  # it may have made room
        for key in [key for key in self._storage.moved if not key.startswith(SAVE)]:
            del self._storage.moved[key]
            self.screen.notice = _("Another tab changed this too. Both versions are kept.")

    def _clear_finished_games(self) -> None:
        slot = self.screen.slot
        if not self._storage.is_on_show(slot):
            self._storage.put_away_finished()
        for _step in cleanup.steps(self._storage, spared=slot):
            pass

    def _next(self, verb: str, rest: str) -> Next:
        """These intents mean the same on every screen."""
        match verb:
            case "begin":
                self._return_to_open_screens()
                return self._link_that_awaited_this_version()
            case "open" | "back":
                return rest or BACK
            case "visit":
                is_about_the_game = rest.startswith("rules ") and self.screen.slot
                return Visit(f"{rest} {self.screen.slot}" if is_about_the_game else rest)
            case "arrive":
                self._link_for_app = (
                    self._host.address + rest if self._host.is_beside_the_app else ""
                )
                return Link(rest)
            case "export":
                from app.storage import backup  # most visits start without it

                return File(time.strftime("inky-table-%Y-%m-%d.json"), backup.export(self._storage))
            case "share-file":
                if isinstance(file := self._next(*rest.partition(" ")[::2]), File):
                    self._host.share_file(*file)
                    return None
                return file
            case "check" | "undelete":
                if verb == "undelete":
                    self._deletions.undo()
                return self.screen.handle("refresh", "")
        return None if self._hears(verb, rest) else self.screen.handle(verb, rest)

    def _hears(self, verb: str, rest: str) -> bool:
        """Take note of an intent that leads nowhere, and say whether it was one."""
        match verb:
            case "copied":
                self.screen.notice = _("Copied.")
            case "uncopied":
                self.screen.notice = _("This browser won't copy it for you. It is selected.")
            case "keep-deleted":
                self._deletions.forget()
            case "may-be-cleared":
                self._persistence.is_refused = True
            case "fault":
                raise RuntimeError(f"In the page's JavaScript: {rest}")
            case _:
                return verb == "dismiss"
        return True

    def _go(self, where: Next) -> None:
        if isinstance(where, File):
            self._host.download(*where)
        elif isinstance(where, Deletion):
            self._deletions.make(where.message, where.changes, where.before)
            self._go(where.then or self.screen.handle("refresh", ""))
        elif isinstance(where, Notice):
            self._go(where.address)
            self.screen.notice = where.text
        elif isinstance(where, Link):
            self._follow(where)
        elif isinstance(where, Visit):
            self._visit(where.address)
        elif where == BACK and self._behind:
            self.screen = self._behind.pop()
            self._go(self.screen.handle("refresh", ""))
        elif isinstance(where, str):
            self.screen, self._behind = self._screen_at(where), []
        elif where is not None:
            self.screen, self._behind = Table(self._storage, where.id, where), []

    def _visit(self, address: str) -> None:
        if address != self.screen.address:
            screen = self._screen_at(address)
            self._behind.append(self.screen)
            self.screen = screen

    def _follow(self, wanted: Link) -> None:
        from app.sharing import open_link  # most visits start without it

        link, receive = wanted.text, open_link.reopen if wanted.is_recorded else open_link.receive
        try:
            slot, notice = receive(self._storage, link)
        except MissingDeckError as error:
            self._go(f"{error.values['game']}/box {link}")
            raise
        except NewerError:
            self._host.tab.set(_TOO_NEW, json.dumps({"link": link, "for": self._host.version}))
            raise
        if notes.kept_seat(self._storage, slot) is not None:
            self._link_for_app = ""  # this game is played here
        self._go(f"table {slot}")
        self.screen.notice = " ".join(filter(None, (notice, self.screen.notice)))

    def _link_that_awaited_this_version(self) -> Link | None:
        kept = json_object(self._host.tab.get(_TOO_NEW))
        if not kept or kept.get("for") == self._host.version:
            return None
        self._host.tab.remove(_TOO_NEW)
        return Link(str(kept.get("link")))

    def _screen_at(self, address: str) -> Screen:
        name, _space, argument = address.partition(" ")
        game, _slash, own = name.partition("/")
        if name == "table":
            # What is saved for another screen than the table has that screen for its game.
            game, _slash, own = self._storage.open(argument, lambda save: save.game).partition("/")
            if game not in VIEWS or own not in VIEWS[game].SCREENS:
                return Table(self._storage, argument, self._storage.load(argument))
        make = VIEWS[game].SCREENS.get(own) if game in VIEWS else _SCREENS.get(name)
        screen = (make and intents.call(make, argument, self._storage)) or Home(self._storage)
        screen.address = screen.address or address
        return screen

    def _return_to_open_screens(self) -> None:
        for address, memo in json_object(self._host.tab.get(_OPEN)).get("screens", ()):
            self._visit(address)
            if memo:
                self.screen.recall(memo)

    def _apply_preferences(self) -> None:
        chosen = preferences.read(self._storage)
        if chosen["language"] == "auto":
            chosen["language"] = self._host.language
        if chosen != self._preferences:
            if chosen["language"] != self._preferences.get("language"):
                i18n.use(self._host.catalogue(chosen["language"]))
            self._preferences = chosen
            self._host.prefer(json.dumps(chosen))

    def _draw(self) -> None:
        host, screen = self._host, self.screen
        self._apply_preferences()
        self._notice, screen.notice = screen.notice or self._notice, ""
        deleted = self._deletions.offer(screen.address)
        is_busy = any(each.slot for each in (*self._behind, screen)) or screen.pause is not None
        is_busy |= bool(deleted or self._storage.refused) or isinstance(screen, ErrorScreen)
        if not is_busy and self._persistence.should_tell():
            self._advised_on = screen
        context = screen.view()._asdict()
        if news := screen.news:
            context |= {"news": news.text, "cues": news.cues}
            screen.news = news._replace(text="", cues=())
        unsaved = bool(self._storage.refused)
        html = self._templates.get_template("screen.html").render(
            context,
            template=screen.template,
            notice=self._notice,
            unsaved=unsaved,
            deleted=deleted,
            link_for_app=self._link_for_app,
            may_be_cleared=self._advised_on is screen,
            roomy=host.roomy,
            site=host.address,
        )
        if isinstance(screen, Home):
            host.tab.remove(_OPEN)
        else:
            screens = [(each.address, each.memo()) for each in (*self._behind, screen)]
            host.tab.set(_OPEN, json.dumps({"screens": screens}))
        host.show(html, screen.pause, unsaved)
        screen.has_worked |= screen.pause is None
        screen.was_drawn()
