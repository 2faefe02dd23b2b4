"""The table of any game: it passes intents to the sitting, and saves after each change."""

import time
from typing import Any

from app.i18n import _, forget
from app.kept.notes import HINTED, Note, Notebook
from app.kept.shelf import Shelf
from app.kept.slot import Slot
from app.play import aftermath, challenges, news, race, sharing, welcome
from app.play.coach import Coach
from app.play.outbox import SEATING, Outbox
from app.play.seating import people_of
from app.play.sitting import Focus, Sitting
from app.play.views import VIEWS
from app.screen import Link, Next, Screen
from inkytable import GameError
from inkytable.core.game import Game
from inkytable.core.protocol import Json


class Table(Screen):
    def __init__(self, shelf: Shelf, slot: str, game: Game[Any]) -> None:
        forget()  # or the words of earlier games would pile up
        self._shelf = shelf
        self._view = VIEWS[game.rules.name]
        self._has_ended = game.result is not None  # as far as the player has heard
        self._active_at = time.time()
        self._sit(slot, game)
        self._is_back = self._was_a_break(self._slot.left_at)

    @property
    def template(self) -> str:  # type: ignore[override]
        table = "welcome.html" if self._is_back else f"{self.sitting.game.rules.name}/table.html"
        return self._outbox.template or table

    @property
    def pause(self) -> int | None:
        return None if self._outbox.must_claim or self._is_back else self.sitting.pause

    @property
    def is_working(self) -> bool:
        return self.sitting.is_thinking and not self._is_back

    def handle(self, verb: str, rest: str) -> Next:
        if verb in ("home", "again", "same-deal"):
            return self._leave(verb)
        self._is_back = verb == "refresh" and (self._is_back or self._was_a_break(self._active_at))
        self._active_at = time.time()
        if self._caught_up() or verb in ("refresh", "resume"):
            return None
        if verb in ("take-on", "deck-file"):
            game = self.sitting.game
            return Link(challenges.link(game)) if verb == "take-on" else sharing.deck_file(game)
        self._play(verb, rest)
        return None

    def context(self) -> Json:
        sitting = self.sitting
        if self._outbox.template:
            return self._outbox.context()
        heard = news.gather(self._view, sitting)
        context = self._view.context(sitting)
        if self._is_back:
            return welcome.context(self._view, sitting, context)
        if result := context.get("result"):
            heard["cues"] = [] if self._has_ended else ["win" if result["won"] else "lose"]
            self._has_ended = True
        elif not sitting.covered:
            heard["coach"] = self._coach.context(context["view"])
        return context | heard | {"shared": self._shared(bool(result))}

    def memo(self) -> Json:
        sitting = self.sitting
        memo = {"at": sitting.game.move_count, "focus": sitting.focus, "covered": sitting.covered}
        memo |= self._coach.tips.memo()
        return memo | {"share": self._outbox.kind, "is_back": self._is_back}

    def recall(self, memo: Json) -> None:
        if memo.get("at") == self.sitting.game.move_count and self.sitting.pause is None:
            self.sitting.focus = Focus(*memo["focus"])
            self.sitting.covered &= memo["covered"]
            self._coach.tips.recall(memo)
            self._is_back |= bool(memo.get("is_back"))
            self._outbox.close()
            if memo.get("share"):
                self._outbox.open(memo["share"])

    def was_drawn(self) -> None:
        if self.pause is None:
            self._slot.mark_as_good()

    def retreat(self) -> str:
        self._slot.retreat()
        return self.address

    def describe(self) -> str:
        try:
            return f"{self.address} {self.sitting.game.link()}"
        except Exception:  # the game may be just what is broken
            return self.address

    @property
    def _note(self) -> Note:
        return self._notebook.note

    def _was_a_break(self, since: object) -> bool:
        is_told_anyway = (
            self._note.unseen or self.sitting.awaited is not None or self._coach.guide.is_on
        )
        return not is_told_anyway and welcome.is_due(self.sitting.game, since)

    def _shared(self, is_over: bool) -> Json:
        """What the end screen and the ghost need, in any game."""
        sitting, note = self.sitting, self._note
        game, to_beat = sitting.game, note.to_beat
        can_challenge = challenges.is_possible(game)
        return {
            "slot": self._slot.name,
            "ghost": to_beat and challenges.ghost(to_beat, sitting.round),
            "verdict": to_beat and can_challenge and challenges.verdict(game, to_beat),
            "chart": is_over and game.is_whole and race.chart(sitting),
            "daily": note.daily and f"{game.rules.name} {note.daily}",
            "can_challenge": can_challenge,
            "kind": sharing.kinds(game, note)[0],
            "unsent": note.by_link and note.sent < game.move_count,
            "is_unsure": note.by_link and note.is_unsure,
            "is_challenge": to_beat is not None,
            "is_guest": sitting.is_guest,
        }

    def _play(self, verb: str, rest: str) -> None:
        game, before = self.sitting.game, self.sitting.game.move_count
        waited = self._outbox.is_waiting
        try:
            if not (self._outbox.handle(verb, rest) or self._coach.handle(verb, rest)):
                self._act(verb, rest.split())
        except GameError:
            self._save()
            raise
        if verb in SEATING:
            self._sit(self._slot.name, game)
        if verb == "by-link":
            self.notice = _("When the next turn is a friend's, you get a link to send them.")
        if game.move_count != before:
            self._notebook.change(is_unsure=False)
            if verb != "next":
                self._coach.guide.follow([game.action(code) for code in game.moves[before:]])
        if self._slot.is_unsaved or game.move_count != before:
            self._save()
        if self._outbox.is_waiting and not waited:
            self._outbox.open("turn")

    def _act(self, verb: str, args: list[str]) -> None:
        sitting = self.sitting
        if verb == "next":
            sitting.step()
            return
        sitting.skip()
        if sitting.pause is not None:
            return
        if sitting.covered:
            sitting.covered = verb != "uncover"
            self._notebook.change(unseen=sitting.covered and self._note.unseen)
        elif verb == "show":
            sitting.glance(args[0], int(args[1]) if args[1:] else 0)
        elif verb in ("close", "skip"):
            sitting.close()
            self._outbox.close()
        elif sitting.awaited is not None:
            return
        elif verb == "hint":
            sitting.ask_for_hint(self._view.RUN_VERBS)
            self._notebook.mark(HINTED)
        elif verb == "undo":
            sitting.undo()
        elif all(map(str.isdecimal, args)):
            before = sitting.focus
            self._view.handle(sitting, verb, list(map(int, args)))
            self._coach.guide.check_half_made(before)

    def _leave(self, verb: str) -> Next:
        note = self._note
        # A game by link stays, to be sent again, and so that an old link can't bring it back.
        if self.sitting.game.result is not None and not note.by_link and not self._slot.is_stale:
            self._shelf.remove(self._slot.name)
        if verb == "home":
            return verb
        same_deal = verb == "same-deal" or note.to_beat is not None
        return aftermath.another(self._shelf, self.sitting, note, same_deal)

    def _caught_up(self) -> bool:
        """Follow another tab's moves. Ours are kept beside them if they were never saved."""
        if not self._slot.is_stale:
            return False
        if self._slot.is_unsaved and self._slot.name in self._shelf.moved:
            self._sit(self._shelf.moved.pop(self._slot.name), self.sitting.game)
            self.notice = _("This game went another way in another tab. Both are kept.")
        else:
            self._sit(self._slot.name, self._shelf.load(self._slot.name))
            self.notice = _("This game went on in another tab. Here is where it stands.")
        return True

    def _sit(self, slot: str, game: Game[Any]) -> None:
        self._slot, self.address = Slot(self._shelf, slot), f"table {slot}"
        self._notebook = Notebook(self._shelf, slot)
        note = self._note
        own = note.seat if note.by_link and note.seat in people_of(game.seats) else None
        self.sitting = Sitting(game, self._view.narrate, own)
        self.sitting.covered |= note.unseen and own == game.to_move and game.result is None
        self.sitting.is_guest = note.finished_elsewhere
        self._coach = Coach(self._shelf, self.sitting, self._notebook)
        self._outbox = Outbox(self.sitting, self._notebook)
        self._save()
        if self._outbox.is_waiting:
            self._outbox.open("turn")

    def _save(self) -> None:
        game = self.sitting.game
        label = {"game": game.rules.name, "seats": game.seats, "over": game.result is not None}
        label |= {"moves": game.move_count, "to_move": game.to_move}
        was_unsaved = self._slot.is_unsaved
        self._slot.put(game.save(), label | self._view.label(self.sitting))
        if self._slot.is_unsaved and not was_unsaved:
            self.notice = _("This browser won't let the game be saved. Keep this tab open.")
        if game.result is not None:
            aftermath.record(self._shelf, self.sitting, self._note)
