"""The Jinja environment, the same at build time, in the browser and in tests."""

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
    templates.globals.update(_=_, ngettext=ngettext)
    return templates
