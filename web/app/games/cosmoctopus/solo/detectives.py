"""The casebook's six investigators, as characters. They are our own."""

from collections.abc import Mapping

from app.base.i18n import N_, _
from app.games.cosmoctopus.text import words
from app.session.characters import Speaker
from inkytable.core.protocol import Setup
from inkytable.cosmoctopus.solo.detectives import cards_of

_NAMES = {
    "constable": N_("Constable Pell"),
    "gleaner": N_("The Gleaner"),
    "auditor": N_("Count Tally"),
    "shadow": N_("The Grey Shadow"),
    "archivist": N_("Archivist Rook"),
    "commissioner": N_("Commissioner Vane"),
}
_CASES = {
    "constable": ("beat", "siege"),
    "gleaner": ("rags",),
    "auditor": ("audit",),
    "shadow": ("followed", "pact"),
    "archivist": ("stacks",),
    "commissioner": ("rising",),
}


def beaten(stars: Mapping[str, int]) -> list[str]:
    return [name for name, keys in _CASES.items() if any(map(stars.get, keys))]


def speaker(name: str) -> Speaker:
    return Speaker(_(_NAMES[name]), f"face-{name}")


def of(setup: Setup) -> Speaker:
    """Whoever plays the Investigator in this game."""
    name = setup.options.get("detective")
    return speaker(name) if name else Speaker(_("Investigator"), "investigator")


def habit(name: str) -> str:
    return _("Habit: {rule}").format(rule=words.sentences(cards_of(name).revelations[0].effects))
