"""Opening a link: it finds a slot on the storage, and never costs a move that was made here."""

import zlib
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from app.base.i18n import _
from app.modes import challenge
from app.session.seating import people_of
from app.storage import branches, decks, notes, records
from app.storage.branches import Standing
from app.storage.notes import RETRIED, Note
from app.storage.store import LABEL, SAVE, Storage
from inkytable import GameError
from inkytable.core import links, replay
from inkytable.core.game import Game
from inkytable.core.protocol import Rules, Seat
from inkytable.registry import GAMES

_BETWEEN_FRIENDS = (links.GAME, links.TURN, links.HANDOVER)


class Arrival(NamedTuple):
    slot: str
    notice: str = ""


def receive(storage: Storage, text: str) -> Arrival:
    link = _read(storage, text)
    if len(link.record.moves) <= notes.closed_at(storage, branches.slot_name(link.id)):
        raise GameError("That game has since gone on without links, on this device.")
    # Where this device plays one seat, no kind of link may open the game with all its hands.
    is_seated = notes.kept_seat(storage, branches.slot_name(link.id)) is not None
    if is_seated or (link.kind in _BETWEEN_FRIENDS and len(people_of(link.seats)) > 1):
        return _turn(storage, link, is_seated)
    return _copy(storage, link)


def reopen(storage: Storage, text: str) -> Arrival:
    """A game from the records."""
    return _reopen(storage, _read(storage, text))


def _reopen(storage: Storage, link: links.Link) -> Arrival:
    standing, slot = branches.place(storage, _line(link))
    if standing == Standing.SAME:
        return Arrival(slot)
    game, slot = Game.follow(link), branches.free_slot(storage, link.id)
    if game.result is None:
        _store(storage, slot, game, Note(marks=(RETRIED,)))
    else:
        storage.show_finished(slot, game.save(), Note(sent=game.move_count).text())
    return Arrival(slot, _cut_short(link, game))


def _read(storage: Storage, text: str) -> links.Link:
    return links.read(text, GAMES, partial(_decks, storage))


def _line(link: links.Link) -> branches.Line:
    return branches.Line(link.id, link.record.setup, link.record.seed, link.record.moves)


def _decks(storage: Storage, rules: Rules[Any]) -> Iterator[Mapping[str, str]]:
    yield from records.book(storage, rules.name).decks.values()
    yield from decks.at_hand(storage, rules)


def _turn(storage: Storage, link: links.Link, is_seated: bool) -> Arrival:
    standing, slot = branches.place(storage, _line(link))
    if is_seated and standing > Standing.AHEAD and (ended := _as_it_ended(storage, link)):
        return ended
    notice = ""
    if standing == Standing.BEHIND:
        notice = _("That link is an older one. Here is where the game stands now.")
    elif standing > Standing.BEHIND:
        slot, notice = _take_in(storage, link, standing, slot)
    if link.given_seat is not None:
        return _take_over(storage, link, slot, link.given_seat) or Arrival(slot, notice)
    return Arrival(slot, notice)


def _take_in(storage: Storage, link: links.Link, standing: Standing, slot: str) -> Arrival:
    ours = dict(branches.of(storage, link.id))
    game = Game.follow(link, ours.get(slot))
    notice = _cut_short(link, game)
    if notice and (ours or link.kind != links.GAME):
        raise GameError(
            "A rule was corrected since this link was made. Ask your friend to update Inky Table "
            "and send it again."
        )
    known = (notes.read(storage, each) for each in (slot, *ours))
    note = next((each for each in known if each.seat is not None), Note())
    if standing == Standing.DIVERGED and game.resigned is not None:
        slot = next(iter(ours))
        notice = _("Your friend resigned before your last move reached them.")
    elif standing == Standing.DIVERGED:
        notice = _("This link went another way than your game. Both are kept.")
    may_gather = link.kind == links.GAME and note.seat is None
    note = note._replace(by_link=True, sent=game.move_count, unseen=True, may_gather=may_gather)
    _store(storage, slot, game, note)
    return Arrival(slot, notice)


