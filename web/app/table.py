"""The table of any game: it passes intents to the sitting, and saves after each change."""

from typing import Any

from app.i18n import _
from app.screen import Next, Screen
from app.shelf import Shelf
from app.sitting import Focus, Sitting
from app.views import VIEWS
from inkytable.core.game import Game
from inkytable.core.protocol import Json


class Table(Screen):
    def __init__(self, shelf: Shelf, game: Game[Any]) -> None:
        self.address = f"table {game.id}"
        self.template = f"{game.rules.name}/table.html"
        self._shelf = shelf
        self._view = VIEWS[game.rules.name]
        self._unsaved = False
        self._sit(game)

    @property
    def pause(self) -> int | None:
        return self.sitting.pause

    @property
    def is_working(self) -> bool:
        return self.sitting.is_thinking

    def handle(self, verb: str, rest: str) -> Next:
        game = self.sitting.game
        if verb in ("home", "again"):
            if game.result is not None:
                self._shelf.remove(game.id)
            again = verb == "again"
            return Game.deal(game.rules, game.seats, None, game.setup.options) if again else verb
        if self._shelf.get(game.id) not in (None, self._stored):
            self._sit(self._shelf.load(game.id))
            self.notice = _("This game went on in another tab. Here is where it stands.")
            return None
        before = game.move_count
        try:
            self._act(verb, rest.split())
        finally:
            if self._unsaved or game.move_count != before:
                self._save()
        return None

    def context(self) -> Json:
        return self._view.context(self.sitting)

    def memo(self) -> Json:
        sitting = self.sitting
        return {"at": sitting.game.move_count, "focus": sitting.focus, "covered": sitting.covered}

    def recall(self, memo: Json) -> None:
        if memo.get("at") == self.sitting.game.move_count and self.pause is None:
            self.sitting.focus = Focus(*memo["focus"])
            self.sitting.covered &= memo["covered"]

    def _act(self, verb: str, args: list[str]) -> None:
        sitting = self.sitting
        if verb == "next":
            sitting.step()
            return
        sitting.skip()
        if sitting.pause is not None:
            return
        if sitting.covered:
            sitting.covered = verb != "uncover"
        elif verb == "show":
            sitting.focus = Focus(args[0], int(args[1]) if args[1:] else 0)
        elif verb in ("close", "skip"):
            sitting.focus = Focus()
        elif verb == "hint":
            sitting.ask_for_hint()
        elif verb == "undo":
            sitting.undo()
        elif all(map(str.isdecimal, args)):
            self._view.handle(sitting, verb, list(map(int, args)))

    def _sit(self, game: Game[Any]) -> None:
        self.sitting = Sitting(game, self._view.narrate)
        self._stored = self._shelf.get(game.id)  # the save as this tab last saw it
        self._save()

    def _save(self) -> None:
        game = self.sitting.game
        save = game.save()
        label = {"game": game.rules.name, "seats": game.seats, "over": game.result is not None}
        saved = self._shelf.put(game.id, save, label | self._view.label(self.sitting))
        if saved:
            self._stored = save
        elif not self._unsaved:
            self.notice = _("This browser won't let the game be saved. Keep this tab open.")
        self._unsaved = not saved
