"""The page's one loop: take an intent, change something, save, and draw the screen.

An intent is the `data-do` text of the control that was used: a verb and its arguments.
"""

import json
from typing import Any

from jinja2 import Environment

from app.host import Host
from app.i18n import _, explain
from app.shelf import Shelf, read_json
from app.sitting import Focus, Sitting
from app.views import VIEWS
from inkytable import GameError, load, new_game
from inkytable.core.game import Game
from inkytable.core.protocol import Json

_OPEN = "inky-table/open"  # in the tab's storage: the game that a reload returns to


def home_context(settings: Json | None = None) -> Json:
    games = {name: view.home(settings) for name, view in VIEWS.items()}
    return {"games": games, "saves": [], "notice": "", "deleting": ""}


class Shell:
    def __init__(self, host: Host, templates: Environment) -> None:
        self.sitting: Sitting | None = None
        self._host = host
        self._templates = templates
        self._shelf = Shelf(host.device)
        self._settings = self._shelf.settings()
        self._stored: str | None = None  # the open game's save, as this tab last saw it
        self._unsaved = False
        self._notice = ""
        self._deleting = ""

    def handle(self, intent: str) -> None:
        verb, *args = intent.split(" ")
        self._notice = self._deleting = ""
        try:
            if self.sitting is None:
                self._at_home(verb, args)
            elif not self._catch_up(self.sitting):
                self._at_table(self.sitting, verb, args)
        except GameError as error:
            self._notice = explain(error)
        self._draw()

    def _at_home(self, verb: str, args: list[str]) -> None:
        match verb, args:
            case "begin", _:
                self._return_to_open_game()
            case "set", [name, value]:
                self._settings[name] = value
                self._shelf.remember(self._settings)
            case "start", [name]:
                self._sit(new_game(name, **VIEWS[name].quick_options(self._settings)))
            case "resume", [game_id]:
                self._resume(game_id)
            case "ask-delete", [game_id]:
                self._deleting = game_id
            case "delete", [game_id]:
                self._shelf.remove(game_id)

    def _at_table(self, sitting: Sitting, verb: str, args: list[str]) -> None:
        game = sitting.game
        before = _fingerprint(sitting)
        if verb not in ("next", "dismiss"):
            sitting.skip()
        match verb, args:
            case "home", _:
                self._leave(sitting)
                return
            case "again", _:
                self._leave(sitting)
                self._sit(Game.deal(game.rules, game.seats, None, game.setup.options))
                return
            case "next", _:
                sitting.step()
            case "show", [panel, *target]:
                sitting.focus = Focus(panel, int(target[0]) if target else 0)
            case "close" | "skip", _:
                sitting.focus = Focus()
            case "dismiss", _:
                pass
            case "undo", _:
                sitting.undo()
            case _ if all(map(str.isdecimal, args)):
                VIEWS[game.rules.name].handle(sitting, verb, list(map(int, args)))
        if self._unsaved or _fingerprint(sitting) != before:
            self._save(sitting)

    def _sit(self, game: Game[Any]) -> None:
        self.sitting = Sitting(game, VIEWS[game.rules.name].narrate)
        self._stored = self._shelf.get(game.id)
        self._save(self.sitting)

    def _resume(self, game_id: str) -> None:
        save = self._shelf.get(game_id)
        if save is not None:
            self._sit(load(save))

    def _return_to_open_game(self) -> None:
        opened = read_json(self._host.tab, _OPEN)
        self._resume(str(opened.get("id")))
        if self.sitting and opened.get("at") == _fingerprint(self.sitting):
            self.sitting.focus = Focus(*opened["focus"])

    def _leave(self, sitting: Sitting) -> None:
        if sitting.game.result is not None:
            self._shelf.remove(sitting.game.id)
        self.sitting = None

    def _catch_up(self, sitting: Sitting) -> bool:
        """Take over the moves that another tab made in this game, rather than overwrite them."""
        stored = self._shelf.get(sitting.game.id)
        if stored is None or stored == self._stored:
            return False
        self.sitting = None  # an unreadable save is left as it is
        self._sit(load(stored))
        self._notice = _("This game went on in another tab. Here is where it stands.")
        return True

    def _save(self, sitting: Sitting) -> None:
        game = sitting.game
        save = game.save()
        if save != self._stored:
            label = {"game": game.rules.name, **VIEWS[game.rules.name].label(sitting)}
            saved = self._shelf.put(game.id, save, label)
            if saved:
                self._stored = save
            elif not self._unsaved:
                self._notice = _("This browser won't let the game be saved. Keep this tab open.")
            self._unsaved = not saved

    def _draw(self) -> None:
        sitting = self.sitting
        if sitting is None:
            self._host.tab.remove(_OPEN)
            template, context = "home.html", home_context(self._settings)
            context.update(saves=list(map(_listing, self._shelf.labels())), deleting=self._deleting)
        else:
            name = sitting.game.rules.name
            opened = {"id": sitting.game.id, "at": _fingerprint(sitting), "focus": sitting.focus}
            self._host.tab.set(_OPEN, json.dumps(opened))
            template, context = f"{name}/table.html", VIEWS[name].context(sitting)
        context.update(notice=self._notice, roomy=self._host.roomy)
        html = self._templates.get_template(template).render(context)
        self._host.show(html, sitting.pause if sitting else None)


def _fingerprint(sitting: Sitting) -> list[int]:
    """Enough to tell whether the game has changed."""
    return [sitting.game.move_count, sitting.game.event_count]


def _listing(label: Json) -> Json:
    try:
        title, line = VIEWS[label["game"]].describe(label)
    except (LookupError, TypeError):
        title, line = _("A saved game"), ""
    return {"id": label["id"], "title": title, "line": line}