def _as_it_ended(storage: Storage, link: links.Link) -> Arrival | None:
    """No link brings back a game that is over, though it was sent before the friend knew."""
    notice = _("This game is over. If your friend doesn't know yet, send them the result.")
    for slot, _save in branches.of(storage, link.id):
        if storage.read_json(LABEL + slot).get("over"):
            return Arrival(slot, notice)
    for entry in records.read(storage, link.record.rules.name):
        if entry.id == records.id_of(link.id, link.record.moves):
            return _reopen(storage, link)
        if entry.game_id == link.id and entry.link:
            return Arrival(reopen(storage, entry.link).slot, notice)
        if entry.game_id == link.id:
            raise GameError("That game is over. Its result is in the records.")
    return None


def _take_over(storage: Storage, link: links.Link, slot: str, seat: int) -> Arrival | None:
    """A friend's hand comes to this device only by that friend's own link."""
    note, game = notes.read(storage, slot), storage.load(slot)
    if not note.by_link or seat == note.seat or game.result is not None:
        return None
    given = [*note.given, *[-1] * len(game.seats)][: len(game.seats)]
    given[seat] = max(given[seat], len(link.record.moves))
    missing = {each for each in people_of(game.seats) if _has_moved(game, each, given[each])}
    if seat in missing:
        return Arrival(slot, _("Your friend has played on since, so they keep their seat."))
    if missing - {note.seat}:
        notes.change(storage, slot, given=tuple(given))
        notice = _("A friend has handed over their seat. The others must hand over theirs too.")
        return Arrival(slot, notice)
    # Under a new id, no other device has a seat in it, should it go by link again.
    game.id = game.redealt(game.seed, game.seats).id
    _store(storage, game.id, game, Note(marks=note.marks))
    notes.close(storage, slot, game.move_count)
    if storage.stored(SAVE + game.id):
        storage.remove(slot)
    return Arrival(game.id, _("You all play on this device now."))


def _has_moved(game: Game[Any], seat: int, since: int) -> bool:
    if since < 0 or not game.is_whole:
        return since < game.move_count
    movers = [state.to_move for _made, state, _new_round in replay.positions(game.record())]
    return seat in movers[since : game.move_count]


def _copy(storage: Storage, link: links.Link) -> Arrival:
    """A position or a challenge. Opened again, it goes on from where the player left it."""
    game = Game.follow(link)
    source = f"{zlib.crc32(repr((game.seed, game.moves, link.to_beat)).encode()):08x}"
    for slot, _save in branches.of(storage, game.id):
        if notes.read(storage, slot).source == source:
            return Arrival(slot, _("You have opened this link before. Here is your game."))
    standing, slot = branches.place(storage, _line(link)._replace(moves=game.moves))
    if standing == Standing.SAME and link.to_beat is None:
        return Arrival(slot)
    entry_id = records.id_of(game.id, game.moves)
    is_own = any(each.id == entry_id for each in records.read(storage, game.rules.name))
    is_guest, people = game.result is not None and not is_own, people_of(game.seats)
    if is_guest and len(people) == 1 and not game.seats[people[0]].name:
        friend = Seat(_("Your friend"))  # or it would be called "You"
        game.seats = tuple(each if each.bot else friend for each in game.seats)
    slot = branches.free_slot(storage, game.id)
    _store(
        storage, slot, game, Note(source=source, finished_elsewhere=is_guest, to_beat=link.to_beat)
    )
    invitation = challenge.invitation(game, link.to_beat) if link.to_beat else ""
    return Arrival(slot, _cut_short(link, game) or invitation)


def _store(storage: Storage, slot: str, game: Game[Any], note: Note) -> None:
    notes.write(storage, slot, note)
    storage.put(slot, game.save(), {})


def _cut_short(link: links.Link, game: Game[Any]) -> str:
    if link.cut_at is None or game.move_count != link.cut_at:
        return ""
    notice = _("A rule was corrected since this link was made, so it stops at move {number}.")
    return notice.format(number=link.cut_at)
