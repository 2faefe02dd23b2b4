"""The table of any game: it passes intents to the sitting, and saves after each change."""

from typing import Any

from app.i18n import _
from app.kept import notes
from app.kept.notes import Note
from app.kept.shelf import SAVE, Shelf
from app.play import challenges, sharing
from app.play.seating import people_of
from app.play.sitting import Focus, Sitting
from app.screen import Link, Next, Screen
from app.views import VIEWS
from inkytable import GameError
from inkytable.core.game import Game
from inkytable.core.protocol import Json


class Table(Screen):
    def __init__(self, shelf: Shelf, slot: str, game: Game[Any]) -> None:
        self._shelf = shelf
        self._view = VIEWS[game.rules.name]
        self._unsaved = False
        self._share: tuple[str, str] | None = None  # the kind of link on show, and its code
        self._good = ""  # the save as it was when a person last saw the table
        self._sit(slot, game)

    @property
    def template(self) -> str:  # type: ignore[override]
        if self._must_claim:
            return "claim.html"
        return "share.html" if self._share else f"{self.sitting.game.rules.name}/table.html"

    @property
    def pause(self) -> int | None:
        return None if self._must_claim else self.sitting.pause

    @property
    def is_working(self) -> bool:
        return self.sitting.is_thinking

    def handle(self, verb: str, rest: str) -> Next:
        if verb in ("home", "again"):
            return self._leave(verb)
        if self._caught_up() or verb == "refresh":
            return None
        if verb == "watch":
            return f"rerun {self._slot}"
        if verb == "take-on":
            return Link(challenges.link(self.sitting.game))
        game, before = self.sitting.game, self.sitting.game.move_count
        waited = self._is_waiting
        try:
            if not self._share_out(verb, rest):
                self._act(verb, rest.split())
        except GameError:
            self._save()
            raise
        if game.move_count != before:
            self._change_note(is_unsure=False)
        if self._unsaved or game.move_count != before:
            self._save()
        if self._is_waiting and not waited:
            self._open_share("turn")
        return None

    def context(self) -> Json:
        sitting, note = self.sitting, self._note
        game = sitting.game
        if self._must_claim:
            names = {seat: sitting.name(seat) for seat in people_of(game.seats)}
            return {"names": names, "to_move": game.to_move, "may_gather": note.may_gather}
        if self._share:
            return sharing.context(sitting, note, *self._share)
        can_challenge, to_beat = challenges.is_possible(game), note.to_beat
        shared = {
            "ghost": to_beat and challenges.ghost(to_beat, sitting.round),
            "verdict": to_beat and can_challenge and challenges.verdict(game, to_beat),
            "can_challenge": can_challenge,
            "can_watch": game.is_whole,
            "kind": sharing.kinds(game, note)[0],
            "unsent": note.by_link and note.sent < game.move_count,
            "is_unsure": note.by_link and note.is_unsure,
            "is_challenge": to_beat is not None,
            "is_guest": sitting.is_guest,
        }
        return self._view.context(sitting) | {"shared": shared}

    def memo(self) -> Json:
        sitting = self.sitting
        memo = {"at": sitting.game.move_count, "focus": sitting.focus, "covered": sitting.covered}
        return memo | {"share": self._share and self._share[0]}

    def recall(self, memo: Json) -> None:
        if memo.get("at") == self.sitting.game.move_count and self.pause is None:
            self.sitting.focus = Focus(*memo["focus"])
            self.sitting.covered &= memo["covered"]
            self._share = None
            if memo.get("share"):
                self._open_share(memo["share"])

    def was_drawn(self) -> None:
        if self.pause is None:
            self._good = self._latest

    def retreat(self) -> str:
        if self._good and self._shelf.read(SAVE + self._slot) == self._latest:
            self._shelf.put(self._slot, self._good, {})
        return self.address

    def describe(self) -> str:
        try:
            return f"{self.address} {self.sitting.game.link()}"
        except Exception:  # the game may be just what is broken
            return self.address

    @property
    def _must_claim(self) -> bool:
        return self._note.by_link and self.sitting.own is None and self.sitting.game.result is None

    @property
    def _is_stale(self) -> bool:
        return self._shelf.stored(SAVE + self._slot) not in (None, self._stored)

    @property
    def _is_waiting(self) -> bool:
        return self.sitting.awaited is not None and self.sitting.pause is None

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
            self._change_note(unseen=sitting.covered and self._note.unseen)
        elif verb == "show":
            sitting.glance(args[0], int(args[1]) if args[1:] else 0)
        elif verb in ("close", "skip"):
            sitting.close()
            self._share = None
        elif sitting.awaited is not None:
            return
        elif verb == "hint":
            sitting.ask_for_hint(self._view.RUN_VERBS)
        elif verb == "undo":
            sitting.undo()
        elif all(map(str.isdecimal, args)):
            self._view.handle(sitting, verb, list(map(int, args)))

    def _share_out(self, verb: str, rest: str) -> bool:
        """Act on an intent about links, and say whether it was one."""
        game = self.sitting.game
        if verb == "share":
            self._open_share(rest)
        elif verb == "sent":
            self._change_note(sent=game.move_count)
        elif verb == "unclaim":
            self._change_note(seat=None)
            self._sit(self._slot, game)
        elif verb in ("claim", "by-link", "all-here"):
            seat = {"claim": int(rest or 0), "by-link": self.sitting.viewer}.get(verb)
            self._change_note(by_link=seat is not None, seat=seat)
            self._sit(self._slot, game)
            if verb == "by-link":
                self.notice = _("When the next turn is a friend's, you get a link to send them.")
        else:
            return False
        return True

    def _open_share(self, kind: str) -> None:
        game = self.sitting.game
        if self._note.by_link and game.result is None and self.sitting.awaited is None:
            raise GameError("Take your turn first. Then you get a link to send on.")
        offered = sharing.kinds(game, self._note)
        kind = kind if kind in offered else offered[0]
        self._share = kind, sharing.code_of(game, kind)

    def _leave(self, verb: str) -> Next:
        game, note = self.sitting.game, self._note
        # A game by link stays, to be sent again, and so that an old link can't bring it back.
        if game.result is not None and not note.by_link and not self._is_stale:
            self._shelf.remove(self._slot)
        if verb == "home":
            return verb
        seats = game.seats
        if self.sitting.is_guest:
            seats = tuple(seat._replace(name="") for seat in seats)
        fresh = Game.deal(
            game.rules, seats, game.seed if note.to_beat else None, game.setup.options
        )
        if note.by_link or note.to_beat:
            notes.write(self._shelf, fresh.id, Note(note.by_link, note.seat, to_beat=note.to_beat))
        return fresh

    def _caught_up(self) -> bool:
        """Follow another tab's moves. Ours are kept beside them if they were never saved."""
        if not self._is_stale:
            return False
        if self._unsaved and self._slot in self._shelf.moved:
            self._sit(self._shelf.moved.pop(self._slot), self.sitting.game)
            self.notice = _("This game went another way in another tab. Both are kept.")
        else:
            self._sit(self._slot, self._shelf.load(self._slot))
            self.notice = _("This game went on in another tab. Here is where it stands.")
        return True

    def _sit(self, slot: str, game: Game[Any]) -> None:
        self._slot, self.address = slot, f"table {slot}"
        self._note = note = notes.read(self._shelf, slot)
        own = note.seat if note.by_link and note.seat in people_of(game.seats) else None
        self.sitting = Sitting(game, self._view.narrate, own)
        self.sitting.covered |= note.unseen and own == game.to_move and game.result is None
        self.sitting.is_guest = note.finished_elsewhere
        self._share = None
        self._stored = self._shelf.stored(SAVE + slot)  # as this tab last saw it
        self._save()
        if self._is_waiting:
            self._open_share("turn")

    def _change_note(self, **changes: Any) -> None:  # noqa: ANN401
        if (note := self._note._replace(**changes)) != self._note:
            self._note = note
            notes.write(self._shelf, self._slot, note)

    def _save(self) -> None:
        game = self.sitting.game
        self._latest = game.save()
        label = {"game": game.rules.name, "seats": game.seats, "over": game.result is not None}
        label |= {"moves": game.move_count, "to_move": game.to_move}
        saved = self._shelf.put(self._slot, self._latest, label | self._view.label(self.sitting))
        if saved:
            self._stored = self._latest
        elif not self._unsaved:
            self.notice = _("This browser won't let the game be saved. Keep this tab open.")
        self._unsaved = not saved
