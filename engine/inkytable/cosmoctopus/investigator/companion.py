"""The Investigator alone, for a game with the real pieces. Its rules are steps/investigation.py."""

from collections.abc import Sequence

from inkytable.core import saves
from inkytable.core.errors import GameError, SaveError
from inkytable.core.options import one_of, seed_or_fresh
from inkytable.core.protocol import Event, Json, Setup
from inkytable.core.rng import Rng
from inkytable.cosmoctopus import deal, machine, snapshot
from inkytable.cosmoctopus.card_files import read_investigator_cards
from inkytable.cosmoctopus.cards.card import Card
from inkytable.cosmoctopus.cards.effects import Effect
from inkytable.cosmoctopus.cards.notation import Cost
from inkytable.cosmoctopus.investigator.investigator_cards import (
    Behaviour,
    InvestigatorCards,
    Revelation,
)
from inkytable.cosmoctopus.realm.layouts import GRID
from inkytable.cosmoctopus.realm.tiles import Realm
from inkytable.cosmoctopus.state import Frame, State
from inkytable.cosmoctopus.steps import investigation
from inkytable.cosmoctopus.terms import (
    CARD_TYPES,
    DIFFICULTIES,
    EACH_RESOURCE,
    INVESTIGATOR,
    NOTHING,
    REVELATION_AT,
    ROW_SIZE,
    TENTACLES_TO_WIN,
)

NAME = "cosmoctopus/companion"  # in a save

# A move is a verb times `STRIDE` plus a resource. Saves hold them, so they never change.
STRIDE = 8
LAND, ROW, KNOWLEDGE, MORE, FEWER, WATCH, DONE, WIN, PLAY, COUNT = range(10)
TENTACLES = 4  # in place of a resource, for `MORE` and `FEWER`
DOWN, UP = range(2)  # in place of a resource, for `COUNT`

_PLAYERS = 0  # as the holder of Forbidden Knowledge
_CARDS = tuple(Card(name, n, Cost(), (), (), "", False, ()) for n, name in enumerate(CARD_TYPES))
# What happens to the players is only told.
_TOLD = {
    "players_lose": "lose",
    "players_lose_largest": "lose_largest",
    "players_discard_type": "confiscate",
    "players_empty": "empty",
    "players_return": "return",
    "new_row": "new_row",
}
# The printed cards, whose effects are questions for the people who can read them.
_PRINTED = InvestigatorCards(
    tuple(
        Behaviour("", n, (Effect("ask_tentacle"),), (Effect("ask_knowledge"),))
        for n in EACH_RESOURCE
    ),
    (Revelation("", ()),),
)


