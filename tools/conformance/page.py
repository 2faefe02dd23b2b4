"""The page's screens for one game, drawn with the real templates and no browser."""

from functools import cache
from typing import Any

from jinja2 import Environment, FileSystemLoader

from app.base.rendering import environment
from app.base.screen import Screen
from app.storage.store import Storage
from inkytable.core.game import Game
from inkytable.core.protocol import Json
from tools.paths import TEMPLATES


class _Memory(dict[str, str]):
    def names(self) -> list[str]:
        return list(self)

    def set(self, key: str, value: str) -> bool:
        self[key] = value
        return True

    def remove(self, key: str) -> None:
        self.pop(key, None)


class OneGame(Storage):
    """It gives the game itself, as a variant may have rules that a save wouldn't open with."""

    def __init__(self, game: Game[Any]) -> None:
        super().__init__(_Memory(), _Memory())
        self._game = game

    def load(self, _slot: str) -> Game[Any]:
        return self._game.copy()


def draw(screen: Screen) -> str:
    return render(screen.template, screen.context())


def render(template: str, context: Json) -> str:
    return _templates().get_template(template).render(context, roomy=True, site="")


@cache
def _templates() -> Environment:
    return environment(FileSystemLoader(TEMPLATES))
