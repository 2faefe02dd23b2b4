"""The page's one loop: give an intent to the screen, go where it says, and draw."""

import json
import time
from collections.abc import Callable

from jinja2 import Environment

from app.base import content, intents
from app.base.browser import Browser
from app.base.i18n import _, explain
from app.base.screen import BACK, Deletion, File, Link, Next, Notice, Play, Refusal, Screen, Visit
from app.screens.error import ErrorScreen
from app.screens.home import Home
from app.screens.table import Table
from app.screens.waiting import Waiting
from app.session import cleanup
from app.session.manifest import MANIFESTS
from app.session.mode import MODES
from app.sharing import open_link
from app.shell.page import Page
from app.storage import player, seats
from app.storage.store import SAVE, Storage, json_object
from inkytable import GameError
from inkytable.core.errors import MissingDeckError, NewerError
from inkytable.core.lazy import Lazy
from inkytable.registry import GAMES

# In the tab's storage: the screens that a reload returns to, and a link to try after an update.
_OPEN = "inky-table/open"
_TOO_NEW = "inky-table/too-new"

_SCREENS = Lazy[Callable[..., Screen]](
    about="app.screens.about:About",
    backup="app.screens.backup:BackupScreen",
    daily="app.modes.daily_screen:DailyScreen",
    friends="app.screens.friends:Friends",
    keys="app.screens.settings:Keys",
    picture="app.screens.picture:Picture",
    proof="app.modes.replay:watch_proof",
    puzzles="app.modes.puzzle_shelf:Shelves",
    race="app.modes.race_screen:RaceScreen",
    recorded="app.screens.recorded:Recorded",
    records="app.screens.records:Records",
    review="app.screens.review:Review",
    rules="app.screens.rules:Rules",
    settings="app.screens.settings:Settings",
)