class Companion:
    def __init__(self, setup: Setup, seed: int, game_id: str, moves: Sequence[int] = ()) -> None:
        self.setup, self.seed, self.id = setup, seed, game_id
        self.is_printed = not setup.deck
        self.state = state = State(_CARDS, Realm(GRID, range(len(GRID.spots))), 0, Rng(seed))
        cards = _PRINTED if self.is_printed else read_investigator_cards(setup.deck["investigator"])
        level = one_of("investigator", setup.options["investigator"], DIFFICULTIES)
        chosen = setup.options["revelation"]
        self.investigator = state.investigator = deal.hire(cards, level, state.rng, chosen)
        self.events: list[Event] = []
        state.events, state.turn, state.row = self.events, 1, []
        if self.is_printed:
            state.stack.append(Frame("ask_watch", INVESTIGATOR))
        else:
            state.tell("behaviour", INVESTIGATOR, self.investigator.behaviour)
        self.moves: list[int] = []
        self.can_undo = False
        self._is_whole = True  # whether its moves lead to its position
        for move in moves:
            self.make(move)

    @classmethod
    def start(
        cls, level: str, cards: str | None, seed: int | None = None, revelation: str | None = None
    ) -> "Companion":
        """`cards` is the Investigator's card file, or None to play the printed ones."""
        options = {"investigator": level, "revelation": revelation}
        setup = Setup(0, options, {} if cards is None else {"investigator": cards})
        return cls(setup, seed_or_fresh(seed), saves.new_id())

    @classmethod
    def open(cls, save: saves.Save) -> "Companion":
        """From its moves, or if a corrected rule makes those lead elsewhere, from its snapshot."""
        try:
            companion = cls(save.setup, save.seed, save.id)
            for move in save.moves:
                if move in companion.legal():
                    companion.make(move)
            if (companion.moves, companion._snapshot()) != (save.moves, save.snapshot):
                companion._restore(save)
        except (LookupError, TypeError, ValueError) as error:
            raise SaveError("This save is damaged: it holds an impossible position.") from error
        return companion

    def save(self) -> str:
        return saves.write(
            saves.Save(
                NAME, self.id, (), self.setup, self.seed, self.moves, [], None, self._snapshot()
            )
        )

    @property
    def asked(self) -> str:
        """What it waits to be told, if anything.

        Of the printed cards: `watch`, `tentacle`, `knowledge` or `revelation`. Of the real table:
        a `count` of cards in play, or a new `row`.
        """
        stack = self.state.stack
        return stack[-1].kind.removeprefix("ask_") if stack and self.state.result is None else ""

    @property
    def counting(self) -> tuple[int, int]:
        """While it asks for a count: the type of card, and the number entered so far."""
        frame = self.state.stack[-1]
        return frame.target, frame.amount

    def legal(self) -> list[int]:
        state, rival = self.state, self.investigator
        if state.result is not None:
            return []
        if self.asked == "watch":
            return [WATCH * STRIDE + each for each in EACH_RESOURCE]
        if self.asked == "row":
            return [ROW * STRIDE + each for each in EACH_RESOURCE]
        if self.asked == "count":
            steps = (DOWN, UP) if self.counting[1] else (UP,)
            return [*(COUNT * STRIDE + each for each in steps), DONE * STRIDE]
        counts = [*rival.piles, rival.tentacles]
        moves = [MORE * STRIDE + each for each in range(len(counts))]
        moves += (FEWER * STRIDE + each for each, count in enumerate(counts) if count)
        if self.asked:
            return [*moves, DONE * STRIDE]
        moves += (ROW * STRIDE + each for each in EACH_RESOURCE)
        moves += (
            KNOWLEDGE * STRIDE + each for each in EACH_RESOURCE if state.knowledge[each] == NOTHING
        )
        if self._is_tailing():
            moves += (PLAY * STRIDE + each for each in EACH_RESOURCE)
        return [*moves, LAND * STRIDE, WIN * STRIDE]

    def make(self, move: int) -> None:
        if move not in self.legal():
            raise GameError("That can't be done right now.")
        self.moves.append(move)
        self.can_undo = self._is_whole
        state, (verb, target) = self.state, divmod(move, STRIDE)
        if verb == LAND:
            state.position = investigation.watched(self.investigator)  # the tile with 3 of it
            investigation.notice_landing(state)
        elif verb == ROW:
            self._see(target)
        elif verb == KNOWLEDGE:
            state.knowledge[target] = _PLAYERS
            state.tell("knowledge", _PLAYERS, target)
        elif verb in (MORE, FEWER):
            self._adjust(target, 1 if verb == MORE else -1)
        elif verb == PLAY:
            investigation.notice_play(state, target)
        elif self.asked == "count":
            self._count(verb, target)
        elif verb == WIN:
            state.end((_PLAYERS,), "tentacles")
        else:
            state.stack.pop()
            if verb == WATCH:
                self.investigator.behaviour = target
                state.tell("behaviour", INVESTIGATOR, target)
            self._run()

    def undone(self) -> "Companion":
        """Any move can be taken back, as the real table has the last word."""
        if not self.can_undo:
            raise GameError("There is nothing that can be undone.")
        return Companion(self.setup, self.seed, self.id, self.moves[:-1])

    def _see(self, card_type: int) -> None:
        state = self.state
        state.row.append(card_type)
        if len(state.row) < ROW_SIZE:
            return
        if self.asked == "row":
            state.stack.pop()
        else:
            state.tell("turn", INVESTIGATOR, amount=state.turn)
            state.stack += Frame("rest", INVESTIGATOR), Frame("investigate", INVESTIGATOR)
        self._run()

    def _count(self, verb: int, target: int) -> None:
        """The question lies over the effect that it was asked for."""
        stack = self.state.stack
        question = stack.pop()
        if verb == COUNT:
            stack.append(question._replace(amount=question.amount + (1 if target == UP else -1)))
            return
        effect = stack.pop()
        if question.amount:
            stack.append(effect._replace(kind="collect", amount=effect.amount * question.amount))
        self._run()

    def _is_tailing(self) -> bool:
        rival = self.investigator
        effects = rival.cards.revelations[rival.revelation].effects
        return rival.tentacles >= REVELATION_AT and any(each.kind == "tailing" for each in effects)

    def _reads_the_row(self) -> bool:
        card = self.investigator.cards.behaviours[self.investigator.behaviour]
        return any(each.kind == "collect_row" for each in (*card.on_tentacle, *card.on_knowledge))

    def _adjust(self, target: int, change: int) -> None:
        rival = self.investigator
        if target == TENTACLES:
            rival.tentacles += change
        else:
            rival.piles[target] += change
        self.state.tell("adjust", INVESTIGATOR, target, change)
        if rival.tentacles == TENTACLES_TO_WIN:
            self.state.end((), "investigator")
        elif (target, change, rival.tentacles) == (TENTACLES, 1, REVELATION_AT):
            self.state.stack.append(Frame("revelation", INVESTIGATOR))
            self._run()

    def _run(self) -> None:
        state = self.state
        while state.stack and state.result is None and not state.stack[-1].kind.startswith("ask_"):
            frame, reveals = state.stack.pop(), state.reveals
            if frame.kind == "rest":
                state.row, state.turn = [], state.turn + 1
            elif frame.kind in _TOLD:
                state.tell(_TOLD[frame.kind], _PLAYERS, frame.target, frame.amount)
                if frame.kind == "new_row" and self._reads_the_row():
                    state.row = []
                    state.stack.append(Frame("ask_row", INVESTIGATOR))
            elif frame.kind == "collect_per_card":
                state.stack += frame, frame._replace(kind="ask_count", amount=0)
            else:
                machine.STEPS[frame.kind].run(state, frame)
            if self.is_printed and state.reveals != reveals:  # a card that only the people can see
                is_behaviour = self.events.pop().kind == "behaviour"
                state.stack.append(
                    Frame("ask_watch" if is_behaviour else "ask_revelation", INVESTIGATOR)
                )

    def _snapshot(self) -> Json:
        whole = snapshot.snapshot(self.state)
        return {
            key: whole[key]
            for key in ("investigator", "knowledge", "row", "stack", "turn", "rng", "result")
        }

    def _restore(self, save: saves.Save) -> None:
        state, data = self.state, save.snapshot
        self.investigator = snapshot.restore_investigator(
            self.investigator.cards, data["investigator"]
        )
        state.investigator, state.rng = self.investigator, Rng(data["rng"])
        state.knowledge, state.row, state.turn = data["knowledge"], data["row"], data["turn"]
        state.stack, state.result = [Frame(*each) for each in data["stack"]], None
        if data["result"]:
            state.end(tuple(data["result"][0]), data["result"][1])
        self.events.clear()
        self.moves, self.can_undo, self._is_whole = list(save.moves), False, False
