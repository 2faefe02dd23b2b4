"""A puzzle: one turn in which to gain so much. Only the first try at it moves the rating."""

import time
import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

from app.base.i18n import N_, _, ngettext
from app.base.screen import Button, Coach, Next, Play, Visit
from app.modes.free import FreePlay
from app.session.bots import SOLUTION
from app.session.manifest import MANIFESTS
from app.session.mode import Afterwards, Decor, Listing, Offer, Outgoing, Verdict
from app.session.session import Session
from app.sharing import invitation, send_link
from app.storage import progress
from app.storage.progress import Attempt, Progress
from app.storage.store import Storage
from inkytable import GameError, load
from inkytable.core import links, puzzles, saves
from inkytable.core.game import Game
from inkytable.core.protocol import Action, Advice, Json, Reason, Seat, Task, finish

_NO_GAME = "00" * saves.ID_BYTES  # the id in a puzzle's link
_WORK_ON_A_HINT = 3000  # actions tried, once the player has left the known solution


class Posed(NamedTuple):
    puzzle: str = ""  # its id
    start: int = 0  # how many moves lead to it
    seat: int = 0
    turn: int = 0
    points: int = 0  # at the start
    goal: int = 0
    solution: tuple[int, ...] = ()
    rating: int = 0  # none if it came from a friend, or from a game of the player's own
    theme: str = ""  # that the player asked for
    hints: int = 0
    idea: str = ""  # the theme that says most of it


def id_of(link: str, goal: int) -> str:
    return f"{zlib.crc32(f'{link} {goal}'.encode()):08x}"


