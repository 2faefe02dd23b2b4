"""What follows a game: its entry in the records, and the games that can come next."""

import time
from collections.abc import Iterator, Sequence
from typing import Any

from app.modes import daily
from app.session.manifest import CHRONICLES
from app.session.seating import people_of
from app.session.session import Session
from app.storage import branches, known_deals, notes, records
from app.storage.notes import RETRIED, Note
from app.storage.records import Entry
from app.storage.store import Storage
from inkytable.core import links, replay, review
from inkytable.core.bots import LEVELS
from inkytable.core.game import Game
from inkytable.core.replay import Score

FRIENDS = "friends"  # as a mode, beside the bots' levels


def settle(storage: Storage, slot: str, game: Game[Any], finished: float | None = None) -> bool:
    """Record a finished game. Say whether its save is no longer needed."""
    note, name = notes.read(storage, slot), game.rules.name
    if note.by_link and game.resigned is not None:
        for other, _save in list(branches.of(storage, game.id)):
            if other != slot:
                storage.remove(other)  # a move crossed the resignation
    people = _played_here(game, note)
    if not people:
        return True
    entry_id = records.id_of(game.id, game.moves)
    if all(each.id != entry_id for each in records.read(storage, name)):
        entry = Entry(
            entry_id,
            time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(finished)),
            (*CHRONICLES[name].mode(game), *_rivals(game)),
            _score(game, people[0]),
            is_mine={*people} <= {*game.rules.allies(game.setup, people[0])},
            marks=notes.marks_in([*note.marks, *_foreknowledge(storage, game, note)]),
            daily=note.daily if note.daily and _was_played(game, people) else "",
            link=game.link(links.TURN) if game.move_count <= links.MOST_MOVES else "",
            seed=game.seed,
        )
        records.add(storage, name, [entry], [game.setup.deck])
    return entry_id in records.stored_ids(storage, name) and not note.is_unsent(game.move_count)


def another(storage: Storage, session: Session, note: Note, same_deal: bool) -> Game[Any]:
    game = session.game
    seats = [seat._replace(name="") if session.is_guest else seat for seat in game.seats]
    fresh = game.redealt(game.seed if same_deal else None, seats)
    again = Note(note.by_link, note.seat)
    if same_deal:
        again = again._replace(to_beat=note.to_beat, marks=(RETRIED,))
    notes.write(storage, fresh.id, again)
    return fresh


def retry(storage: Storage, game: Game[Any], moves: int) -> Game[Any]:
    """From an earlier position, on this device alone."""
    fresh = game.rewound(moves)
    notes.write(storage, fresh.id, Note(marks=(RETRIED,)))
    return fresh


def _played_here(game: Game[Any], note: Note) -> list[int]:
    people = [] if note.finished_elsewhere else people_of(game.seats)
    return [seat for seat in people if seat == note.seat or not note.by_link]


def _foreknowledge(storage: Storage, game: Game[Any], note: Note) -> Iterator[str]:
    """The marks that it earns from other games of the same deal on this device."""
    name = game.rules.name
    for each in records.read(storage, name):
        seed = daily.seed(name, each.daily) if each.daily else each.seed
        if seed == game.seed or each.game_id == game.id:
            yield RETRIED
    if not note.by_link:  # its lines part by a friend's doing
        yield from known_deals.marks_for(storage, game)


def _was_played(game: Game[Any], people: Sequence[int]) -> bool:
    """Resigning in the first turn doesn't keep a streak alive."""
    return not game.is_whole or bool(review.turns(game.record(), people))


def _rivals(game: Game[Any]) -> list[str]:
    people = people_of(game.seats)
    allies = game.rules.allies(game.setup, people[0])
    rivals = [seat for index, seat in enumerate(game.seats) if index not in allies]
    if any(seat.bot is None for seat in rivals):
        return [FRIENDS]
    return sorted((seat.bot for seat in rivals if seat.bot), key=LEVELS.index)[-1:]


def _score(game: Game[Any], seat: int) -> Score:
    if game.is_whole:
        return replay.score(game.record(), seat)
    points, best = game.rules.linking.standing(game.state, seat)
    won = game.result is not None and seat in game.result.winners
    return Score(seat, won, points - best, (points,) * max(1, game.state.round))
