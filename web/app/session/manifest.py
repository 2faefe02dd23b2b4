"""All that the page needs of a game. Each has a subclass in `app/games/NAME/manifest.py`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Protocol

from app.base.i18n import N_, _, ngettext
from app.base.screen import Button, Screen, ViewModel
from app.session import characters, log, seating
from app.session.characters import Speaker
from app.session.guide_steps import Guidance
from app.session.intents import Gesture, Make, Step
from app.session.log import Line, Turn
from app.session.rulebook import Rulebook
from app.storage import records
from inkytable.core.game import Game
from inkytable.core.lazy import Lazy
from inkytable.core.protocol import Event, Json, Rules
from inkytable.registry import GAMES

if TYPE_CHECKING:
    from app.session.feats import Feat
    from app.session.prompt_line import Bar
    from app.session.session import Session
    from inkytable.core.review import Finding

MANIFESTS = Lazy["Manifest"](**{name: f"app.games.{name}.manifest:MANIFEST" for name in GAMES})

_SCENE = 700  # ms


class TableView(ViewModel, Protocol):
    @property
    def bar(self) -> "Bar": ...


class Flight(NamedTuple):
    """A thing that flies over the table, from one `data-spot` to another."""

    source: str
    target: str
    icon: str
    look: str = ""  # its classes


class Ending(NamedTuple):
    line: str = ""  # untranslated, with `{round}`. Without one, the game was stopped at a cap
    title: str = ""  # in place of who won


class DailyDeal(NamedTuple):
    game: Callable[[], Game[Any]]
    par: int = 0  # in turns
    proof: str = ""  # the link of the game that set the par


class Twist(NamedTuple):
    title: str = ""
    line: str = ""


class Trophy(NamedTuple):
    """What the picture of a win shows."""

    emblem: str  # a picture
    ring: int = 0  # tentacles round it
    cards: Sequence[tuple[str, str]] = ()  # each one's picture and name


class Harder(NamedTuple):
    """The same kind of game, one level up."""

    level: str  # its name
    game: Game[Any]
    settings: Json  # to remember, so that a one-tap game is of that level too


class Manifest(ABC):
    """A game must give `rules`, `title`, `tell` and `table`. The rest has defaults."""

    rules: Rules[Any]
    title: str  # untranslated
    picture = "devotee"  # that stands for it: an icon, and the picture of that name
    short_title = ""  # where the title is long
    seat_counts: Sequence[int] = ()  # if not all that its rules allow suit a usual game
    among_friends: ClassVar[Json] = {}  # options for a game with several people
    usual_seats = 2  # in a one-tap game
    levels: Sequence[str] = ("easy", "normal", "hard")  # of the bots that its set-up offers
    adviser = N_("The Hard bot")  # who gives the hints and the review, as a sentence's first words
    cues: ClassVar[Mapping[str, str]] = {}  # the sound of each kind of event; see sound.js
    screens: ClassVar[Mapping[str, Callable[..., Screen]]] = {}  # at the addresses `GAME/KEY`
    deck_screen = ""  # the key of the one that asks for a link's missing deck
    run_verbs: Sequence[str] = ()  # of actions that only begin a move, so that a hint goes on
    uncover_label = ""  # untranslated, if not "Show my hand"
    guidance = Guidance()
    variants: ClassVar[Mapping[str, str]] = {}  # the name of each key that `variant` can give
    least_gain = 1  # that the review shows, in the unit of `Rules.appraise`

    # Starting, and the home screen.

    def quick_game(self, settings: Json, _kind: str) -> Game[Any]:
        """A one-tap game, given the choices that the device remembers, and which button it was."""
        return Game.deal(self.rules, seating.against_bots(settings, self.usual_seats), None, {})

    def daily_game(self, seed: int) -> Game[Any]:
        return Game.deal(self.rules, seating.against_bots({}, self.usual_seats), seed, {})

    def daily(self, day: date) -> DailyDeal:
        return DailyDeal(lambda: self.daily_game(records.daily_seed(self.rules.name, str(day))))

    def twist_of(self, _day: date) -> Twist:
        return Twist()

    def harder(self, game: Game[Any]) -> Harder | None:
        """After a win by one person. By default, each bot on another side goes up a level."""
        allies = game.rules.allies(game.setup, seating.people_of(game.seats)[0])
        rivals = {seat.bot for n, seat in enumerate(game.seats) if n not in allies}
        beaten = [n for n, level in enumerate(self.levels) if level in rivals]
        if not beaten or beaten[-1] + 1 == len(self.levels):
            return None
        level = self.levels[beaten[-1] + 1]
        seats = [s if n in allies else s._replace(bot=level) for n, s in enumerate(game.seats)]
        return Harder(_(seating.LEVEL_NAMES[level]), game.redealt(None, seats), {"seats": seats})

    def home(self, _settings: Json | None) -> ViewModel | None:
        """`game` in its `home.html`. There are no settings before Python is up."""
        return None

    def with_friends(self, _settings: Json) -> Json:
        """The choices that its set-up needs, to seat several people."""
        return {}

    def usual_turns(self, _game: Game[Any]) -> int:
        """For each player, in a game of this kind."""
        return 10

    def terms(self, _game: Game[Any]) -> list[str]:
        """What an invitation should say of a game, beyond its `variant`."""
        return []

    def entrances(self) -> Sequence[Button]:
        """More links for the foot of the home screen."""
        return ()

    def label(self, session: "Session") -> Json:
        """A few facts to keep beside a save, for `describe`, and `team`: whether all win as one."""
        return {"team": False, "round": max(1, session.game.state.round)}

    def describe(self, label: Json) -> tuple[str, str]:
        """A title and a line for a game in the list of saves."""
        return _(self.title), _("Turn {round}").format(round=label["round"])

    def rulebook(self) -> Rulebook:
        return Rulebook(())

    # The table.

    @abstractmethod
    def table(self, session: "Session") -> TableView:
        """For its `table.html`, and as `table` in its `result.html`."""

    def gesture(self, session: "Session", gesture: Gesture) -> Iterator[Step]:
        """The session takes each step before the next is asked for. By default: `do CODES`."""
        if gesture.verb == "do":
            yield Make([session.game.action(code) for code in gesture.numbers])

    @abstractmethod
    def tell(self, session: "Session", events: Sequence[Event]) -> list[Line]:
        """These events in words, saying whose they are."""

    def caption(self, session: "Session", events: list[Event]) -> tuple[str, int] | None:
        """Words for a step of another seat's turn, and a pause in ms, if it is worth showing."""
        lines = self.tell(session, events)
        return (lines[0].text, _SCENE) if lines else None

    def turns(self, session: "Session") -> list[Turn]:
        """The log. By default, each event of the kind `turn` begins an entry, with its round."""
        return [
            Turn(start.seat, session.name(start.seat), start.amount, self.tell(session, events))
            for start, events in log.by_turn(session.events(0))
            if start
        ]

    def recap(self, session: "Session") -> list[Turn]:
        """What to read while the table is covered."""
        return self.turns(session)[1 - len(session.game.seats) :]

    def pending(self, _session: "Session") -> list[Line]:
        """What someone who comes back after a break should know, beyond the prompt."""
        return []

    def occasion(self, _session: "Session") -> tuple[int, str] | None:
        """Who has something to say of what all have just seen, and which of `banter.Lines`."""
        return None

    def speakers(self, session: "Session") -> dict[int, Speaker]:
        """The opponents that are characters, by seat."""
        seated = characters.cast(session.game.seats).items()
        return {seat: Speaker(session.name(seat), each.portrait) for seat, each in seated}

    def trophy(self, _session: "Session", _winner: int) -> Trophy:
        return Trophy(self.picture)

    def ending(self, _session: "Session") -> Ending:
        return Ending(N_("It ended on turn {round}."))

    def banner(self, _session: "Session") -> Button | None:
        """One slim line above the table, where the mode has none."""
        return None

    # Puzzles, in a game whose rules have `solving`.

    def puzzle_goal(self, goal: int, _points: int) -> str:
        """`points` are those at the puzzle's start."""
        return _("Score {n} in this turn.").format(n=goal)

    def puzzle_result(self, gained: int, goal: int) -> str:
        text = ngettext(
            "You scored {n} point of {goal}.", "You scored {n} points of {goal}.", gained
        )
        return text.format(goal=goal)

    def first_step(self, _session: "Session", line: Sequence[int], _hints: int) -> list[int]:
        """What one hint shows of a solution, after so many hints."""
        return [*line[:1]]

    # The records, the chart of the race, and the review.

    def feats(self) -> Mapping[str, "Feat"]:
        """By a key that is stored, and that no other game uses."""
        return {}

    def ladders(self) -> Sequence[Sequence[str]]:
        """The keys of `variant` and the bots' levels, each from the easiest to the hardest."""
        return (self.levels,)

    def variant(self, game: Game[Any]) -> list[str]:
        """What sets this game apart in the records, other than its rivals. The keys are stored."""
        return [key for key in self.variants if game.setup.options[key]]

    def variant_names(self, keys: Sequence[str], names: Mapping[str, str]) -> list[str]:
        """A record's keys in words, given the untranslated name of each that is known."""
        return [_(names[key]) if key in names else key for key in keys]

    def points(self, game: Game[Any], state: Any) -> Sequence[int]:  # noqa: ANN401
        """Of everyone in the race."""
        return [self.rules.linking.standing(state, seat)[0] for seat in range(len(game.seats))]

    def racers(self, session: "Session") -> dict[int, str]:
        """The name of each whose points the viewer may know, by their place in `points`."""
        return {seat: session.name(seat) for seat in range(len(session.game.seats))}

    def choice(self, session: "Session", events: Sequence[Event]) -> list[Line]:
        """What a seat did with a turn, from its own events. `session` is at the turn's start."""
        return self.tell(session, events)

    def contrast(
        self, session: "Session", played: Sequence[Event], better: Sequence[Event]
    ) -> tuple[list[Line], list[Line]]:
        """Two ways to play one turn, each without what they have in common."""
        return log.differences(self.choice(session, played), self.choice(session, better))

    def gain(self, _amount: int) -> str:
        """What the adviser gained, in words."""
        return ""

    def outlook(self, _session: "Session", finding: "Finding") -> list[str]:
        """What the adviser's turn leads to. `session` is at the end of the game."""
        return [self.gain(finding.gain)]
