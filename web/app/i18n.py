"""Translation. Every text on the page passes through here."""

from collections.abc import Iterable
from gettext import NullTranslations

from inkytable import GameError

_catalogue = NullTranslations()


def use(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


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
