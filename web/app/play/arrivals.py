"""Opening a link: it finds a slot on the shelf, and never costs a move that was made here."""

import zlib
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from app.i18n import _
from app.kept import decks, lines, notes, records
from app.kept.lines import Standing
from app.kept.notes import RETRIED, Note
from app.kept.shelf import LABEL, SAVE, Shelf
from app.play import challenges
from app.play.seating import people_of
from inkytable import GameError
from inkytable.core import links, trail
from inkytable.core.game import Game
from inkytable.core.protocol import Rules, Seat
from inkytable.registry import GAMES

_BETWEEN_FRIENDS = (links.GAME, links.TURN, links.HANDOVER)


class Arrival(NamedTuple):
    slot: str
    notice: str = ""


def receive(shelf: Shelf, text: str) -> Arrival:
    link = _read(shelf, text)
    if len(link.record.moves) <= notes.closed_at(shelf, lines.slot_name(link.id)):
        raise GameError("That game has since gone on without links, on this device.")
    # Where this device plays one seat, no kind of link may open the game with all its hands.
    is_seated = notes.kept_seat(shelf, lines.slot_name(link.id)) is not None
    if is_seated or (link.kind in _BETWEEN_FRIENDS and len(people_of(link.seats)) > 1):
        return _turn(shelf, link, is_seated)
    return _copy(shelf, link)


def reopen(shelf: Shelf, text: str) -> Arrival:
    """A game from the records."""
    return _reopen(shelf, _read(shelf, text))


def _reopen(shelf: Shelf, link: links.Link) -> Arrival:
    standing, slot = lines.place(shelf, _line(link))
    if standing == Standing.SAME:
        return Arrival(slot)
    game, slot = Game.follow(link), lines.free_slot(shelf, link.id)
    if game.result is None:
        _store(shelf, slot, game, Note(marks=(RETRIED,)))
    else:
        shelf.show_finished(slot, game.save(), Note(sent=game.move_count).text())
    return Arrival(slot, _cut_short(link, game))


def _read(shelf: Shelf, text: str) -> links.Link:
    return links.read(text, GAMES, partial(_decks, shelf))


def _line(link: links.Link) -> lines.Line:
    return lines.Line(link.id, link.record.setup, link.record.seed, link.record.moves)


def _decks(shelf: Shelf, rules: Rules[Any]) -> Iterator[Mapping[str, str]]:
    yield from records.book(shelf, rules.name).decks.values()
    yield from decks.at_hand(shelf, rules)


def _turn(shelf: Shelf, link: links.Link, is_seated: bool) -> Arrival:
    standing, slot = lines.place(shelf, _line(link))
    if is_seated and standing > Standing.AHEAD and (ended := _as_it_ended(shelf, link)):
        return ended
    notice = ""
    if standing == Standing.BEHIND:
        notice = _("That link is an older one. Here is where the game stands now.")
    elif standing > Standing.BEHIND:
        slot, notice = _take_in(shelf, link, standing, slot)
    if link.given_seat is not None:
        return _take_over(shelf, link, slot, link.given_seat) or Arrival(slot, notice)
    return Arrival(slot, notice)


def _take_in(shelf: Shelf, link: links.Link, standing: Standing, slot: str) -> Arrival:
    ours = dict(lines.of(shelf, link.id))
    game = Game.follow(link, ours.get(slot))
    notice = _cut_short(link, game)
    if notice and (ours or link.kind != links.GAME):
        raise GameError(
            "A rule was corrected since this link was made. Ask your friend to update Inky Table "
            "and send it again."
        )
    known = (notes.read(shelf, each) for each in (slot, *ours))
    note = next((each for each in known if each.seat is not None), Note())
    if standing == Standing.DIVERGED and game.resigned is not None:
        slot = next(iter(ours))
        notice = _("Your friend resigned before your last move reached them.")
    elif standing == Standing.DIVERGED:
        notice = _("This link went another way than your game. Both are kept.")
    may_gather = link.kind == links.GAME and note.seat is None
    note = note._replace(by_link=True, sent=game.move_count, unseen=True, may_gather=may_gather)
    _store(shelf, slot, game, note)
    return Arrival(slot, notice)


