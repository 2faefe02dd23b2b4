"""A replay: a finished game on its own table, to watch or to step through."""

from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

from app.base.i18n import _
from app.base.screen import BACK, Next, Part
from app.modes.free import FreePlay
from app.screens.session_screen import SessionScreen
from app.session.intents import Close, Focus, Intent, Recall, Refresh, Show, Tick
from app.session.manifest import MANIFESTS
from app.session.mode import Decor, NoRecord
from app.session.seating import people_of
from app.session.session import Scene, Session
from app.sharing import open_link
from app.storage.store import Storage
from inkytable.core.game import Game
from inkytable.core.protocol import Json, Seat, State

_OPENING_PAUSE = 900  # ms


class Seek(NamedTuple):
    scene: int


class Step(NamedTuple):
    scenes: int


class StepRound(NamedTuple):
    way: int  # 1 or -1


class Run(NamedTuple):
    """Let the scenes go by."""


class Controls(NamedTuple):
    at: int
    last: int
    round: int
    title: str
    is_playing: bool
    has_panel: bool


class ReplaySession(Session):
    """It always shows one of its scenes, so it has no actions."""

    INTENTS: ClassVar = {
        "next": Tick,
        "refresh": Refresh,
        "show": Show,
        "close": Close,
        "seek": Seek,
        "step": Step,
        "round": StepRound,
        "play": Run,
    }
    watching = True

    def __init__(
        self,
        start: Game[Any],
        mode: "Replay",
        moves: Sequence[int],
        is_variation: bool,
        title: str = "",
    ) -> None:
        self.title = title  # of a variation that the seat itself plays
        # By the review's bot.
        self.stood_in_for = start.to_move if is_variation and not title else None
        super().__init__(start.copy(), mode)
        game, is_solo, count = self.game, len(people_of(start.seats)) == 1, start.event_count
        self.viewer = self.people[0] if self.people else 0
        self.people, self.covered, self._secretive = [self.viewer], False, False
        opening = Scene(start.state.copy(), count, count, _("From here…"), _OPENING_PAUSE)
        self.reel: list[tuple[Scene, int]] = []  # each with the seat whose hand is on show
        for code in moves:
            if not is_solo and game.state.active == game.to_move:
                self.viewer = game.to_move
            self.reel = self.reel or [(opening, self.viewer)]
            self._play([game.action(code)])
            self.reel += ((scene, self.viewer) for scene in self.scenes)
            self.scenes.clear()
        self.reel = self.reel or [(opening, self.viewer)]
        if is_variation:
            self._end_with_the_turn(start, moves)
        self.at, self.is_playing = 0, False
        self._go_to(0)

    @property
    def delay(self) -> int | None:
        return self.pause if self.is_playing else None

    @property
    def is_busy(self) -> bool:
        return False

    def name(self, seat: int) -> str:
        return _(self.manifest.adviser) if seat == self.stood_in_for else super().name(seat)

    def memo(self) -> Json:
        return {"at": self.at}

    def _act(self, intent: Intent | Seek | Step | StepRound | Run) -> None:
        last = len(self.reel) - 1
        was_playing, self.is_playing = self.is_playing, False
        match intent:
            case Tick() if was_playing:
                self._go_to(self.at + 1)
                self.is_playing = self.at < last
            case Run():
                self._go_to(0 if self.at == last else self.at)
                self.is_playing = True
            case Seek() | Step() | StepRound():
                self._go_to(self._scene_for(intent))
            case Show(panel, target) if panel != "menu":
                self._glance(panel, target)
            case Close():
                self.focus = Focus()
            case Refresh():
                self.is_playing = was_playing
            case Recall(memo):
                self._go_to(memo["at"])
                self._shown = self._told = self.event_count  # it was heard before the reload

    def _scene_for(self, intent: Seek | Step | StepRound) -> int:
        if not isinstance(intent, StepRound):
            return intent.scene if isinstance(intent, Seek) else self.at + intent.scenes
        rounds, way = [scene.state.round for scene, _viewer in self.reel], intent.way
        ahead = range(self.at + way, len(rounds) if way > 0 else 0, way)
        return next((n for n in ahead if rounds[n] != rounds[n - 1]), way * len(rounds))

    def _go_to(self, index: int) -> None:
        before, self.at = self.at, max(0, min(index, len(self.reel) - 1))
        scene, self.viewer = self.reel[self.at]
        self.scenes = [scene]
        if self.at != before + 1:
            self._shown = self._told = scene.first_event

    def _end_with_the_turn(self, start: Game[Any], moves: Sequence[int]) -> None:
        """Leave out later turns. The last scene takes in the steps that have none, like paying."""
        turn = start.state.turn
        self.reel = [each for each in self.reel if each[0].state.turn == turn]
        last, viewer = self.reel[-1]

        def watch(state: State) -> None:
            if state.turn == turn:
                scene = last._replace(state=state.copy(), end_event=start.event_count)
                self.reel[-1] = scene, viewer

        start.apply_run([start.action(code) for code in moves], watch)


def watch(storage: Storage, slot: str, play: str = "", *variation: int) -> SessionScreen:
    """With any `play` it runs at once. A variation: the moves to keep, then others."""
    game = storage.load(slot)
    titles = {"solution": _("The solution"), "finish": _("The last turn")}
    kept, *moves = variation or (0, *game.record().moves)
    start, made = game.rewound(kept), [code for code in moves if code >= 0]
    session = ReplaySession(
        start, Replay(storage, slot), made, bool(variation), titles.get(play, "")
    )
    session.is_playing = bool(play)
    return SessionScreen(session)


def watch_proof(storage: Storage, link: str) -> SessionScreen:
    """The game that set a par, or a friend's in a race."""
    game = Game.follow(open_link.read(storage, link))
    adviser = Seat(_(MANIFESTS[game.rules.name].adviser))
    game.seats = tuple(each if each.bot or each.name else adviser for each in game.seats)
    session = ReplaySession(
        game.rewound(0), Replay(storage, ""), [code for code in game.moves if code >= 0], False
    )
    session.is_playing = True
    return SessionScreen(session)


class Replay(FreePlay[NoRecord]):
    name = "replay"
    screen = watch

    def decor(self, session: Session) -> Decor:
        assert isinstance(session, ReplaySession)
        title = _("Turn {round}").format(round=max(1, session.round))
        if session.stood_in_for is not None:
            title = _("{bot}'s move").format(bot=_(session.manifest.adviser))
        controls = Controls(
            session.at,
            len(session.reel) - 1,
            max(1, session.round),
            title=session.title or title,
            is_playing=session.is_playing,
            has_panel=bool(session.focus.panel),
        )
        return Decor(footer=Part("modes/replay.html", controls))

    def on_home(self, _session: Session) -> Next:
        return BACK

    on_leave = on_home
