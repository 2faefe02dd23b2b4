"""Opening a link: it finds a slot on the shelf, and never costs a move that was made here."""

import zlib
from functools import partial
from typing import Any, NamedTuple

from app.i18n import _
from app.kept import decks, lines, notes
from app.kept.lines import Standing
from app.kept.notes import Note
from app.kept.shelf import SAVE, Shelf
from app.play import challenges
from app.play.seating import people_of
from inkytable.core import links
from inkytable.core.game import Game
from inkytable.core.protocol import Seat
from inkytable.registry import GAMES


class Arrival(NamedTuple):
    slot: str
    notice: str = ""


def receive(shelf: Shelf, text: str) -> Arrival:
    link = links.read(text, GAMES, partial(decks.at_hand, shelf))
    game = Game.follow(link)
    by_link = link.kind in (links.GAME, links.TURN) and len(people_of(game.seats)) > 1
    slot, notice = _turn(shelf, game, link) if by_link else _copy(shelf, game, link)
    if link.cut_at is not None:
        notice = _("A rule was corrected since this link was made, so it stops at move {number}.")
        notice = notice.format(number=link.cut_at)
    return Arrival(slot, notice)


def _turn(shelf: Shelf, game: Game[Any], link: links.Link) -> Arrival:
    standing, slot = lines.place(shelf, game)
    if standing == Standing.SAME:
        return Arrival(slot)
    if standing == Standing.BEHIND:
        return Arrival(slot, _("That link is an older one. Here is where the game stands now."))
    known = (notes.read(shelf, each) for each in (slot, *shelf.namesakes(SAVE, game.id)))
    note = next((each for each in known if each.seat is not None), Note(is_unsure=True))
    seat = note.seat
    people, apart = people_of(game.seats), link.kind == links.TURN
    if seat is None and apart and len(people) == 2 and game.result is None:
        seat = game.to_move if game.to_move in people else None
    shelf.put(slot, game.save(), {})
    note = note._replace(by_link=True, seat=seat, sent=game.move_count, may_gather=not apart)
    notes.write(shelf, slot, note._replace(unseen=True))
    if standing == Standing.DIVERGED:
        return Arrival(slot, _("This link went another way than your game. Both are kept."))
    return Arrival(slot)


def _copy(shelf: Shelf, game: Game[Any], link: links.Link) -> Arrival:
    """A position or a challenge. Opened again, it goes on from where the player left it."""
    source = f"{zlib.crc32(repr((game.seed, game.moves, link.to_beat)).encode()):08x}"
    for slot in shelf.namesakes(SAVE, game.id):
        if notes.read(shelf, slot).source == source:
            return Arrival(slot, _("You have opened this link before. Here is your game."))
    standing, slot = lines.place(shelf, game)
    if standing == Standing.SAME and link.to_beat is None:
        return Arrival(slot)
    people = people_of(game.seats)
    if game.result is not None and len(people) == 1 and not game.seats[people[0]].name:
        friend = Seat(_("Your friend"))  # or it would be called "You"
        game.seats = tuple(each if each.bot else friend for each in game.seats)
    slot = lines.free_slot(shelf, game.id)
    shelf.put(slot, game.save(), {})
    notes.write(
        shelf,
        slot,
        Note(source=source, finished_elsewhere=game.result is not None, to_beat=link.to_beat),
    )
    return Arrival(slot, challenges.invitation(game, link.to_beat) if link.to_beat else "")
