"""A finished game's entry in the records."""

import time
from typing import Any

from app.session.manifest import MANIFESTS
from app.session.seating import people_of
from app.session.session import Session
from app.storage import branches, known_deals, notes, records
from app.storage.records import Entry
from inkytable.core import links, replay
from inkytable.core.bots import LEVELS
from inkytable.core.game import Game
from inkytable.core.replay import Score

FRIENDS = "friends"  # in an entry's mode, beside the bots' levels


def settle(session: Session, finished: float | None = None) -> bool:
    """Record a finished game. Say whether its save is no longer needed."""
    game, mode, storage = session.game, session.mode, session.mode.storage
    if mode.seat is not None and game.resigned is not None:
        for other in dict(branches.of(storage, game.id)).keys() - {mode.slot}:
            storage.remove(other)  # a friend's move crossed the resignation
    if not mode.players(session):
        return True
    name, entry_id = game.rules.name, records.id_of(game.id, game.moves)
    if all(each.id != entry_id for each in records.read(storage, name)):
        entry = mode.recorded(session, _entry(session, entry_id, finished))
        mode.finish(session, entry)
        records.add(storage, name, [entry], [game.setup.deck])
    return entry_id in records.stored_ids(storage, name) and not mode.needs_save(session)


def _entry(session: Session, entry_id: str, finished: float | None) -> Entry:
    game, mode, people = session.game, session.mode, session.mode.players(session)
    marks = [*notes.marks(mode.storage, mode.slot)]
    if mode.seat is None:  # or its branches part by a friend's doing
        marks += known_deals.marks_for(mode.storage, game)
    score, verdict = _score(game, people[0]), mode.judge(session)
    has_link = game.result is not None and game.move_count <= links.MOST_MOVES
    return Entry(
        entry_id,
        time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(finished)),
        mode_keys(game),
        score._replace(won=verdict.won) if verdict else score,
        is_mine={*people} <= {*game.rules.allies(game.setup, people[0])},
        marks=notes.marks_in(marks),
        link=links.write(game.as_link(links.TURN)) if has_link else "",
        seed=game.seed,
    )


def mode_keys(game: Game[Any]) -> tuple[str, ...]:
    return (*MANIFESTS[game.rules.name].variant(game), *_rivals(game))


def _rivals(game: Game[Any]) -> list[str]:
    allies = game.rules.allies(game.setup, people_of(game.seats)[0])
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
