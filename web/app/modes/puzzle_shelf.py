"""The puzzles' own screen, and the choice of the next one."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.base import content
from app.base.content import Row
from app.base.i18n import N_, _
from app.base.screen import Next, Screen
from app.modes.puzzle import Puzzle, id_of
from app.session.manifest import MANIFESTS
from app.storage import progress
from app.storage.progress import Progress
from app.storage.store import Storage
from inkytable import load
from inkytable.core.options import seed_or_fresh
from inkytable.core.rng import Rng

THEMES = {
    "win": N_("Win now"),
    "knowledge": N_("Forbidden Knowledge"),
    "constellation": N_("A constellation"),
    "chain": N_("Chains"),
    "discards": N_("Paying with cards"),
    "journey": N_("Extra Moves"),
    "free": N_("Free plays"),
    "payment": N_("The right payment"),
    "few": N_("One or two cards"),
    "long": N_("Long plays"),
    "bridge": N_("Joining groups"),
}
IDEAS = {"cards": N_("The cards in your hand"), "group": N_("The biggest group"), **THEMES}
_FOR_A_REPEAT = 150  # points of rating
_LATEST = 7  # tries that are shown


class Shelf(NamedTuple):
    name: str
    title: str
    picture: str
    rating: int
    solved: int
    total: int
    latest: Sequence[bool]
    themes: Mapping[str, str]


class ShelvesView(NamedTuple):
    games: Sequence[Shelf]


def next_for(earned: Progress, game: str, theme: str) -> Row:
    """An untried one near the rating, and unlike the last. Once all are tried, any of them."""
    of_the_game = [row for row in content.rows("puzzles") if row["game"] == game]
    rows = [row for row in of_the_game if theme in row["themes"].split()] or of_the_game
    tried = {
        row["link"]: earned.puzzles.get(id_of(row["link"], int(row["goal"]))) for row in of_the_game
    }
    done = sorted((it.when, n) for n, row in enumerate(of_the_game) if (it := tried[row["link"]]))
    last, rating = [of_the_game[n] for _time, n in done[-2:]], earned.ratings(game)[-1]
    mastered = [idea_of(row) for row in last if (it := tried[row["link"]]) and it.is_solved]

    def distance(row: Row) -> int:
        repeats = mastered.count(idea_of(row))
        return abs(int(row["rating"]) - rating) + _FOR_A_REPEAT * repeats

    if fresh := sorted((row for row in rows if tried[row["link"]] is None), key=distance):
        seeds = {load(each["link"]).seed for each in last}  # several may come from one game
        return next((row for row in fresh[:3] if load(row["link"]).seed not in seeds), fresh[0])
    return Rng(seed_or_fresh(None)).pick(rows)


def idea_of(row: Row) -> str:
    """The later a theme is listed, the more it says."""
    return next((each for each in reversed(IDEAS) if each in row["themes"].split()), "")


class Shelves(Screen):
    template = "modes/puzzles.html"

    def __init__(self, storage: Storage) -> None:
        self._storage, self._rows = storage, content.rows("puzzles")

    def on_play(self, _mode: str, game: str) -> Next:
        return Puzzle.start(self._storage, game)

    def view(self) -> ShelvesView:
        earned, games = progress.read(self._storage), {row["game"] for row in self._rows}
        return ShelvesView([self._shelf(earned, name) for name in MANIFESTS if name in games])

    def _shelf(self, earned: Progress, game: str) -> Shelf:
        rows, attempts = [row for row in self._rows if row["game"] == game], earned.attempts(game)
        themes = {theme for row in rows for theme in row["themes"].split()}
        return Shelf(
            game,
            _(MANIFESTS[game].title),
            MANIFESTS[game].picture,
            earned.ratings(game)[-1],
            sum(each.is_solved for each in attempts),
            len(rows),
            [each.is_solved for each in attempts[-_LATEST:]],
            {key: _(name) for key, name in THEMES.items() if key in themes},
        )
