"""What follows a game: its entry in the records, and the games that can come next."""

import time
import zlib
from typing import Any

from app.kept import notes, records
from app.kept.notes import RETRIED, Note
from app.kept.records import Entry
from app.kept.shelf import Shelf
from app.play.seating import people_of
from app.play.sitting import Sitting
from app.play.views import CHRONICLES
from inkytable.core import trail
from inkytable.core.bots import LEVELS
from inkytable.core.game import Game
from inkytable.core.trail import Score

FRIENDS = "friends"  # as a mode, beside the bots' levels


def record(shelf: Shelf, sitting: Sitting, note: Note) -> None:
    game = sitting.game
    name = f"{game.id}-{zlib.crc32(repr(list(game.moves)).encode()):08x}"
    is_known = any(each.id == name for each in records.read(shelf, game.rules.name))
    is_unclaimed = note.by_link and sitting.own is None
    if is_known or is_unclaimed or sitting.is_guest or not sitting.people:
        return
    entry = Entry(
        name,
        time.strftime("%Y-%m-%d %H:%M:%S"),
        (*CHRONICLES[game.rules.name].mode(game), *_rivals(game)),
        _score(game, sitting.people[0]),
        is_mine=len(sitting.people) == 1 or game.rules.cooperative(game.setup),
        marks=note.marks,
        daily=note.daily,
        link=game.link() if game.is_whole else "",
    )
    records.add(shelf, game.rules.name, [entry])


def another(shelf: Shelf, sitting: Sitting, note: Note, same_deal: bool) -> Game[Any]:
    game = sitting.game
    seats = [seat._replace(name="") if sitting.is_guest else seat for seat in game.seats]
    fresh = game.redealt(game.seed if same_deal else None, seats)
    again = Note(note.by_link, note.seat)
    if same_deal:
        again = again._replace(to_beat=note.to_beat, marks=(RETRIED,))
    notes.write(shelf, fresh.id, again)
    return fresh


def retry(shelf: Shelf, game: Game[Any], moves: int) -> Game[Any]:
    """From an earlier position, on this device alone."""
    fresh = game.rewound(moves)
    notes.write(shelf, fresh.id, Note(marks=(RETRIED,)))
    return fresh


def _rivals(game: Game[Any]) -> list[str]:
    if game.rules.cooperative(game.setup):
        return []
    if len(people_of(game.seats)) > 1:
        return [FRIENDS]
    return [max((seat.bot for seat in game.seats if seat.bot), key=LEVELS.index)]


def _score(game: Game[Any], seat: int) -> Score:
    if game.is_whole:
        return trail.score(game.record(), seat)
    points, best = game.rules.linking.standing(game.state, seat)
    won = game.result is not None and seat in game.result.winners
    return Score(seat, won, points - best, (points,) * max(1, game.state.round))
