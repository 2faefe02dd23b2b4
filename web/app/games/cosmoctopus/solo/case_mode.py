"""A case of the casebook, while it is played. Its words are imported only once one is opened."""

from collections.abc import Sequence
from typing import NamedTuple

from app.base.i18n import N_, _
from app.base.screen import Button, Next
from app.modes.free import FreePlay
from app.session import tips
from app.session.mode import Afterwards, Award, Decor, Listing
from app.session.session import Session
from app.storage import notes, progress
from app.storage.progress import Progress
from app.storage.records import Entry
from app.storage.store import Storage
from inkytable.core.protocol import Advice, Json

_TAUGHT = {"thirteen": ["knowledge"], "beat": ["watched"], "string": ["constellation"]}  # tips


class Opened(NamedTuple):
    case: str = ""
    par: int = 0
    feat: str = ""


class Case(FreePlay[Opened]):
    name = "case"
    title = N_("Casebook")
    blank = Opened()

    @classmethod
    def start(cls, storage: Storage, key: str) -> Next:
        """It takes the place of an unfinished try at the same case."""
        from app.games.cosmoctopus.solo import cases

        game, par, feat = cases.deal(key)
        for slot in cls.slots(storage, key):
            storage.remove(slot)
        return cls.begin(storage, game, case=key, par=par, feat=feat)

    @classmethod
    def slots(cls, storage: Storage, key: str) -> Sequence[str]:
        slots = (each["id"] for each in storage.labels() if not each.get("over"))
        return [slot for slot in slots if cls(storage, slot).record.case == key]

    @classmethod
    def badge(cls, storage: Storage) -> int:
        return progress.read(storage).star_count

    @classmethod
    def label_terms(cls, which: str, _is_first_round: bool) -> list[str]:
        from app.games.cosmoctopus.solo import case_text, stories

        story = stories.STORIES.get(which)
        return [f"{case_text.title(which)}. {_(story.idea)}"] if story else []

    def race_label(self) -> str:
        return f"{self.name} {self.record.case}"

    def recorded(self, _session: Session, entry: Entry) -> Entry:
        return entry._replace(mode=(self.name, "edition2"), par=self.record.par)

    def finish(self, session: Session, entry: Entry) -> None:
        super().finish(session, entry)
        if stars := sum(each.is_earned << n for n, each in enumerate(self._awards(session))):
            progress.add(self.storage, Progress(stars={self.record.case: stars}))
            tips.note_as_seen(session, "race", *_TAUGHT.get(self.record.case, ()))

    def advise(self, session: Session) -> Advice | None:
        if notes.HINTED not in notes.marks(self.storage, self.slot):
            cost = N_("With a hint you can earn only the first star. Tap again to get it.")
            self.confirm_a_hint(cost)
        return super().advise(session)

    def way_out(self) -> str:
        return "cosmoctopus/casebook"

    def decor(self, session: Session) -> Decor:
        from app.games.cosmoctopus.solo import case_text

        return case_text.decor(session, *self.record)

    def afterwards(self, session: Session) -> Afterwards:
        from app.games.cosmoctopus.solo import cases, stories

        key, awards = self.record.case, self._awards(session)
        following = cases.after(key, progress.read(self.storage).stars)
        book, again = (
            Button(_("Casebook"), "open cosmoctopus/casebook"),
            Button(_("Try again"), "again"),
        )
        onward = Button(_("Next case"), f"open cosmoctopus/case {following}") if following else book
        others = [
            *[book] * bool(following),
            *self.ways_to_look_back(session),
            self.share_button(session),
        ]
        if not awards[0].is_earned:
            return Afterwards(again, others, "", onward, awards, is_brief=True)
        return Afterwards(onward, others, _(stories.STORIES[key].ending), again, awards, True)

    def listed(self, listing: Listing, _label: Json) -> Listing:
        from app.games.cosmoctopus.solo import case_text

        return listing._replace(title=case_text.title(self.record.case))

    def on_again(self, session: Session) -> Next:
        return self.redeal(session, session.game.seed, **self.record._asdict())

    def _awards(self, session: Session) -> list[Award]:
        from app.games.cosmoctopus.solo import case_text

        is_hinted = notes.HINTED in notes.marks(self.storage, self.slot)
        return case_text.awards(session.game, self.record.par, self.record.feat, is_hinted)