class Puzzle(FreePlay[Posed]):
    name = "puzzle"
    blank = Posed()
    is_one_turn = True

    @classmethod
    def start(cls, storage: Storage, game: str) -> Next:
        """`game` may be followed by a theme. It takes the place of an unfinished puzzle."""
        from app.modes import puzzle_shelf  # most visits start without it

        name, _space, theme = game.partition(" ")
        row = puzzle_shelf.next_for(progress.read(storage), name, theme)
        key = id_of(row["link"], int(row["goal"]))
        for label in storage.labels():
            posed = cls(storage, label["id"]).record
            if posed.rating and label.get("game") == name:
                if posed.puzzle == key:
                    return f"table {label['id']}"
                storage.remove(label["id"])
        task = Task(int(row["goal"]), [*map(int, row["solution"].split())])
        position = load(row["link"])
        facts = {"rating": int(row["rating"]), "theme": theme, "idea": puzzle_shelf.idea_of(row)}
        return cls.pose(storage, position, task, puzzle=key, **facts)

    @classmethod
    def receive(cls, storage: Storage, link: links.Link) -> Play | None:
        if link.task is None:
            return None
        position, (goal, solution) = Game.follow(link), link.task
        if link.cut_at is not None:
            raise GameError("A rule was corrected since this puzzle was sent, so it can't be set.")
        if (
            position.rules.solving is None
            or puzzles.gain(position.rules, position.state, solution) < goal
        ):
            raise links.damaged()
        play = cls.pose(storage, position, link.task)
        if link.id == _NO_GAME:  # or it is from a game of the player's own
            invitation.extend(storage, play.slot, link)
        return play

    @classmethod
    def pose(cls, storage: Storage, position: Game[Any], task: Task, **more: object) -> Play:
        """The player takes the seat that is to move, and bots sit in for everyone else."""
        game, seat = position.rewound(position.move_count), position.to_move
        game.seats = tuple(
            Seat() if n == seat else Seat(bot=each.bot or "normal")
            for n, each in enumerate(game.seats)
        )
        key = id_of(repr((game.seed, game.moves)), task.goal)
        points = puzzles.points(game.rules, game.state, seat)
        posed = Posed(
            key, game.move_count, seat, game.state.turn, points, task.goal, (*task.solution,)
        )
        return cls.begin(storage, game, "", (), **posed._asdict() | more)

    @classmethod
    def badge(cls, storage: Storage) -> int:
        """The rating in the game whose puzzles were tried last."""
        earned = progress.read(storage)
        latest = max((each for each in earned.puzzles.values() if each.rating), default=None)
        return earned.ratings(latest.game)[-1] if latest else 0

    def players(self, _session: Session) -> Sequence[int]:
        return ()

    def judge(self, session: Session) -> Verdict | None:
        game, goal, gained = session.game, self.record.goal, self._gained(session)
        if gained >= goal:
            return Verdict(True, _("Solved!"), session.manifest.puzzle_result(gained, goal))
        is_spent = gained and game.rules.solving and game.rules.solving.scores_once
        if is_spent or game.result is not None or game.state.turn != self.record.turn:
            return Verdict(False, _("Not quite"), self._miss(session, gained))
        return None

    def follow(self, session: Session, _made: Sequence[Action]) -> None:
        if verdict := self.judge(session):
            self._note(session, verdict.won)

    def advise(self, session: Session) -> Advice:
        """The next step of the solution, or of any line that still reaches the goal."""
        game, posed = session.game, self.record
        made = tuple(game.moves[posed.start :])
        line: Sequence[int] | None = posed.solution[len(made) :]
        if self._is_at_stake:
            self.confirm_a_hint(
                N_("A hint lowers your rating, as a miss does. Tap again to get it.")
            )
        self._note(session, False)
        if posed.solution[: len(made)] != made and (solving := game.rules.solving):
            left = posed.goal - self._gained(session)
            line = finish(solving.solve(game.state, left, _WORK_ON_A_HINT))
        if not line:
            raise GameError("No sure way is left from here. Undo, or start again.")
        self.change(hints=posed.hints + 1)
        return Advice(session.manifest.first_step(session, line, posed.hints), [Reason(SOLUTION)])

    def decor(self, session: Session) -> Decor:
        posed, has_begun = self.record, session.game.move_count > self.record.start
        text = session.manifest.puzzle_goal(posed.goal, posed.points)
        if gained := self._gained(session):
            text += " " + _("{n} so far.").format(n=gained)
        if [each.verb for each in session.actions()] == ["end"]:
            text = _("The goal is out of reach from here. Undo, or start again.")
        button = (_("Start again"), "retry") if has_begun else (_("Give up"), "give-up")
        return Decor(coach=Coach(text, next=button, label=_("Puzzle")), welcomes=False, chats=False)

    def offer(self, session: Session) -> Offer:
        goal = session.manifest.puzzle_goal(self.record.goal, self.record.points)
        length = ngettext("About {n} minute", "About {n} minutes", 1)
        return Offer(_("{name} sends you a puzzle"), [goal], length)

    def afterwards(self, session: Session) -> Afterwards:
        name, verdict = session.game.rules.name, self.judge(session)
        onward = Button(_("Next puzzle"), f"play puzzle {name} {self.record.theme}".strip())
        retry, show = Button(_("Try again"), "retry"), Button(_("Show me"), "solution")
        others = [Button(_("Send it"), "share"), Button(_("Puzzles"), "open puzzles")]
        if verdict and verdict.won:
            attempt, remark = (
                progress.read(self.storage).puzzles.get(self.record.puzzle),
                self._rating(name),
            )
            if remark and attempt and not attempt.is_solved:
                remark = _("Only a first try without a hint counts.") + " " + remark
            return Afterwards(onward, others, remark, is_brief=True)
        return Afterwards(retry, [onward, *others], self._rating(name), show, is_brief=True)

    def links(self, session: Session) -> dict[str, Outgoing]:
        game, posed = session.game, self.record
        record = game.record()._replace(moves=game.moves[: posed.start])
        task = Task(posed.goal, posed.solution)
        link = links.Link(links.PUZZLE, _NO_GAME, game.seats, record, task=task)
        goal = session.manifest.puzzle_goal(posed.goal, posed.points)
        line = _("A friend gets this position, and the goal: {goal}").format(goal=goal)
        return {
            "puzzle": Outgoing(
                _("Puzzle"),
                _("Send this puzzle"),
                line,
                lambda: send_link.signed(session, link),
                message=f"{_('Puzzle')}: {goal}",
            )
        }

    def listed(self, listing: Listing, label: Json) -> Listing:
        goal = MANIFESTS[label["game"]].puzzle_goal(self.record.goal, self.record.points)
        return listing._replace(title=_("Puzzle"), line=goal, names=())

    def on_play(self, _session: Session, _mode: str, game: str) -> Next:
        return self.start(self.storage, game)

    def on_retry(self, session: Session) -> Next:
        """It counts as a miss, unless Undo could do the same: cards may have been turned up."""
        undone = session.game.copy()
        while undone.move_count > self.record.start and undone.can_undo:
            undone.undo()
        if undone.move_count > self.record.start:
            self._note(session, False)
        self.storage.remove(self.slot)
        record = self.record._replace(hints=0)._asdict()
        return self.begin(self.storage, session.game.rewound(self.record.start), "", (), **record)

    def on_give_up(self, session: Session) -> Next:
        if not session.is_over:
            session.game.resign(self.record.seat)
        return Play(session.game, self.slot)

    def on_solution(self, _session: Session) -> Next:
        codes = " ".join(map(str, (self.record.start, *self.record.solution)))
        return Visit(f"replay {self.slot} solution {codes}")

    def way_out(self) -> str:
        return "puzzles" if self.record.rating else "home"

    @property
    def _is_at_stake(self) -> bool:
        is_tried = self.record.puzzle in progress.read(self.storage).puzzles
        return bool(self.record.rating) and not is_tried

    def _miss(self, session: Session, gained: int) -> str:
        from app.modes.puzzle_shelf import IDEAS

        text = session.manifest.puzzle_result(gained, self.record.goal)
        idea = IDEAS.get(self.record.idea)
        return text + " " + _("The idea: {theme}.").format(theme=_(idea)) if idea else text

    def _gained(self, session: Session) -> int:
        game, posed = session.game, self.record
        gained = puzzles.points(game.rules, game.state, posed.seat) - posed.points
        if gained and game.state.turn != posed.turn:  # some may have come after the turn
            start = game.rewound(posed.start).state
            return puzzles.gain(game.rules, start, game.moves[posed.start :])
        return gained

    def _note(self, session: Session, is_solved: bool) -> None:
        if self.record.puzzle not in progress.read(self.storage).puzzles:
            attempt = Attempt(time.time(), session.game.rules.name, self.record.rating, is_solved)
            progress.add(self.storage, Progress(puzzles={self.record.puzzle: attempt}))

    def _rating(self, game: str) -> str:
        earned = progress.read(self.storage)
        attempts, attempt = earned.attempts(game), earned.puzzles.get(self.record.puzzle)
        if not attempts or not self.record.rating:
            return ""
        before, now = earned.ratings(game)[-2:]
        if attempts[-1] != attempt:
            return _("Rating {n}").format(n=now)
        return _("Rating {n} ({change})").format(
            n=now, change=f"{now - before:+}".replace("-", "−")
        )
