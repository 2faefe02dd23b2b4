"""Translation. Every text on the page passes through here."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from gettext import NullTranslations
from typing import TypeVar, cast

from inkytable import GameError

_Wording = TypeVar("_Wording", bound=Callable[..., object])

# Embeddings, overrides and isolates: each steers the direction of all the text that follows it.
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")
_PARAGRAPH = re.compile("[^\n\r\x1c-\x1e\x85\u2029]+")  # an isolate ends where one does
_RIGHT_TO_LEFT = {"R", "AL", "AN"}

_catalogue = NullTranslations()
_forgetters: list[Callable[[], None]] = []


def use(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue
    forget()


def forget() -> None:
    """Drop all text that is being kept."""
    for each in _forgetters:
        each()


def on_forgetting(drop: Callable[[], None]) -> None:
    _forgetters.append(drop)


def cached(wording: _Wording) -> _Wording:
    """Keep a function's latest results, until the language changes or a table is opened."""
    keeper = lru_cache(maxsize=256)(wording)
    on_forgetting(keeper.cache_clear)
    return cast(_Wording, keeper)


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    """The form that suits `count`, with `{n}` filled in."""
    return _catalogue.ngettext(one, many, count).replace("{n}", str(count))


def N_(message: str) -> str:  # noqa: N802
    """Mark a text for the catalogue, to be translated when it is shown."""
    return message


def listed(items: Iterable[str]) -> str:
    *most, last = list(items) or [""]
    if not most:
        return last
    return _("{most} and {last}").format(most=", ".join(most), last=last)


def isolated(name: str) -> str:
    """A user's text, ready for a sentence: if it runs right to left, it turns nothing around it.

    This is for showing only. Never store the result, or put it in a field.
    """
    if name.isascii():
        return name
    name = without_direction_controls(name)
    if _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, name)):
        return name
    return _PARAGRAPH.sub("\u2068\\g<0>\u2069", name)


def without_direction_controls(name: str) -> str:
    """It also takes off what `isolated` puts on."""
    return _DIRECTION_CONTROLS.sub("", name)


def explain(error: GameError) -> str:
    values = {
        key: isolated(value) if isinstance(value, str) else value
        for key, value in error.values.items()
    }
    return _(error.template).format(**values)
