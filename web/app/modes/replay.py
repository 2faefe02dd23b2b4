"""A finished game on its own table, to watch or to step through."""

from collections.abc import Sequence
from typing import Any

from app.base.i18n import _
from app.base.screen import BACK, Next, Screen
from app.session import announcements
from app.session.manifest import VIEWS
from app.session.seating import people_of
from app.session.session import Narrator, Scene, Session
from app.storage import known_deals, notes
from app.storage.store import Storage
from inkytable.core.game import Game
from inkytable.core.protocol import Json, State

_OPENING_PAUSE = 900  # ms


class ReplaySession(Session):
    """It always shows one scene of the reel, so it has no actions."""

    watching = True

    def __init__(
        self, start: Game[Any], moves: Sequence[int], narrator: Narrator, is_variation: bool
    ) -> None:
        people = people_of(start.seats)
        self._stood_in_for = start.to_move if is_variation else None
        super().__init__(start, narrator, own=people[0] if people else 0)
        count = start.event_count
        opening = Scene(start.state.copy(), count, count, _("From here…"), _OPENING_PAUSE)
        self.reel: list[tuple[Scene, int]] = []  # each with the seat whose hand is on show
        for code in moves:
            if len(people) != 1 and start.state.active == start.to_move:
                self.viewer = start.to_move
            self.reel = self.reel or [(opening, self.viewer)]
            self.play([start.action(code)])
            self.reel += ((scene, self.viewer) for scene in self.scenes)
            self.scenes.clear()
        self.reel = self.reel or [(opening, self.viewer)]
        self.at = 0
        self.go_to(0)

    def name(self, seat: int) -> str:
        return _("The Hard bot") if seat == self._stood_in_for else super().name(seat)

    def end_with_the_turn(self, start: Game[Any], moves: Sequence[int]) -> None:
        """Leave out later turns. The last scene takes in the steps that have none, like paying."""
        turn = start.state.turn
        self.reel = [each for each in self.reel if each[0].state.turn == turn]
        last, viewer = self.reel[-1]

        def watch(state: State) -> None:
            if state.turn == turn:
                scene = last._replace(state=state.copy(), end_event=start.event_count)
                self.reel[-1] = scene, viewer

        start.apply_run([start.action(code) for code in moves], watch)
        self.go_to(0)

    def go_to(self, index: int) -> None:
        before, self.at = self.at, max(0, min(index, len(self.reel) - 1))
        scene, self.viewer = self.reel[self.at]
        self.scenes = [scene]
        if self.at != before + 1:
            self._shown = self._told = scene.first_event

    def start_of_round(self, step: int) -> int:
        """The next scene that begins a round, in this direction."""
        rounds = [scene.state.round for scene, _viewer in self.reel]
        ahead = range(self.at + step, len(rounds) if step > 0 else 0, step)
        return next((n for n in ahead if rounds[n] != rounds[n - 1]), step * len(rounds))


class Replay(Screen):
    """Its argument is a slot, then `play` to start at once, then a variation if there is one.

    A variation is how many of the game's moves to keep, and the codes to make instead of the rest.
    """

    def __init__(self, storage: Storage, argument: str) -> None:
        slot, *rest = argument.split()
        self.slot, game = slot, storage.load(slot)
        if notes.read(storage, slot).finished_elsewhere:
            known_deals.watch(storage, slot)
        self.address, self.template = f"replay {argument}", f"games/{game.rules.name}/table.html"
        self._view = VIEWS[game.rules.name]
        self._is_playing = bool(rest)
        kept, *moves = map(int, rest[1:]) if rest[1:] else (0, *game.record().moves)
        made = [code for code in moves if code >= 0]
        self._is_variation = bool(rest[1:])
        self.session = ReplaySession(
            game.rewound(kept), made, self._view.narrate, self._is_variation
        )
        if self._is_variation:
            self.session.end_with_the_turn(game.rewound(kept), made)

    @property
    def pause(self) -> int | None:
        return self.session.pause if self._is_playing else None

    def handle(self, verb: str, rest: str) -> Next:
        session, last = self.session, len(self.session.reel) - 1
        was_playing, self._is_playing = self._is_playing, False
        match verb, rest.split():
            case "next", _ if was_playing:
                session.go_to(session.at + 1)
                self._is_playing = session.at < last
            case "play", _:
                session.go_to(0 if session.at == last else session.at)
                self._is_playing = True
            case "step", [step]:
                session.go_to(session.at + int(step))
            case "round", [step]:
                session.go_to(session.start_of_round(int(step)))
            case "seek", [index]:
                session.go_to(int(index))
            case "show", [panel, *target] if panel != "menu":
                session.glance(panel, int(target[0]) if target else 0)
            case "close", _:
                session.close()
            case "refresh", _:
                self._is_playing = was_playing
            case "home", _:
                return BACK
        return None

    def context(self) -> Json:
        session = self.session
        heard = announcements.gather(self._view, session)
        table = self._view.context(session)
        return table | {
            **heard,
            "shared": {"ghost": None},
            "busy": False,
            "reel": {
                "at": session.at,
                "last": len(session.reel) - 1,
                "round": max(1, session.round),
                "is_variation": self._is_variation,
                "is_playing": self._is_playing,
                "has_panel": bool(table.get("panel")),
            },
        }

    def retreat(self) -> str:
        return BACK  # opened again, it would run into the same scene

    def memo(self) -> Json:
        return {"at": self.session.at}

    def recall(self, memo: Json) -> None:
        self._is_playing = False
        self.session.go_to(memo["at"])
        self.session.catch_up()  # it was heard before the reload
