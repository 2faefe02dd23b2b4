"""The Jinja environment, the same at build time, in the browser and in tests."""

from functools import lru_cache

from jinja2 import BaseLoader, Environment, StrictUndefined

from app.i18n import _, ngettext


def environment(loader: BaseLoader) -> Environment:
    templates = Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    # Most of a screen is as it was, so `remembered(macro)` keeps its markup. Such a macro takes
    # hashable arguments and translates nothing itself.
    templates.globals.update(_=_, ngettext=ngettext, remembered=lru_cache(maxsize=512))
    return templates
