"""The top of the records: stars, ratings, the best levels beaten, and the feats."""

from collections.abc import Sequence
from typing import NamedTuple

from app.base.i18n import _
from app.session import result_text
from app.session.manifest import MANIFESTS
from app.storage import progress, records
from app.storage.progress import Progress
from app.storage.records import Entry
from app.storage.store import Storage

_PUZZLES, _DAYS = 25, 7


class Figure(NamedTuple):
    picture: str
    value: str
    label: str


class Badge(NamedTuple):
    picture: str
    title: str
    text: str
    is_earned: bool


def figures(storage: Storage) -> list[Figure]:
    earned, found = progress.read(storage), []
    found.append(Figure("investigator", str(earned.star_count), _("Casebook stars")))
    for name, manifest in MANIFESTS.items():
        title = _(manifest.title)
        if earned.attempts(name):
            label = _("Puzzle rating · {game}").format(game=title)
            found.append(Figure("puzzle", str(earned.ratings(name)[-1]), label))
        if best := _best_levels(name, records.read(storage, name)):
            label = _("Best level beaten · {game}").format(game=title)
            found.append(Figure(manifest.picture, result_text.levels(name, best), label))
    return found


def badges(storage: Storage) -> list[Badge]:
    earned, found = progress.read(storage), []
    for manifest in MANIFESTS.values():
        for key, feat in manifest.feats().items():
            found.append(Badge(feat.picture, _(feat.title), feat.text, key in earned.feats))
    entries = [each for name in MANIFESTS for each in records.read(storage, name)]
    return sorted([*found, *_milestones(storage, earned, entries)], key=lambda it: not it.is_earned)


def _milestones(storage: Storage, earned: Progress, entries: Sequence[Entry]) -> list[Badge]:
    """Those that no one game earns."""
    solved = sum(each.is_solved and each.rating > 0 for each in earned.puzzles.values())
    streak = max(records.longest_streak(storage, name) for name in MANIFESTS)
    dailies = (each for each in entries if each.daily and each.score.won and not each.marks)
    is_under_par = any(len(each.score.race) < (each.par or 0) for each in dailies)
    cases, stars = len(earned.stars), earned.star_count
    return [
        Badge("face-constable", _("Known to the Police"), _("Win 6 cases."), cases >= 6),
        Badge("face-commissioner", _("Case Closed"), _("Win all 24 cases."), cases >= 24),
        Badge("art-star-altar", _("Every Star"), _("Earn all 72 stars."), stars >= 72),
        Badge(
            "puzzle",
            _("Puzzler"),
            _("Solve {n} puzzles at the first try.").format(n=_PUZZLES),
            solved >= _PUZZLES,
        ),
        Badge(
            "daily",
            _("A Week of Nights"),
            _("Play the daily deal {n} days in a row.").format(n=_DAYS),
            streak >= _DAYS,
        ),
        Badge("art-barn-owl", _("Under Par"), _("Win a daily deal under its par."), is_under_par),
    ]


def _best_levels(game: str, entries: Sequence[Entry]) -> list[str]:
    """The top rung of each ladder, in wins with no hint, no guide and no twist."""
    wins = (each for each in entries if each.score.won and each.is_mine)
    fair = (each for each in wins if {*each.marks} <= {"retried"} and "twist" not in each.mode)
    beaten = {key for each in fair for key in each.mode}
    rungs = ([key for key in ladder if key in beaten] for ladder in MANIFESTS[game].ladders())
    return [each[-1] for each in rungs if each]
