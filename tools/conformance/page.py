"""The page for one game, drawn with the real templates and no browser."""

from functools import cache
from gettext import NullTranslations
from typing import Any, cast

from jinja2 import Environment, FileSystemLoader

from app.base.browser import Browser
from app.base.rendering import environment
from app.base.screen import Screen
from app.shell.page import Page
from app.storage.store import Storage
from inkytable.core.game import Game
from tools.paths import TEMPLATES


class _Memory(dict[str, str]):
    def names(self) -> list[str]:
        return list(self)

    def set(self, key: str, value: str) -> bool:
        self[key] = value
        return True

    def remove(self, key: str) -> None:
        self.pop(key, None)


class _NoBrowser:
    """As much of one as markup needs."""

    tab, roomy, address, language = _Memory(), True, "", "en"

    def catalogue(self, _language: str) -> NullTranslations:
        return NullTranslations()

    def prefer(self, _settings: str) -> None:
        """Nothing acts on them."""


class OneGame(Storage):
    """It gives the game itself, as a variant may have rules that a save wouldn't open with."""

    def __init__(self, game: Game[Any] | None = None) -> None:
        super().__init__(_Memory(), _Memory())
        self._game = game

    def load(self, _slot: str) -> Game[Any]:
        assert self._game is not None
        return self._game.copy()


def draw(screen: Screen) -> str:
    markup = _page().markup(screen)
    screen.was_drawn()
    return markup


def render(template: str, **variables: object) -> str:
    return _templates().get_template(template).render(variables)


@cache
def _page() -> Page:
    return Page(cast(Browser, _NoBrowser()), _templates(), OneGame())


@cache
def _templates() -> Environment:
    return environment(FileSystemLoader(TEMPLATES))
