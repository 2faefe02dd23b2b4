"""The Jinja environment, the same at build time, in the browser and in tests."""

from collections.abc import Callable, MutableMapping
from typing import Any

from jinja2 import BaseLoader, Environment, StrictUndefined

from app.base import i18n
from app.base.i18n import _, ngettext


class _Quicker(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own is a `ChainMap`, which each import in a template walks through."""
        return {**self.globals, **(d or {})}


def environment(loader: BaseLoader) -> Environment:
    templates = _Quicker(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    # Most of a screen is as it was, so these two keep a macro's markup for its next call.
    templates.globals.update(_=_, ngettext=ngettext, remembered=i18n.cached, recent=recent)
    return templates


def recent(macro: Callable[..., str], most: int = 1) -> Callable[..., str]:
    """As `remembered`, for arguments that have no hash. Nothing may change them afterwards."""
    calls: list[tuple[object, ...]] = []
    results: list[str] = []
    i18n.on_forgetting(calls.clear)

    def call(*arguments: object) -> str:
        if arguments in calls:
            return results[calls.index(arguments)]
        results.insert(0, macro(*arguments))
        calls.insert(0, arguments)
        del calls[most:], results[most:]
        return results[0]

    return call
