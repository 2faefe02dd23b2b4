"""One round of a race, while the player plays it. Friends who have finished run as ghosts."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from app.base.i18n import _
from app.base.screen import Button, Next
from app.modes import daily
from app.modes.free import FreePlay
from app.session.manifest import MANIFESTS
from app.session.mode import Afterwards, Decor, Listing, Outgoing, mode_of
from app.session.seating import shortened
from app.session.session import Session
from app.sharing import race_links
from app.storage import races, records
from app.storage.records import Entry
from app.storage.store import Storage
from inkytable import GameError
from inkytable.core import links
from inkytable.core.protocol import Json

_GHOSTS = 3  # that are named above the table


class Racing(NamedTuple):
    race: str = ""  # its id
    round: int = 1
    daily: str = ""  # the date, if it is today's deal and so counts for the streak
    par: int = 0


class Race(FreePlay[Racing]):
    name = "race"
    blank = Racing()

    @classmethod
    def start(cls, storage: Storage, game: str) -> Next:
        deal = MANIFESTS[game].quick_game(storage.settings(game), "")
        return f"race {race_links.begin(storage, deal)}"

    @classmethod
    def receive(cls, storage: Storage, link: links.Link) -> Next:
        if link.race is None and link.to_beat is None:
            return None
        return f"race {race_links.take_in(storage, link)} {link.race.round if link.race else 1}"

    @classmethod
    def run(cls, storage: Storage, race_id: str, number: int) -> Next:
        if slot := cls.slot_of(storage, race_id, number):
            return f"table {slot}"
        game, today = race_links.dealt(storage, race_id, number), daily.today()
        record = Racing(race_id, number)
        if race_links.kept(storage, race_id).race.label == f"daily {today}" and number == 1:
            record = _as_a_daily(record, game.rules.name, game.seed, today)
        return cls.begin(storage, game, "", (), **record._asdict())

    @classmethod
    def slot_of(cls, storage: Storage, race_id: str, number: int) -> str:
        """The game under way on this round's deal. It may have begun as a case or a daily deal."""
        kept = race_links.kept(storage, race_id)
        label = kept.race.label if number == 1 else ""
        for each in storage.labels():
            if each.get("over") or each.get("game") != kept.game:
                continue
            is_alike = label and mode_of(storage, each["id"]).race_label() == label
            if is_alike or cls(storage, each["id"]).record[:2] == (race_id, number):
                return str(each["id"])
        return ""

    def recorded(self, _session: Session, entry: Entry) -> Entry:
        return entry._replace(daily=self.record.daily, par=self.record.par or None)

    def finish(self, session: Session, entry: Entry) -> None:
        super().finish(session, entry)
        marks = records.marks_for(self.storage, session.game.rules.name, entry)
        race_links.enter(self.storage, self.record.race, self.record.round, session.game, marks)

    def decor(self, session: Session) -> Decor:
        """Each ghost has that friend's points at the end of this turn."""
        kept, turn = races.read(self.storage, self.record.race), max(1, session.round)
        runs = [run for run in kept.race.runs if run.round == self.record.round] if kept else []
        ghosts = sorted(((run.score.race[:turn][-1], run) for run in runs), reverse=True)
        if not ghosts:
            return Decor()
        paces = [f"{shortened(race_links.title(run, self.storage))} {n}" for n, run in ghosts]
        more = [f"+{len(paces) - _GHOSTS}"] * (len(paces) > _GHOSTS)
        text = " · ".join([*paces[:_GHOSTS], *more])
        return Decor(ghost=ghosts[0][0], banner=Button(text, f"visit {self._address}"))

    def afterwards(self, session: Session) -> Afterwards:
        main = Button(_("The race: compare and send"), f"open {self._address}")
        again = Button(_("Same deal again"), "same-deal")
        return Afterwards(main, [again, *self.ways_to_look_back(session)])

    def links(self, session: Session) -> dict[str, Outgoing]:
        def code() -> str:
            return race_links.code(self.storage, self.record.race, self.record.round)

        line = _("Each friend plays this deal when they like, and sends a result back.")
        message = _("Race me at {game}!").format(game=_(session.manifest.title))
        return {"race": Outgoing(_("Race"), _("Invite a friend"), line, code, message=message)}

    def listed(self, listing: Listing, _label: Json) -> Listing:
        return listing._replace(title=f"{_('Race')} · {listing.title}")

    @property
    def _address(self) -> str:
        return f"race {self.record.race} {self.record.round}"


def _as_a_daily(record: Racing, game: str, seed: int, today: date) -> Racing:
    with suppress(GameError):  # its table may not be here yet
        if (deal := MANIFESTS[game].daily(today)).game().seed == seed:
            return record._replace(daily=str(today), par=deal.par)
    return record
