"""A finished game in a few words, for the records and the daily deal."""

from collections.abc import Sequence

from app.base.i18n import N_, _, ngettext
from app.session.game_over import FRIENDS
from app.session.manifest import MANIFESTS
from app.session.mode import MODES
from app.session.seating import LEVEL_NAMES
from app.storage.notes import GUIDED, HINTED, RETRIED
from app.storage.records import Entry

_MARKS = {GUIDED: N_("guided"), HINTED: N_("hinted"), RETRIED: N_("retried")}
_RIVALS = {**LEVEL_NAMES, "random": N_("Random"), FRIENDS: N_("With friends")}
_BARS = "▁▂▃▄▅▆▇█"


def mode(game: str, keys: tuple[str, ...]) -> str:
    names = {**MANIFESTS[game].variants, **_RIVALS}
    names |= {name: each.title for name, each in MODES.items() if each.title}
    return " · ".join(MANIFESTS[game].variant_names(keys, names))


def levels(game: str, keys: Sequence[str]) -> str:
    names = {**MANIFESTS[game].variants, **_RIVALS}
    return " · ".join(_(names[key]) for key in keys)


def against_par(turns: int, par: int) -> str:
    """`turns` is 0 for a game that wasn't won."""
    if not turns:
        return _("Par {par}").format(par=par)
    if turns == par:
        return _("Level with par {par}").format(par=par)
    text = _("{n} under par {par}") if turns < par else _("{n} over par {par}")
    return text.format(n=abs(turns - par), par=par)


def outcome(entry: Entry) -> str:
    score, turns = entry.score, len(entry.score.race)
    if not entry.is_mine:
        return ngettext("{n} turn", "{n} turns", turns)
    if score.won:
        text = ngettext("Won {score} in {n} turn", "Won {score} in {n} turns", turns)
    else:
        text = ngettext("Lost {score} in {n} turn", "Lost {score} in {n} turns", turns)
    return text.format(score=f"{score.race[-1]}:{score.race[-1] - score.lead}")


def marks(entry: Entry) -> list[str]:
    return named(entry.marks)


def named(marks: Sequence[str]) -> list[str]:
    return [_(_MARKS[mark]) for mark in marks]


def bars(entry: Entry) -> str:
    """The player's points, turn by turn. It says nothing of the deal."""
    race = entry.score.race
    top = max(1, *race, race[-1] - entry.score.lead)
    return "".join(_BARS[round(max(0, points) * (len(_BARS) - 1) / top)] for points in race)
