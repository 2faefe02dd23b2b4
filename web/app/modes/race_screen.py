"""A race's own screen: an invitation until the player has finished, and then the table."""

from collections.abc import Sequence
from typing import NamedTuple

from app.base.i18n import _, listed, ngettext
from app.base.screen import Deletion, Next, Screen, Visit
from app.modes.race import Race
from app.session import result_text
from app.session.charts import Chart
from app.session.manifest import MANIFESTS
from app.session.mode import MODES, Offer
from app.sharing import invitation, race_links, send_link
from app.sharing.invitation import Card
from app.storage import player, races
from app.storage.records import Entry
from app.storage.store import RACE, Storage
from inkytable import GameError
from inkytable.core import links
from inkytable.core import races as racing
from inkytable.core.protocol import Json, Seat
from inkytable.core.races import Run

_MOST_LANES = 8


class Place(NamedTuple):
    place: int  # or 0, where it wasn't a first try
    name: str
    outcome: str
    marks: Sequence[str]
    is_own: bool
    watch: str  # an intent, if its moves are here


class RaceView(NamedTuple):
    title: str
    card: Card
    player_name: str
    asks_name: bool
    invites: bool
    is_begun: bool
    places: Sequence[Place]  # empty until the player has finished
    chart: Chart | None
    totals: Sequence[tuple[str, int]]
    round: int
    latest: int
    code: str
    message: str
    needs_deck: bool
    most_for_qr: int = send_link.MOST_FOR_QR


class RaceScreen(Screen):
    template = "modes/race.html"

    def __init__(self, storage: Storage, race_id: str, number: int = 0) -> None:
        """Without a number, it shows the latest round."""
        race_links.enter_an_earlier_try(storage, race_id)
        self._storage, self._id, self._kept = storage, race_id, race_links.kept(storage, race_id)
        self._round = max(0, min(number, self._kept.race.round))
        self._asks_name = not player.name(storage)
        self._codes: dict[object, str] = {}

    def prepare(self) -> None:
        self._kept = races.read(self._storage, self._id) or self._kept

    def on_run(self) -> Next:
        has_run = race_links.own_run(self._storage, self._kept.race, self._number)
        return None if has_run else Race.run(self._storage, self._id, self._number)

    def on_learn_first(self) -> Next:
        return MODES["guide"].start(self._storage, f"{self._kept.game} {self.address}")

    def on_round(self, number: int) -> None:
        self._round = max(1, min(number, self._kept.race.round))

    def on_rematch(self, number: int) -> None:
        """`number` is the round that the button offered, which a friend may have begun since."""
        self._round = min(number, racing.MOST_ROUNDS)
        races.add(self._storage, self._id, self._kept._replace(race=racing.Race(self._round)))

    def on_watch(self, racer: str) -> Next:
        race, number = self._kept.race, self._number
        run = next((each for each in race.runs if each[:2] == (number, racer)), None)
        if run is None or not race_links.own_run(self._storage, race, number):
            return None
        game = race_links.dealt(self._storage, self._id, number)
        if (record := racing.unpacked(game.record(), run)) is None:
            raise GameError(
                "A rule was corrected since this game was played, so it can't be shown."
            )
        named = Seat(run.name or _("A friend"))
        seats = tuple(seat if seat.bot else named for seat in game.seats)
        return Visit(f"proof {links.write(links.Link(links.POSITION, game.id, seats, record))}")

    def on_deck_file(self) -> Next:
        return send_link.deck_file(race_links.dealt(self._storage, self._id, 1))

    def on_forget(self) -> Next:
        return Deletion(_("The race is deleted."), {RACE + self._id: None}, "friends")

    def view(self) -> RaceView:
        storage, race, number = self._storage, self._kept.race, self._number
        game, own = (
            race_links.dealt(storage, self._id, number),
            race_links.own_run(storage, race, number),
        )
        is_race, title = game.rules.linking.is_race, _(MANIFESTS[self._kept.game].title)
        table = racing.table(race, number, is_race)
        message = _("Race me at {game}!").format(game=title)
        if own:
            message = _(
                "I have played this deal of {game}. Play it too, or open the link to compare."
            ).format(game=title)
        return RaceView(
            _("Race, round {n}").format(n=number) if race.round > 1 else _("Race"),
            invitation.card(game, self._kept.sender, self._offer([run for _n, run in table])),
            player.typed_name(storage),
            self._asks_name,
            self._kept.is_ours or number > 1,
            bool(Race.slot_of(storage, self._id, number)),
            [self._place(place, run, own) for place, run in table] if own else [],
            self._chart([own, *(run for _n, run in table if run != own)]) if own else None,
            self._totals(is_race) if own and race.round > 1 else [],
            number,
            race.round,
            self._code(),
            message,
            game.setup.deck not in game.rules.linking.editions(),
        )

    def memo(self) -> Json:
        return {"round": self._round}

    def recall(self, memo: Json) -> None:
        self._round = memo["round"]

    @property
    def _number(self) -> int:
        return self._round or self._kept.race.round

    def _code(self) -> str:
        key = self._kept.race, self._number, player.name(self._storage)
        if key not in self._codes:
            self._codes = {key: race_links.code(self._storage, self._id, self._number)}
        return self._codes[key]

    def _offer(self, runs: Sequence[Run]) -> Offer:
        heading = _("Your race") if self._kept.is_ours else _("{name} invites you to a race")
        heading = _("A rematch") if self._number > 1 else heading
        kind, _space, which = self._kept.race.label.partition(" ")
        terms = MODES[kind].label_terms(which, self._number == 1) if kind in MODES else []
        terms.append(_("Everyone plays the same deal, alone. Only your first try ranks."))
        if runs:
            names = listed(sorted(race_links.title(run, self._storage) for run in runs))
            text = ngettext("{names} has played it.", "{names} have played it.", len(runs))
            terms.append(text.format(names=names))
        return Offer(heading, [*filter(None, terms)])

    def _place(self, place: int, run: Run, own: Run | None) -> Place:
        marks = result_text.named(run.marks) + [_("without its moves")] * (not run.moves)
        return Place(
            place,
            race_links.title(run, self._storage),
            result_text.outcome(Entry("", "", (), run.score)),
            marks,
            run == own,
            run.moves and f"watch {run.racer}",
        )

    def _chart(self, runs: Sequence[Run]) -> Chart:
        start = race_links.dealt(self._storage, self._id, self._number)
        first = start.rules.linking.standing(start.state, runs[0].score.seat)[0]
        lanes = [(race_links.title(run, self._storage), [first, *run.score.race]) for run in runs]
        top, rounds = (
            max(1, *(max(lane) for _n, lane in lanes)),
            max(len(each) for _n, each in lanes),
        )
        return Chart(lanes[:_MOST_LANES], rounds - 1, top, "friends")

    def _totals(self, is_race: bool) -> list[tuple[str, int]]:
        """Without the rounds that the player has yet to finish, which it would give away."""
        race = self._kept.race
        seen = [
            run
            for run in race.runs
            if race_links.own_run(self._storage, race, run.round) or run.round < self._number
        ]
        names = {run.racer: race_links.title(run, self._storage) for run in seen}
        points = racing.totals(race._replace(runs=tuple(seen)), is_race)
        return [
            (names[racer], points[racer]) for racer in sorted(points, key=lambda r: (-points[r], r))
        ]
