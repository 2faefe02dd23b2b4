"""The companion's screen. It reads its save before each move, so two tabs can't lose one."""

from typing import NamedTuple

from app.base.i18n import _
from app.base.screen import Deletion, News, Next, Screen
from app.games.cosmoctopus.box import companion_text
from app.games.cosmoctopus.text import words
from app.session.log import Line
from app.storage.store import SAVE, Storage
from inkytable.cosmoctopus.investigator.companion import STRIDE, TENTACLES, Companion
from inkytable.cosmoctopus.steps import investigation
from inkytable.cosmoctopus.terms import (
    CARD_TYPES,
    NOTHING,
    RESOURCES,
    REVELATION_AT,
    ROW_SIZE,
    TENTACLES_TO_WIN,
)


class Moves(NamedTuple):
    """The legal moves' intents, by target. The fields are in the order of the verbs' codes."""

    land: dict[int, str]
    row: dict[int, str]
    knowledge: dict[int, str]
    more: dict[int, str]
    fewer: dict[int, str]
    watch: dict[int, str]
    done: dict[int, str]
    win: dict[int, str]
    play: dict[int, str]
    tally: dict[int, str]


class Pile(NamedTuple):
    resource: str
    name: str
    amount: int
    threshold: int
    is_locked: bool


class CompanionView(NamedTuple):
    moves: Moves
    question: str
    counted: tuple[str, int] | None  # while it asks for a count: the cards' icon, and how many
    can_undo: bool
    section: str
    round: int
    tentacles: int
    piles: list[Pile]
    watched: tuple[str, str] | None  # the tiles' icon and name
    row: list[str]
    types: dict[str, str]
    steps: list[Line]
    cards: list[tuple[str, str]]  # the name and text of each that is face up
    reminds: bool
    has_won: bool | None  # None until the game is over
    goal: int = TENTACLES_TO_WIN
    of_tentacles: int = TENTACLES  # their target in `moves`


def save(storage: Storage, slot: str, game: Companion) -> None:
    label = {"game": "cosmoctopus", "is_companion": True, "seats": [], "team": True}
    label |= {"over": game.state.result is not None, "round": game.state.turn}
    label |= {"difficulty": game.setup.options["investigator"]}
    storage.put(slot, game.save(), label | {"tentacles": game.investigator.tentacles})


class CompanionScreen(Screen):
    template = "games/cosmoctopus/box/companion.html"

    def __init__(self, storage: Storage, slot: str) -> None:
        self._storage, self.slot = storage, slot
        self._game = storage.open(slot, Companion.open)
        self._section, self.news = "", News("", ())
        save(storage, slot, self._game)  # an imported save has no label

    def handle(self, verb: str, rest: str) -> Next:
        if verb == "home":
            return verb
        if self._storage.read(SAVE + self.slot) is None:
            before = {SAVE + self.slot: self._game.save()}
            message = _("That game was deleted in another tab.")
            return Deletion(message, dict.fromkeys(before), "home", before)
        shown, self._game = self._game, self._storage.open(self.slot, Companion.open)
        if shown.moves != self._game.moves:
            self.notice = _("This game went on in another tab. Here is where it stands.")
        else:
            super().handle(verb, rest)
        self.news = companion_text.news(self._game, self._game.events[len(shown.events) :])
        return None

    def on_section(self, section: str) -> None:
        self._section = "" if section == self._section else section

    def on_do(self, move: int) -> None:
        self._game.make(move)
        save(self._storage, self.slot, self._game)

    def on_undo(self) -> None:
        self._game = self._game.undone()
        save(self._storage, self.slot, self._game)

    def view(self) -> CompanionView:
        game, state, rival = self._game, self._game.state, self._game.investigator
        moves = Moves._make({} for _verb in Moves._fields)
        for move in game.legal():
            moves[move // STRIDE][move % STRIDE] = f"do {move}"
        turns = [n for n, event in enumerate(game.events) if event.kind == "turn"]
        lately = game.events[turns[-1] if turns else 0 :]
        watched = investigation.watched(rival)
        return CompanionView(
            moves=moves,
            question=companion_text.question(game),
            counted=_counted(game),
            can_undo=game.can_undo,
            section=self._section,
            round=state.turn,
            tentacles=rival.tentacles,
            piles=[_pile(game, n) for n in range(len(RESOURCES))],
            watched=None if game.asked == "watch" else (RESOURCES[watched], words.kind(watched)),
            row=[CARD_TYPES[each] for each in state.row] + [""] * (ROW_SIZE - len(state.row)),
            types={
                name: words.capitalised(words.card_type(n)) for n, name in enumerate(CARD_TYPES)
            },
            # A line for each + or − would push those buttons from under the finger.
            steps=companion_text.lines(game, [each for each in lately if each.kind != "adjust"]),
            cards=[] if game.is_printed else companion_text.cards(game),
            reminds=game.is_printed and rival.tentacles >= REVELATION_AT,
            has_won=bool(state.result.winners) if state.result else None,
        )


def _counted(game: Companion) -> tuple[str, int] | None:
    if game.asked != "count":
        return None
    card_type, count = game.counting
    return CARD_TYPES[card_type], count


def _pile(game: Companion, resource: int) -> Pile:
    return Pile(
        RESOURCES[resource],
        words.resource(resource),
        game.investigator.piles[resource],
        investigation.threshold(game.state, resource),
        is_locked=game.state.knowledge[resource] == NOTHING,
    )
