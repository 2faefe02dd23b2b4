"""The companion's screen. It reads its save before each move, so two tabs can't lose one."""

from collections.abc import Sequence

from app.base.i18n import N_, _, ngettext
from app.base.screen import Deletion, Next, Screen
from app.games.cosmoctopus.text import words
from app.session.log import Line
from app.storage.store import SAVE, Storage
from inkytable.core.protocol import Event, Json
from inkytable.cosmoctopus.investigator import companion
from inkytable.cosmoctopus.investigator.companion import STRIDE, Companion
from inkytable.cosmoctopus.steps import investigation
from inkytable.cosmoctopus.terms import (
    CARD_TYPES,
    NOTHING,
    RESOURCES,
    REVELATION_AT,
    ROW_SIZE,
    TENTACLES_TO_WIN,
)

_VERBS = ("land", "row", "knowledge", "more", "fewer", "watch", "done", "win")
_QUESTIONS = {
    "watch": N_("Turn up a behaviour card. Which tiles does it watch?"),
    "tentacle": N_(
        "Resolve the tentacle effect on its behaviour card. Enter any change with + and −."
    ),
    "knowledge": N_(
        "Resolve the Forbidden Knowledge effect on its behaviour card. Enter any change with + and "
        "−."
    ),
    "revelation": N_(
        "Turn over its revelation card. From now on, enter what that adds with + and −."
    ),
}
_STEPS = {
    "notice": ("watched", N_("It was watching, and gains {amount}.")),
    "study": ("investigator", N_("It gains {amount} from the row.")),
    "income": ("investigator", N_("It gains {amount} by its revelation.")),
    "collect": ("investigator", N_("It gains {amount} by its behaviour card.")),
    "seize": (
        "knowledge",
        N_("It spends {amount} on Forbidden Knowledge, for 2 tentacles. Put that tile away."),
    ),
    "deduce": ("tentacle", N_("It spends {amount} on a tentacle.")),
    "lose": ("discard", N_("Each player loses {amount}.")),
    "knowledge": ("knowledge", N_("A player takes the Forbidden Knowledge of {resource}.")),
    "new_row": ("refresh", N_("Discard the row, and refill it.")),
}
_CUES = {"notice": "gain", "study": "card", "seize": "threat", "deduce": "threat"}


def save(storage: Storage, slot: str, game: Companion) -> None:
    label = {"game": "cosmoctopus", "is_companion": True, "seats": [], "team": True}
    label |= {"over": game.state.result is not None, "round": game.state.turn}
    label |= {"difficulty": game.setup.options["investigator"]}
    storage.put(slot, game.save(), label | {"tentacles": game.investigator.tentacles})


class CompanionScreen(Screen):
    template = "games/cosmoctopus/box/companion.html"

    def __init__(self, storage: Storage, slot: str) -> None:
        self.address = f"table {slot}"
        self._storage, self.slot = storage, slot
        self._game = storage.open(slot, Companion.open)
        self._told = len(self._game.events)
        self._section = ""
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
        elif verb == "section":
            self._section = "" if rest == self._section else rest
        elif verb in ("undo", "do"):
            if verb == "undo":
                self._game = self._game.undone()
            else:
                self._game.make(int(rest))
            save(self._storage, self.slot, self._game)
        return None

    def context(self) -> Json:
        game, state, rival = self._game, self._game.state, self._game.investigator
        fresh, self._told = game.events[self._told :], len(game.events)
        moves: Json = {verb: {} for verb in _VERBS}
        for move in game.legal():
            moves[_VERBS[move // STRIDE]][move % STRIDE] = f"do {move}"
        turns = [n for n, event in enumerate(game.events) if event.kind == "turn"]
        lately = game.events[turns[-1] if turns else 0 :]
        watched = investigation.watched(rival)
        return {
            "moves": moves,
            "question": _(_QUESTIONS[game.asked]) if game.asked else "",
            "can_undo": game.can_undo,
            "section": self._section,
            "round": state.turn,
            "tentacles": rival.tentacles,
            "goal": TENTACLES_TO_WIN,
            "of_tentacles": companion.TENTACLES,
            "piles": [_pile(game, n) for n in range(len(RESOURCES))],
            "watched": None if game.asked == "watch" else (RESOURCES[watched], words.kind(watched)),
            "row": [CARD_TYPES[each] for each in state.row] + [None] * (ROW_SIZE - len(state.row)),
            "types": {
                name: words.capitalised(words.card_type(n)) for n, name in enumerate(CARD_TYPES)
            },
            # A line for each + or − would push those buttons from under the finger.
            "steps": self._lines([each for each in lately if each.kind != "adjust"]),
            "cards": [] if game.is_printed else _cards(game),
            "reminds": game.is_printed and rival.tentacles >= REVELATION_AT,
            "has_won": state.result and bool(state.result.winners),
            "news": " ".join(line.text for line in self._lines(fresh)),
            "cues": list(dict.fromkeys(_CUES[each.kind] for each in fresh if each.kind in _CUES)),
        }

    def _lines(self, events: Sequence[Event]) -> list[Line]:
        return [_line(self._game, event) for event in events if event.kind != "turn"]


def _pile(game: Companion, resource: int) -> Json:
    return {
        "resource": RESOURCES[resource],
        "name": words.resource(resource),
        "count": game.investigator.piles[resource],
        "threshold": investigation.threshold(game.state, resource),
        "is_locked": game.state.knowledge[resource] == NOTHING,
    }


def _cards(game: Companion) -> list[tuple[str, str]]:
    rival = game.investigator
    behaviour = rival.dossier.behaviours[rival.behaviour]
    revelation = rival.dossier.revelations[rival.revelation]
    cards = [(behaviour.name, words.behaviour(behaviour))]
    if rival.tentacles >= REVELATION_AT:
        cards.append((revelation.name, words.sentences(revelation.effects)))
    return [(words.card_name(name), text) for name, text in cards]


def _line(game: Companion, event: Event) -> Line:
    kind, _seat, what, count, *_more = event
    dossier = game.investigator.dossier
    if kind in _STEPS:
        icon, text = _STEPS[kind]
        return Line(
            icon, _(text).format(amount=words.amount(what, count), resource=words.resource(what))
        )
    if kind == "demand":
        return Line(
            "discard",
            ngettext("Each player discards a card.", "Each player discards {n} cards.", count),
        )
    if kind == "behaviour":
        text = _("It now watches the {kind} tiles. Put the magnifying glasses there.")
        return Line("watched", text.format(kind=words.kind(dossier.behaviours[what].watches)))
    if kind == "revelation":
        rule = words.sentences(dossier.revelations[what].effects)
        return Line("investigator", _("Revelation! {rule}").format(rule=rule))
    changed = words.tentacles(1) if what == companion.TENTACLES else words.amount(what, 1)
    return Line(
        "hand",
        (_("You add {amount}.") if count > 0 else _("You take away {amount}.")).format(
            amount=changed
        ),
    )
