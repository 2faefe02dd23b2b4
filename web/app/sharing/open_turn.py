"""Opening a link of a game between friends. It never costs a move that was made here."""

from typing import Any

from app.base.i18n import _, isolated
from app.base.screen import Play
from app.session.mode import MODES
from app.session.seating import people_of
from app.sharing import invitation, open_link
from app.storage import branches, notes, player, records, seats
from app.storage.branches import Standing
from app.storage.seats import Seated
from app.storage.store import LABEL, SAVE, Storage
from inkytable import GameError
from inkytable.core import links, replay, saves
from inkytable.core.game import Game

_BETWEEN_FRIENDS = (links.GAME, links.TURN, links.HANDOVER)


def receive(storage: Storage, link: links.Link) -> Play | None:
    _rules, setup, seed, moves = link.record
    if seats.is_closed(storage, link.id, len(moves)):
        raise GameError("That game has since gone on without links, on this device.")
    # Where this device plays one seat, no kind of link may open the game with all its hands.
    is_seated = seats.kept(storage, link.id) is not None
    if not is_seated and (link.kind not in _BETWEEN_FRIENDS or len(people_of(link.seats)) < 2):
        return None
    standing, slot = branches.place(storage, branches.Branch(link.id, setup, seed, moves))
    if is_seated and standing > Standing.AHEAD and (ended := _as_it_ended(storage, link)):
        return ended
    if standing > Standing.BEHIND:
        play = _take_in(storage, link, standing, slot)
    else:
        older = _("That link is an older one. Here is where the game stands now.")
        play = Play(storage.load(slot), slot, older if standing == Standing.BEHIND else "")
    if link.given_seat is None:
        return play
    return _take_over(storage, play, link.given_seat, len(moves))


def _record(storage: Storage, slot: str) -> Seated:
    return notes.record_in(seats.guarded_note(storage, slot), Seated())


def _take_in(storage: Storage, link: links.Link, standing: Standing, slot: str) -> Play:
    ours = dict(branches.of(storage, link.id))
    game = Game.follow(link, ours.get(slot))
    notice = open_link.cut_short(link, game)
    if notice and (ours or link.kind != links.GAME):
        raise GameError(
            "A rule was corrected since this link was made. Ask your friend to update Inky Table "
            "and send it again."
        )
    seated = next((e for e in (*ours, slot) if _record(storage, e).seat is not None), slot)
    record, marks = _record(storage, seated), notes.marks(storage, seated)
    if standing == Standing.DIVERGED and game.resigned is not None:
        slot = next(iter(ours))
        notice = _("Your friend resigned before your last move reached them.")
    elif standing == Standing.NEW and seats.is_closed(storage, link.id, 0):
        notice = _("Your friend has played on since handing over their seat. This is their game.")
    elif standing == Standing.DIVERGED and (rival := _in_our_seat(storage, link, record.seat)):
        notice = _("{name} has taken your seat too. Both games are kept: agree which goes on.")
        notice = notice.format(name=isolated(rival))
    elif standing == Standing.DIVERGED:
        notice = _("This link went another way than your game. Both are kept.")
    may_gather = link.kind == links.GAME and record.seat is None
    record = record._replace(sent=game.move_count, unseen=True, may_gather=may_gather)
    play = MODES[seats.MODE].begin(storage, game, slot, marks, **record._asdict())
    if record.seat is None and game.result is None:
        invitation.extend(storage, slot, link)
    return play._replace(notice=notice)


def _in_our_seat(storage: Storage, link: links.Link, seat: int | None) -> str:
    if seat is None:
        return ""
    ours = {save.seats[seat].name for _slot, save in branches.of(storage, link.id)}
    return "" if (name := link.seats[seat].name) in {*ours, player.name(storage)} else name


def _as_it_ended(storage: Storage, link: links.Link) -> Play | None:
    """No link brings back a game that is over, though it was sent before the friend knew."""
    notice = _("This game is over. If your friend doesn't know yet, send them the result.")
    for slot, _save in branches.of(storage, link.id):
        if storage.read_json(LABEL + slot).get("over"):
            return Play(storage.load(slot), slot, notice)
    for entry in records.read(storage, link.record.rules.name):
        if entry.id == records.id_of(link.id, link.record.moves):
            return open_link.reopen(storage, link)
        if entry.game_id == link.id and entry.link:
            ended = open_link.read(storage, entry.link)
            return open_link.reopen(storage, ended)._replace(notice=notice)
        if entry.game_id == link.id:
            raise GameError("That game is over. Its result is in the records.")
    return None


def _take_over(storage: Storage, play: Play, seat: int, moves: int) -> Play:
    """A friend's hand comes to this device only by that friend's own link."""
    game, slot, _notice = play
    record, is_by_link = (
        _record(storage, slot),
        seats.guarded_note(storage, slot)["mode"] == seats.MODE,
    )
    if not is_by_link or seat == record.seat or game.result is not None:
        return play
    given = [*record.given, *[-1] * len(game.seats)][: len(game.seats)]
    given[seat] = max(given[seat], moves)
    missing = {each for each in people_of(game.seats) if has_moved(game, each, given[each])}
    if seat in missing:
        return Play(game, slot, _("Your friend has played on since, so they keep their seat."))
    if missing - {record.seat}:
        notes.change(storage, slot, {"given": given})
        notice = _("A friend has handed over their seat. The others must hand over theirs too.")
        return Play(game, slot, notice)
    # Under a new id, no other device has a seat in it, should it go by link again.
    game.id = saves.new_id()
    MODES["free"].begin(storage, game, marks=notes.marks(storage, slot))
    storage.put(game.id, game.save(), {})
    seats.close(storage, slot, game.move_count)
    if storage.stored(SAVE + game.id):
        storage.remove(slot)
    return Play(game, game.id, _("You all play on this device now."))


def has_moved(game: Game[Any], seat: int, since: int) -> bool:
    if since < 0 or not game.is_whole:
        return since < game.move_count
    movers = [state.to_move for _made, state, _new_round in replay.positions(game.record())]
    return seat in movers[since : game.move_count]
