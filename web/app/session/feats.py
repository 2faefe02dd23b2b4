"""Feats that a finished game can earn. Each game's manifest lists its own."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from app.base.i18n import _
from app.session.seating import people_of
from app.storage import notes, progress
from app.storage.progress import Progress

if TYPE_CHECKING:
    from app.session.session import Session


class Feat(NamedTuple):
    picture: str
    title: str  # untranslated
    text: str  # translated
    is_met: Callable[["Session"], bool]  # asked only of a win


def award(session: "Session") -> None:
    """Only for a win by the one person at the table, with no hint and no guide."""
    game, storage = session.game, session.mode.storage
    people, helps = people_of(game.seats), {*notes.marks(storage, session.mode.slot)}
    is_won = game.result is not None and people[0] in game.result.winners
    if is_won and game.is_whole and not people[1:] and helps <= {notes.RETRIED}:
        earned = [key for key, each in session.manifest.feats().items() if each.is_met(session)]
        if earned:
            stamp = time.strftime("%Y-%m-%d %H:%M:%S"), game.id
            progress.add(storage, Progress(feats=dict.fromkeys(earned, stamp)))


def new_in(session: "Session") -> list[str]:
    """The titles of those that this game was the first to earn."""
    held = progress.read(session.mode.storage).feats
    keys = [key for key, (_when, game_id) in held.items() if game_id == session.game.id]
    feats = session.manifest.feats() if keys else {}
    return [_(feats[key].title) for key in keys if key in feats]


def beats(level: str) -> Callable[["Session"], bool]:
    """Whether a bot of this level sat on another side."""

    def is_met(session: "Session") -> bool:
        game = session.game
        allies = game.rules.allies(game.setup, people_of(game.seats)[0])
        return any(seat.bot == level for n, seat in enumerate(game.seats) if n not in allies)

    return is_met
