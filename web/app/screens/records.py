"""The records: wins by game and difficulty, the best games and the latest."""

from collections.abc import Sequence
from typing import NamedTuple

from app.base.i18n import _
from app.base.screen import Link, Next, Screen
from app.screens import achievements
from app.session import result_text
from app.session.manifest import MANIFESTS
from app.session.mode import MODES
from app.storage import records
from app.storage.records import Entry
from app.storage.store import Storage
from inkytable.core.protocol import Json


class Row(NamedTuple):
    outcome: str
    mode: str
    date: str
    marks: Sequence[str]
    is_won: bool
    do: str  # empty if the game can't be opened


class Tally(NamedTuple):
    name: str
    played: int
    won: int
    helped: int
    has_winner: bool
    best: Sequence[Row]


class GameRecords(NamedTuple):
    name: str
    title: str
    picture: str
    played: int
    modes: Sequence[Tally]
    latest: Sequence[Row]


class RecordsView(NamedTuple):
    figures: Sequence[achievements.Figure]
    badges: Sequence[achievements.Badge]
    shows_feats: bool
    games: Sequence[GameRecords]


class Records(Screen):
    template = "screens/records.html"

    def __init__(self, storage: Storage) -> None:
        self._storage, self._shows_feats = storage, False

    def on_section(self, _name: str) -> None:
        self._shows_feats = not self._shows_feats

    def on_look(self, game: str, wanted: str) -> Next:
        found = (each for each in records.read(self._storage, game) if each.id == wanted)
        return next((Link(each.link, is_recorded=True) for each in found), None)

    def on_start(self, game: str) -> Next:
        return MODES["free"].start(self._storage, game)

    def memo(self) -> Json:
        return {"shows_feats": self._shows_feats}

    def recall(self, memo: Json) -> None:
        self._shows_feats = bool(memo.get("shows_feats"))

    def view(self) -> RecordsView:
        figures, badges = achievements.figures(self._storage), achievements.badges(self._storage)
        games = [self._of(game) for game in MANIFESTS]
        return RecordsView(figures, badges, self._shows_feats, games)

    def _of(self, game: str) -> GameRecords:
        entries = records.read(self._storage, game)
        modes = [_tally(game, *each) for each in sorted(records.by_mode(entries).items())]
        latest = [_row(game, each) for each in entries[::-1][: records.LATEST]]
        manifest = MANIFESTS[game]
        return GameRecords(game, _(manifest.title), manifest.picture, len(entries), modes, latest)


def _tally(game: str, mode: tuple[str, ...], entries: Sequence[Entry]) -> Tally:
    wins = [each for each in entries if each.score.won and each.is_mine]
    return Tally(
        result_text.mode(game, mode),
        len(entries),
        len(wins),
        helped=sum(bool(each.marks) for each in wins),
        has_winner=any(each.is_mine for each in entries),
        best=[_row(game, each) for each in records.best(game, entries)],
    )


def _row(game: str, entry: Entry) -> Row:
    marks = result_text.marks(entry) + [_("daily")] * bool(entry.daily)
    mode, do = result_text.mode(game, entry.mode), entry.link and f"look {game} {entry.id}"
    is_won = bool(entry.score.won and entry.is_mine)
    return Row(result_text.outcome(entry), mode, entry.finished[:10], marks, is_won, do)
