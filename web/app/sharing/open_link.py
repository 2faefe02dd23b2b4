"""Opening a link: it is read once, and the first mode that takes it hands its game to a table."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from app.base.i18n import _
from app.base.screen import Next, Play
from app.session.mode import MODES
from app.storage import branches, decks, records
from app.storage.branches import Standing
from app.storage.notes import RETRIED
from app.storage.store import Storage
from inkytable.core import links
from inkytable.core.game import Game
from inkytable.core.protocol import Rules
from inkytable.registry import GAMES


def read(storage: Storage, text: str) -> links.Link:
    return links.read(text, GAMES, partial(_decks, storage))


def receive(storage: Storage, link: links.Link) -> Next:
    return next(where for mode in MODES.values() if (where := mode.receive(storage, link)))


def reopen(storage: Storage, link: links.Link) -> Play:
    """A game from the records."""
    game = Game.follow(link)
    standing, slot = branches.place(storage, game)
    if standing == Standing.SAME:
        return Play(storage.load(slot), slot)
    slot = branches.free_slot(storage, link.id)
    if game.result is None:
        MODES["free"].begin(storage, game, slot, [RETRIED])
    else:
        storage.show_finished(slot, game.save(), f'{{"sent": {game.move_count}}}')
    return Play(game, slot, cut_short(link, game))


def cut_short(link: links.Link, game: Game[Any]) -> str:
    if link.cut_at is None or game.move_count != link.cut_at:
        return ""
    notice = _("A rule was corrected since this link was made, so it stops at move {number}.")
    return notice.format(number=link.cut_at)


def _decks(storage: Storage, rules: Rules[Any]) -> Iterator[Mapping[str, str]]:
    yield from records.book(storage, rules.name).decks.values()
    yield from decks.at_hand(storage, rules)