class Router:
    """Its own `on_VERB` intents mean the same on every screen, and so do the page's."""

    def __init__(self, browser: Browser, templates: Environment) -> None:
        self._browser = browser
        content.use(browser.table)
        self._storage = Storage(browser.device, browser.tab)
        self._behind: list[Screen] = []  # those that `visit` left, for `back`
        self.page = Page(browser, templates, self._storage)
        self.screen: Screen = Home(self._storage)

    def handle(self, intent: str, is_followed: bool = False) -> None:
        """Where another intent follows at once, nobody would see this one's screen."""
        verb, _space, rest = intent.partition(" ")
        self.page.hear(verb)
        try:
            self._act(verb, rest)
            if verb == "next" and self.screen.is_working and not self.screen.notice:
                self._browser.carry_on()
            elif not is_followed:
                self._draw()
        except Exception as error:
            self.screen = ErrorScreen(self.screen, intent, error, self._browser.version)
            self._browser.complain(self.screen.report)
            self._draw()

    def on_begin(self) -> Next:
        """Return to the open screens, and to a link that waited for this version."""
        for address, memo in json_object(self._browser.tab.get(_OPEN)).get("screens", ()):
            self._visit(address)
            if memo:
                self.screen.recall(memo)
        waiting = json_object(self._browser.tab.get(_TOO_NEW))
        if not waiting or waiting.get("for") == self._browser.version:
            return None
        self._browser.tab.remove(_TOO_NEW)
        return Link(str(waiting.get("link")))

    def on_open(self, address: str) -> Next:
        return address

    def on_back(self) -> Next:
        return BACK

    def on_visit(self, address: str) -> Next:
        """The rules that are opened from a game list its own cards."""
        is_about_the_game = address.startswith("rules ") and self.screen.slot
        return Visit(f"{address} {self.screen.slot}" if is_about_the_game else address)

    def on_arrive(self, link: str) -> Next:
        self.page.offer_to_the_app(link)
        return Link(link)

    def on_rename(self, typed: str) -> None:
        player.rename(self._storage, typed)

    def on_export(self) -> Next:
        from app.storage import backup  # most visits start without it

        return File(time.strftime("inky-table-%Y-%m-%d.json"), backup.export(self._storage))

    def on_share_file(self, verb: str, rest: str = "") -> Next:
        """As that intent, but its file goes to the share sheet."""
        if not isinstance(file := self._next(verb, rest), File):
            return file
        self._browser.share_file(*file)
        return None

    def on_check(self) -> Next:
        return self.screen.handle("refresh", "")

    def on_undelete(self) -> Next:
        self.page.deletions.undo()
        return self.on_check()

    def on_fault(self, report: str) -> None:
        raise RuntimeError(f"In the page's JavaScript: {report}")

    def _act(self, verb: str, rest: str) -> None:
        before, storage = self.screen, self._storage
        if verb == "next":
            storage.give_way()
        else:
            storage.catch_up()
        try:
            self._go(self._next(verb, rest))
        except GameError as error:
            self.screen.notice = Refusal(explain(error))
        if not self._behind and (self.screen is not before or isinstance(before, Home)):
            if not storage.is_on_show(self.screen.slot):
                storage.put_away_finished()
            list(cleanup.steps(storage, spared=self.screen.slot))
        if verb != "next":
            storage.try_again()  # it may have made room
        for key in [key for key in storage.moved if not key.startswith(SAVE)]:
            del storage.moved[key]
            self.screen.notice = _("Another tab changed this too. Both versions are kept.")

    def _next(self, verb: str, rest: str) -> Next:
        handler = intents.handler_of(self, verb) or intents.handler_of(self.page, verb)
        return intents.call(handler, rest) if handler else self.screen.handle(verb, rest)

    def _go(self, where: Next) -> None:
        match where:
            case File():
                self._browser.download(*where)
            case Deletion():
                self.page.deletions.make(where.message, where.changes, where.before)
                self._go(where.then or self.on_check())
            case Notice():
                self._go(where.address)
                self.screen.notice = where.text
            case Link():
                self._follow(where)
            case Visit():
                self._visit(where.address)
            case Play():
                self.screen, self._behind = Table(self._storage, where.slot, where.game), []
                self.screen.notice = where.notice
            case str() if where == BACK and self._behind:
                self.screen = self._behind.pop()
                self._go(self.on_check())
            case str():
                self.screen, self._behind = self._screen_at(where), []

    def _visit(self, address: str) -> None:
        if address != self.screen.address:
            screen = self._screen_at(address)
            self._behind.append(self.screen)
            self.screen, screen.is_a_visit = screen, True

    def _follow(self, wanted: Link) -> None:
        try:
            link = open_link.read(self._storage, wanted.text)
        except MissingDeckError as error:
            game = str(error.values["game"])
            self._go(f"{game}/{MANIFESTS[game].deck_screen} {wanted.text}")
            raise
        except NewerError:
            waiting = {"link": wanted.text, "for": self._browser.version}
            self._browser.tab.set(_TOO_NEW, json.dumps(waiting))
            raise
        if seats.kept(self._storage, link.id) is not None:
            self.page.offer_to_the_app("")  # this game is played here
        if not wanted.is_recorded:
            self._go(open_link.receive(self._storage, link))
        elif (play := open_link.reopen(self._storage, link)).game.result is not None:
            self._visit(f"recorded {play.slot}")
            self.screen.notice = play.notice
        else:
            self._go(play)

    def _screen_at(self, address: str) -> Screen:
        """Its name is a shared screen's, a mode's, or `GAME/KEY` for a game's own."""
        name, _space, arguments = address.partition(" ")
        if name == "table":
            # What is saved for one of a game's own screens has that screen's name for its game.
            name = self._storage.open(arguments, lambda save: save.game)
            if not _maker(name):
                game = self._storage.load(arguments)
                return Table(self._storage, arguments, game)
        make = _maker(name)
        try:
            screen = (make and intents.call(make, arguments, self._storage)) or Home(self._storage)
        except content.NotHereYetError:
            screen = Waiting()
        screen.address = screen.address or address
        return screen

    def _draw(self) -> None:
        screens = [*self._behind, self.screen]
        self.page.draw(self.screen, is_in_a_game=any(each.slot for each in screens))
        if isinstance(self.screen, Home):
            self._browser.tab.remove(_OPEN)
        else:
            memos = [(each.address, each.memo()) for each in screens]
            self._browser.tab.set(_OPEN, json.dumps({"screens": memos}))


def _maker(name: str) -> Callable[..., Screen] | None:
    game, _slash, key = name.partition("/")
    if game in GAMES:
        return MANIFESTS[game].screens.get(key)
    return _SCREENS.get(name) or (MODES[name].screen if name in MODES else None)
