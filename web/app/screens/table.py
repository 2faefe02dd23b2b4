"""The table of any game: it passes intents to the session, and saves after each change."""

import json
import time
from typing import Any

from app.base.i18n import _, forget
from app.base.screen import Deletion, Link, Next, Notice, Screen
from app.modes import challenge
from app.modes.by_link import Outbox
from app.modes.free import Coach
from app.screens import welcome
from app.session import announcements, charts, game_over
from app.session.manifest import VIEWS
from app.session.seating import people_of
from app.session.session import Focus, Session
from app.sharing import send_link
from app.storage import notes, records
from app.storage.notes import HINTED, Note, Notebook
from app.storage.slot import Slot
from app.storage.store import LABEL, NOTE, SAVE, Storage
from inkytable import GameError
from inkytable.core.game import Game
from inkytable.core.protocol import Json


class Table(Screen):
    def __init__(self, storage: Storage, slot: str, game: Game[Any]) -> None:
        forget()  # or the words of earlier games would pile up
        self._storage = storage
        self._view = VIEWS[game.rules.name]
        self._has_ended = game.result is not None  # as far as the player has heard
        self._active_at = time.time()
        self._sit(slot, game)
        self._is_back = self._was_a_break(self._slot.left_at)

    @property
    def template(self) -> str:  # type: ignore[override]
        table = (
            "screens/welcome.html"
            if self._is_back
            else f"games/{self.session.game.rules.name}/table.html"
        )
        return self._outbox.template or table

    @property
    def pause(self) -> int | None:
        return None if self._outbox.must_claim or self._is_back else self.session.pause

    @property
    def is_working(self) -> bool:
        return self.session.is_thinking and not self._is_back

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
            game = self.session.game
            return Link(challenge.link(game)) if verb == "take-on" else send_link.deck_file(game)
        self._play(verb, rest)
        return None

    def context(self) -> Json:
        session = self.session
        if self._outbox.template:
            return self._outbox.context()
        if not session.covered:
            self._outbox.show_hand()
        heard = announcements.gather(self._view, session)
        context = self._view.context(session)
        if self._is_back:
            return welcome.context(self._view, session, context)
        if result := context.get("result"):
            heard["cues"] = [] if self._has_ended else ["win" if result["won"] else "lose"]
            self._has_ended = True
        elif not session.covered:
            heard["coach"] = self._coach.context(context["view"])
        return context | heard | {"shared": self._shared(bool(result))}

    def memo(self) -> Json:
        session = self.session
        memo = {"at": session.game.move_count, "focus": session.focus, "covered": session.covered}
        memo |= self._coach.tips.memo()
        return memo | {"share": self._outbox.kind, "is_back": self._is_back}

    def recall(self, memo: Json) -> None:
        if memo.get("at") == self.session.game.move_count and self.session.pause is None:
            self.session.focus = Focus(*memo["focus"])
            self.session.covered &= memo["covered"]
            self._coach.tips.recall(memo)
            self._is_back |= bool(memo.get("is_back"))
            self._outbox.close()
            if memo.get("share"):
                self._outbox.open(memo["share"])

    def was_drawn(self) -> None:
        if self.pause is None:
            self._slot.mark_as_good()

    def retreat(self) -> str:
        if self._storage.is_on_show(self._slot.name):
            return "home"  # its result is recorded, so it can't go on
        self._slot.retreat()
        return self.address

    def describe(self) -> str:
        try:
            return f"{self.address} {self.session.game.link()}"
        except Exception:  # the game may be just what is broken
            return self.address

    @property
    def _note(self) -> Note:
        return self._notebook.note

    def _was_a_break(self, since: object) -> bool:
        is_told_anyway = (
            self._note.unseen or self.session.awaited is not None or self._coach.guide.is_on
        )
        return not is_told_anyway and welcome.is_due(self.session.game, since)

    def _shared(self, is_over: bool) -> Json:
        """What the end screen and the ghost need, in any game."""
        session, note = self.session, self._note
        game, to_beat = session.game, note.to_beat
        can_challenge = challenge.is_possible(game)
        return {
            "slot": self._slot.name,
            "ghost": to_beat and challenge.ghost(to_beat, session.round),
            "verdict": to_beat and can_challenge and challenge.verdict(game, to_beat),
            "chart": is_over and game.is_whole and charts.chart(session),
            "daily": note.daily and f"{game.rules.name} {note.daily}",
            "can_challenge": can_challenge,
            "kind": send_link.kinds(session, note)[0],
            "unsent": note.is_unsent(game.move_count),
            "is_unsure": note.by_link and note.is_unsure,
            "is_challenge": to_beat is not None,
            "is_guest": session.is_guest,
        }

    def _play(self, verb: str, rest: str) -> None:
        game, before = self.session.game, self.session.game.move_count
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
        session = self.session
        if verb == "next":
            session.step()
            return
        session.skip()
        if session.pause is not None:
            return
        if session.covered:
            session.covered = verb != "uncover"
            self._outbox.close()
        elif verb == "show":
            session.glance(args[0], int(args[1]) if args[1:] else 0)
        elif verb in ("close", "skip"):
            session.close()
            self._outbox.close()
        elif session.awaited is not None:
            return
        elif verb == "hint":
            session.ask_for_hint(self._view.RUN_VERBS)
            self._notebook.mark(HINTED)
        elif verb == "undo":
            session.undo()
        elif all(map(str.isdecimal, args)):
            before = session.focus
            self._view.handle(session, verb, list(map(int, args)))
            self._coach.guide.check_half_made(before)

    def _leave(self, verb: str) -> Next:
        if verb == "home":
            return verb
        same_deal = verb == "same-deal" or self._note.to_beat is not None
        return game_over.another(self._storage, self.session, self._note, same_deal)

    def _is_gone(self) -> bool:
        """Unsaved moves outlast a deletion in another tab, but not the game's end."""
        storage, slot = self._storage, self._slot.name
        was_erased = slot in storage.erased_elsewhere
        storage.erased_elsewhere.discard(slot)
        is_gone = storage.read(SAVE + slot) is None or bool(was_erased and self._recorded())
        return is_gone and self.session.game.result is None

    def _recorded(self) -> list[records.Entry]:
        game = self.session.game
        return [e for e in records.read(self._storage, game.rules.name) if e.game_id == game.id]

    def _gone(self) -> Next:
        game, slot = self.session.game, self._slot.name
        self._storage.remove(slot)
        if recorded := self._recorded():
            marked = recorded[-1]._replace(marks=self._note.marks)  # storage may have refused one
            records.add(self._storage, game.rules.name, [marked])
            return Notice(_("That game was finished in another tab."), "records")
        if notes.closed_at(self._storage, slot) >= game.move_count:
            return Notice(_("You all play on this device now."), "home")
        ours = {NOTE: self._note.text(), SAVE: self._slot.latest, LABEL: json.dumps(self._label())}
        before = {folder + slot: text for folder, text in ours.items()}
        message = _("That game was deleted in another tab.")
        return Deletion(message, dict.fromkeys(before), "home", before)

    def _caught_up(self) -> bool:
        """Follow another tab's moves. Ours are kept beside them if they were never saved."""
        storage, slot, game = self._storage, self._slot.name, self.session.game
        stored = storage.read(SAVE + slot)
        if stored == self._slot.latest:
            self._notebook.reread()
            if is_reseated := self._seated != self._seating():
                self._sit(slot, game)
            return is_reseated
        if moved := storage.moved.pop(SAVE + slot, None):
            self._sit(moved.removeprefix(SAVE), game)
            self.notice = _("This game went another way in another tab. Both are kept.")
        elif game.result is not None:  # another tab has cleared it away
            storage.show_finished(slot, self._slot.latest, self._note.text())
            return False
        else:
            self._sit(slot, storage.load(slot))
            self.notice = _("This game went on in another tab. Here is where it stands.")
        return True

    def _seating(self) -> tuple[bool, int | None]:
        return self._note.by_link, self._note.seat

    def _sit(self, slot: str, game: Game[Any]) -> None:
        self._slot, self.address = Slot(self._storage, slot), f"table {slot}"
        self.slot, self._notebook = slot, Notebook(self._storage, slot)
        note, self._seated = self._note, self._seating()
        notes.keep_seat(self._storage, slot, note)
        own = note.seat if note.by_link and note.seat in people_of(game.seats) else None
        self.session = Session(game, self._view.narrate, own)
        has_news = note.unseen and own == game.to_move
        self.session.covered |= (has_news or note.is_unsure) and game.result is None
        self.session.is_guest = note.finished_elsewhere
        self._coach = Coach(self._storage, self.session, self._notebook)
        self._outbox = Outbox(self._storage, slot, self.session, self._notebook)
        self._save()
        self._settle()
        if self._outbox.is_waiting:
            self._outbox.open("turn")

    def _label(self) -> Json:
        game = self.session.game
        label = {"game": game.rules.name, "seats": game.seats, "over": game.result is not None}
        label |= {"moves": game.move_count, "to_move": game.to_move}
        return label | self._view.label(self.session)

    def _save(self) -> None:
        self._slot.put(self.session.game.save(), self._label())

    def _settle(self) -> None:
        """A finished game's save leaves the device as soon as it can, however the tab is left."""
        storage, slot, game = self._storage, self._slot.name, self.session.game
        if game.result and not storage.is_on_show(slot) and game_over.settle(storage, slot, game):
            storage.remove(slot)
            storage.show_finished(slot, self._slot.latest, self._note.text())
