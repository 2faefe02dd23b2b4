"""Translation. Every text on the page passes through here."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from gettext import NullTranslations
from typing import TypeVar, cast

from inkytable import GameError

_Wording = TypeVar("_Wording", bound=Callable[..., object])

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


def explain(error: GameError) -> str:
    return _(error.template).format(**error.values)
