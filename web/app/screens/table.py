"""The table of any game: it passes intents to the sitting, and saves after each change."""

import json
import time
from typing import Any

from app.i18n import _, forget
from app.kept import notes, records
from app.kept.notes import HINTED, Note, Notebook
from app.kept.shelf import LABEL, NOTE, SAVE, Shelf
from app.kept.slot import Slot
from app.play import aftermath, challenges, news, race, sharing, welcome
from app.play.coach import Coach
from app.play.outbox import Outbox
from app.play.seating import people_of
from app.play.sitting import Focus, Sitting
from app.play.views import VIEWS
from app.screen import Deletion, Link, Next, Notice, Screen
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
        if self._is_gone():
            return self._gone()
        if self._caught_up() or verb in ("refresh", "resume"):
            self._settle()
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
        if not sitting.covered:
            self._outbox.show_hand()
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
        if self._shelf.is_on_show(self._slot.name):
            return "home"  # its result is recorded, so it can't go on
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
            "kind": sharing.kinds(sitting, note)[0],
            "unsent": note.is_unsent(game.move_count),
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
        if self._seated != self._seating():
            self._sit(self._slot.name, game)
        if verb == "by-link":
            self.notice = _("When the next turn is a friend's, you get a link to send them.")
        if game.move_count != before:
            if verb != "next":
                self._coach.guide.follow([game.action(code) for code in game.moves[before:]])
            self._save()
        self._settle()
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
            self._outbox.close()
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
        if verb == "home":
            return verb
        same_deal = verb == "same-deal" or self._note.to_beat is not None
        return aftermath.another(self._shelf, self.sitting, self._note, same_deal)

    def _is_gone(self) -> bool:
        """Unsaved moves outlast a deletion in another tab, but not the game's end."""
        shelf, slot = self._shelf, self._slot.name
        was_erased = slot in shelf.erased_elsewhere
        shelf.erased_elsewhere.discard(slot)
        is_gone = shelf.read(SAVE + slot) is None or bool(was_erased and self._recorded())
        return is_gone and self.sitting.game.result is None

    def _recorded(self) -> list[records.Entry]:
        game = self.sitting.game
        return [e for e in records.read(self._shelf, game.rules.name) if e.game_id == game.id]

    def _gone(self) -> Next:
        game, slot = self.sitting.game, self._slot.name
        self._shelf.remove(slot)
        if recorded := self._recorded():
            marked = recorded[-1]._replace(marks=self._note.marks)  # storage may have refused one
            records.add(self._shelf, game.rules.name, [marked])
            return Notice(_("That game was finished in another tab."), "records")
        if notes.closed_at(self._shelf, slot) >= game.move_count:
            return Notice(_("You all play on this device now."), "home")
        ours = {NOTE: self._note.text(), SAVE: self._slot.latest, LABEL: json.dumps(self._label())}
        before = {folder + slot: text for folder, text in ours.items()}
        message = _("That game was deleted in another tab.")
        return Deletion(message, dict.fromkeys(before), "home", before)

    def _caught_up(self) -> bool:
        """Follow another tab's moves. Ours are kept beside them if they were never saved."""
        shelf, slot, game = self._shelf, self._slot.name, self.sitting.game
        stored = shelf.read(SAVE + slot)
        if stored == self._slot.latest:
            self._notebook.reread()
            if is_reseated := self._seated != self._seating():
                self._sit(slot, game)
            return is_reseated
        if moved := shelf.moved.pop(SAVE + slot, None):
            self._sit(moved.removeprefix(SAVE), game)
            self.notice = _("This game went another way in another tab. Both are kept.")
        elif game.result is not None:  # another tab has cleared it away
            shelf.show_finished(slot, self._slot.latest, self._note.text())
            return False
        else:
            self._sit(slot, shelf.load(slot))
            self.notice = _("This game went on in another tab. Here is where it stands.")
        return True

    def _seating(self) -> tuple[bool, int | None]:
        return self._note.by_link, self._note.seat

    def _sit(self, slot: str, game: Game[Any]) -> None:
        self._slot, self.address = Slot(self._shelf, slot), f"table {slot}"
        self.slot, self._notebook = slot, Notebook(self._shelf, slot)
        note, self._seated = self._note, self._seating()
        notes.keep_seat(self._shelf, slot, note)
        own = note.seat if note.by_link and note.seat in people_of(game.seats) else None
        self.sitting = Sitting(game, self._view.narrate, own)
        has_news = note.unseen and own == game.to_move
        self.sitting.covered |= (has_news or note.is_unsure) and game.result is None
        self.sitting.is_guest = note.finished_elsewhere
        self._coach = Coach(self._shelf, self.sitting, self._notebook)
        self._outbox = Outbox(self._shelf, slot, self.sitting, self._notebook)
        self._save()
        self._settle()
        if self._outbox.is_waiting:
            self._outbox.open("turn")

    def _label(self) -> Json:
        game = self.sitting.game
        label = {"game": game.rules.name, "seats": game.seats, "over": game.result is not None}
        label |= {"moves": game.move_count, "to_move": game.to_move}
        return label | self._view.label(self.sitting)

    def _save(self) -> None:
        self._slot.put(self.sitting.game.save(), self._label())

    def _settle(self) -> None:
        """A finished game's save leaves the device as soon as it can, however the tab is left."""
        shelf, slot, game = self._shelf, self._slot.name, self.sitting.game
        if game.result and not shelf.is_on_show(slot) and aftermath.settle(shelf, slot, game):
            shelf.remove(slot)
            shelf.show_finished(slot, self._slot.latest, self._note.text())
