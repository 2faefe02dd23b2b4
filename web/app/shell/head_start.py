"""What a snapshot of Python's memory holds: code, and our own cards.

It is prepared in a worker, which has no storage. Cases and puzzles stay out until they are opened.
"""

import gc
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib import import_module
from io import BytesIO
from pkgutil import get_data

from jinja2 import Environment, ModuleLoader

from app.base.rendering import environment
from inkytable.registry import GAMES

_FOR_PYSCRIPT = ("base64", "html")  # which can itself be imported only in a page
_GAME = "cosmoctopus"
_MODULES = (*_FOR_PYSCRIPT, "app.shell.router", "app.modes.free", f"app.games.{_GAME}.manifest")
_TEMPLATES = (
    "screen.html",
    *(f"components/{name}.html" for name in ("parts", "table_parts", "log")),
    *(
        f"games/{_GAME}/{name}.html"
        for name in ("table", "cards", "pieces", "seats", "panels", "choices", "offer")
    ),
)


@cache
def templates(archive: str) -> Environment:
    return environment(ModuleLoader(f"{archive}/templates"))


@cache
def catalogue(language: str) -> NullTranslations:
    compiled = language not in ("en", "auto") and get_data("app", f"locale/{language}.mo")
    return GNUTranslations(BytesIO(compiled)) if compiled else NullTranslations()


def prepare(archive: str) -> None:
    """Reading a snapshot takes time too, so it has only what a solo game of Cosmoctopus needs."""
    for module in _MODULES:
        import_module(module)
    for name in _TEMPLATES:
        templates(archive).get_template(name)
    GAMES[_GAME].configure(1, {})  # which reads its cards
    # What is empty isn't kept, so wipe the memory that has been used and freed.
    gc.collect()
    blocks = [bytes(1 << 18) for _block in range(32)]
    del blocks
