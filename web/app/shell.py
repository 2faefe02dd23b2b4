"""The page's one loop: give an intent to the screen, go where it says, and draw.

An intent is the `data-do` text of the control that was used: a verb, and then its arguments.
"""

import json

from jinja2 import Environment

from app.home import Home
from app.host import Host
from app.i18n import explain
from app.screen import Next, Screen
from app.shelf import Shelf, read_json
from app.table import Table
from app.views import VIEWS
from inkytable import GameError

_OPEN = "inky-table/open"  # in the tab's storage: the screen that a reload returns to


class Shell:
    def __init__(self, host: Host, templates: Environment) -> None:
        self._host = host
        self._templates = templates
        self._shelf = Shelf(host.device)
        self.screen: Screen = Home(self._shelf)

    def handle(self, intent: str) -> None:
        verb, _space, rest = intent.partition(" ")
        try:
            if verb == "begin":
                self._return_to_open_screen()
            elif verb != "dismiss":
                self._go(rest if verb == "open" else self.screen.handle(verb, rest))
        except GameError as error:
            self.screen.notice = explain(error)
        if verb == "next" and self.screen.is_working and not self.screen.notice:
            self._host.carry_on()
        else:
            self._draw()

    def _go(self, where: Next) -> None:
        if isinstance(where, str):
            self.screen = self._screen_at(where)
        elif where is not None:
            self.screen = Table(self._shelf, where)

    def _screen_at(self, address: str) -> Screen:
        name, _space, argument = address.partition(" ")
        game, _slash, screen = name.partition("/")
        if name == "table":
            return Table(self._shelf, self._shelf.load(argument))
        if game in VIEWS and screen in VIEWS[game].SCREENS:
            return VIEWS[game].SCREENS[screen](self._shelf, argument)
        return Home(self._shelf)

    def _return_to_open_screen(self) -> None:
        if opened := read_json(self._host.tab, _OPEN):
            self._go(str(opened.get("address")))
            self.screen.recall(opened.get("memo", {}))

    def _draw(self) -> None:
        screen = self.screen
        if isinstance(screen, Home):
            self._host.tab.remove(_OPEN)
        else:
            self._host.tab.set(
                _OPEN, json.dumps({"address": screen.address, "memo": screen.memo()})
            )
        notice, screen.notice = screen.notice, ""
        template = self._templates.get_template(screen.template)
        html = template.render(screen.context(), notice=notice, roomy=self._host.roomy)
        self._host.show(html, screen.pause)