def _as_it_ended(shelf: Shelf, link: links.Link) -> Arrival | None:
    """No link brings back a game that is over, though it was sent before the friend knew."""
    notice = _("This game is over. If your friend doesn't know yet, send them the result.")
    for slot, _save in lines.of(shelf, link.id):
        if shelf.read_json(LABEL + slot).get("over"):
            return Arrival(slot, notice)
    for entry in records.read(shelf, link.record.rules.name):
        if entry.id == records.id_of(link.id, link.record.moves):
            return _reopen(shelf, link)
        if entry.game_id == link.id and entry.link:
            return Arrival(reopen(shelf, entry.link).slot, notice)
        if entry.game_id == link.id:
            raise GameError("That game is over. Its result is in the records.")
    return None


def _take_over(shelf: Shelf, link: links.Link, slot: str, seat: int) -> Arrival | None:
    """A friend's hand comes to this device only by that friend's own link."""
    note, game = notes.read(shelf, slot), shelf.load(slot)
    if not note.by_link or seat == note.seat or game.result is not None:
        return None
    given = [*note.given, *[-1] * len(game.seats)][: len(game.seats)]
    given[seat] = max(given[seat], len(link.record.moves))
    missing = {each for each in people_of(game.seats) if _has_moved(game, each, given[each])}
    if seat in missing:
        return Arrival(slot, _("Your friend has played on since, so they keep their seat."))
    if missing - {note.seat}:
        notes.change(shelf, slot, given=tuple(given))
        notice = _("A friend has handed over their seat. The others must hand over theirs too.")
        return Arrival(slot, notice)
    # Under a new id, no other device has a seat in it, should it go by link again.
    game.id = game.redealt(game.seed, game.seats).id
    _store(shelf, game.id, game, Note(marks=note.marks))
    notes.close(shelf, slot, game.move_count)
    if shelf.stored(SAVE + game.id):
        shelf.remove(slot)
    return Arrival(game.id, _("You all play on this device now."))


def _has_moved(game: Game[Any], seat: int, since: int) -> bool:
    if since < 0 or not game.is_whole:
        return since < game.move_count
    movers = [state.to_move for _made, state, _new_round in trail.positions(game.record())]
    return seat in movers[since : game.move_count]


def _copy(shelf: Shelf, link: links.Link) -> Arrival:
    """A position or a challenge. Opened again, it goes on from where the player left it."""
    game = Game.follow(link)
    source = f"{zlib.crc32(repr((game.seed, game.moves, link.to_beat)).encode()):08x}"
    for slot, _save in lines.of(shelf, game.id):
        if notes.read(shelf, slot).source == source:
            return Arrival(slot, _("You have opened this link before. Here is your game."))
    standing, slot = lines.place(shelf, _line(link)._replace(moves=game.moves))
    if standing == Standing.SAME and link.to_beat is None:
        return Arrival(slot)
    entry_id = records.id_of(game.id, game.moves)
    is_own = any(each.id == entry_id for each in records.read(shelf, game.rules.name))
    is_guest, people = game.result is not None and not is_own, people_of(game.seats)
    if is_guest and len(people) == 1 and not game.seats[people[0]].name:
        friend = Seat(_("Your friend"))  # or it would be called "You"
        game.seats = tuple(each if each.bot else friend for each in game.seats)
    slot = lines.free_slot(shelf, game.id)
    _store(
        shelf, slot, game, Note(source=source, finished_elsewhere=is_guest, to_beat=link.to_beat)
    )
    invitation = challenges.invitation(game, link.to_beat) if link.to_beat else ""
    return Arrival(slot, _cut_short(link, game) or invitation)


def _store(shelf: Shelf, slot: str, game: Game[Any], note: Note) -> None:
    notes.write(shelf, slot, note)
    shelf.put(slot, game.save(), {})


def _cut_short(link: links.Link, game: Game[Any]) -> str:
    if link.cut_at is None or game.move_count != link.cut_at:
        return ""
    notice = _("A rule was corrected since this link was made, so it stops at move {number}.")
    return notice.format(number=link.cut_at)
