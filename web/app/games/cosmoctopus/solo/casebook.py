"""The casebook's two screens: the map of all cases, and one case before it is played."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.base.i18n import _
from app.base.screen import BACK, Next, Screen
from app.games.cosmoctopus.screens import realms
from app.games.cosmoctopus.solo import case_text, cases, terms
from app.games.cosmoctopus.solo.case_mode import Case
from app.games.cosmoctopus.solo.stories import CHAPTERS, STORIES
from app.games.cosmoctopus.text import words
from app.session.mode import Award
from app.storage import progress
from app.storage.store import Storage
from inkytable import GameError

_IN_A_CHAPTER = len(STORIES) // len(CHAPTERS)


class Stop(NamedTuple):
    key: str
    number: int
    picture: str
    title: str
    stars: Sequence[bool]
    state: str  # "won", "open" or "locked"


class Leg(NamedTuple):
    title: str
    line: str
    tone: str
    stops: Sequence[Stop]


class MapView(NamedTuple):
    stars: int
    most: int
    chapters: Sequence[Leg]
    next: Stop | None


class CaseView(NamedTuple):
    key: str
    title: str
    picture: str
    scene: str
    idea: str
    facts: Sequence[str]
    rules: Sequence[str]
    awards: Sequence[Award]
    slot: str  # of an unfinished try


class Casebook(Screen):
    template = "games/cosmoctopus/casebook.html"

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def on_locked(self) -> None:
        raise GameError("Win any one of the open cases, and the next one opens.")

    def view(self) -> MapView:
        earned = progress.read(self._storage)
        stops = [_stop(key, earned.stars) for key in STORIES]
        chapters = [
            Leg(_(title), _(line), tone, stops[n * _IN_A_CHAPTER :][:_IN_A_CHAPTER])
            for n, (title, line, tone) in enumerate(CHAPTERS)
        ]
        first = next((each for each in stops if each.state == "open"), None)
        return MapView(earned.star_count, len(cases.STARS) * len(stops), chapters, first)


class CaseScreen(Screen):
    template = "games/cosmoctopus/case.html"

    def __init__(self, storage: Storage, key: str) -> None:
        self._storage, self._key = storage, key if key in STORIES else next(iter(STORIES))
        self._deal = cases.deal(self._key)

    def on_leave(self) -> Next:
        """From an end screen nothing lies behind it, and the way back is by the map."""
        return BACK if self.is_a_visit else "cosmoctopus/casebook"

    def on_begin_case(self) -> Next:
        return Case.start(self._storage, self._key)

    def view(self) -> CaseView:
        key, story, (game, par, feat) = self._key, STORIES[self._key], self._deal
        stars, options = _stop(key, progress.read(self._storage).stars).stars, game.setup.options
        level, has_company = options["investigator"], bool(game.seats[1:])
        facts = [_("Rivals") if not level else _("Co-op") if has_company else _("Solo")]
        facts += [_(words.DIFFICULTIES[level])] if level else []
        facts.append(realms.name_of(options["layout"]))
        return CaseView(
            key,
            case_text.title(key),
            story.picture,
            _(story.scene),
            _(story.idea),
            facts,
            terms.bent_rules(game.setup),
            list(map(Award, case_text.goals(par, feat), stars)),
            next(iter(Case.slots(self._storage, key)), ""),
        )


def _stop(key: str, stars: Mapping[str, int]) -> Stop:
    story, held = STORIES[key], stars.get(key, 0)
    state = "won" if held else "open" if key in cases.open_ones(stars) else "locked"
    lit = [bool(held & star) for star in cases.STARS]
    return Stop(key, cases.number(key), story.picture, _(story.title), lit, state)
