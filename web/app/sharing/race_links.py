"""Races in and out of links: beginning one, taking in a friend's, and the link to send on."""

import time
import zlib
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from app.base.i18n import _, isolated
from app.sharing import open_link
from app.storage import notes, player, races, records
from app.storage.races import Kept
from app.storage.store import Storage
from inkytable import GameError
from inkytable.core import links, replay
from inkytable.core import races as racing
from inkytable.core.game import Game
from inkytable.core.protocol import Seat
from inkytable.core.races import Race, Run
from inkytable.core.saves import derived_id

MOST_CODE = 1780  # characters, which leaves 120 of 1,900 for the page's address


def begin(storage: Storage, game: Game[Any], label: str = "", runs: tuple[Run, ...] = ()) -> str:
    """A race on this game's deal. Asked twice for one game, it is the same race.

    So it is for one case or daily deal on any device, where each of a group may begin one.
    """
    race_id = derived_id(f"{game.rules.name} {label} {game.seed}" if label else game.id, "race")
    seats = tuple(seat if seat.bot else Seat() for seat in game.seats)
    link = links.Link(links.POSITION, race_id, seats, game.record()._replace(moves=[]))
    races.add(
        storage, race_id, Kept(game.rules.name, links.write(link), "", True, Race(1, label, runs))
    )
    return race_id


def take_in(storage: Storage, link: links.Link) -> str:
    """A challenge of release 0.1.0 is a race of two, whose result came without its moves."""
    race = link.race or Race()
    if link.to_beat:
        racer = f"{zlib.crc32(link.id.encode()):08x}"
        race = Race(runs=(Run(1, racer, "", (), 0, link.to_beat),))
    deal = links.write(links.Link(links.POSITION, link.id, link.seats, link.record))
    if (known := races.read(storage, link.id)) and known.deal != deal:
        raise links.damaged()
    races.add(storage, link.id, Kept(link.record.rules.name, deal, link.sender, False, race))
    return link.id


def kept(storage: Storage, race_id: str) -> Kept:
    if (found := races.read(storage, race_id)) is None:
        raise GameError("That race is no longer on this device.")
    return found


def dealt(storage: Storage, race_id: str, number: int) -> Game[Any]:
    """A new game on the deal of this round."""
    link = open_link.read(storage, kept(storage, race_id).deal)
    return Game.follow(link).redealt(racing.deal_of(link.record, race_id, number).seed, link.seats)


def own_run(storage: Storage, race: Race, number: int) -> Run | None:
    return next((run for run in race.runs if run[:2] == (number, player.racer(storage))), None)


def enter(
    storage: Storage, race_id: str, number: int, game: Game[Any], marks: Iterable[str]
) -> None:
    """The player's result. Only the first for a round is kept."""
    found = races.read(storage, race_id)
    if found and not own_run(storage, found.race, number):
        seat = next(n for n, each in enumerate(game.seats) if not each.bot)
        run = Run(
            number,
            player.enrol(storage),
            player.name(storage),
            notes.marks_in([*marks]),
            int(time.time() // 60),
            replay.score(game.record(), seat),
            racing.packed(game.record()),
        )
        races.add(storage, race_id, found._replace(race=Race(number, "", (run,))))


def code(storage: Storage, race_id: str, number: int) -> str:
    """With as much as fits. The player's results go under the name that they have now."""
    found, ours, name = kept(storage, race_id), player.racer(storage), player.name(storage)
    link = open_link.read(storage, found.deal)._replace(kind=links.RACE, sender=name)

    def fresh(run: Run) -> Run:
        deal = racing.deal_of(link.record, race_id, run.round)
        is_sound = run.round == number and run.moves and racing.unpacked(deal, run)
        named = run._replace(name=name) if run.racer == ours and name else run
        return named if is_sound else named._replace(moves="")

    runs = tuple(fresh(run) for run in found.race.runs if run.round <= number)
    text = ""
    for each in racing.slimmer(
        Race(number, found.race.label, runs), ours, link.record.rules.linking.is_race
    ):
        if len(text := links.write(link._replace(race=each))) <= MOST_CODE:
            break
    return text


def title(run: Run, storage: Storage) -> str:
    if run.racer == player.racer(storage):
        return _("You")
    return isolated(run.name) or _("A friend")


def enter_an_earlier_try(storage: Storage, race_id: str) -> None:
    """One who has already played the deal, such as today's, races with that game."""
    if own_run(storage, kept(storage, race_id).race, 1):
        return
    deal = dealt(storage, race_id, 1)
    for entry in [
        each for each in records.read(storage, deal.rules.name) if each.seed == deal.seed
    ][:1]:
        with suppress(GameError):
            game = Game.follow(open_link.read(storage, entry.link))
            is_alike = [each.bot for each in game.seats] == [each.bot for each in deal.seats]
            if game.setup == deal.setup and is_alike and game.result:
                enter(storage, race_id, 1, game, entry.marks)
