"""What the companion says: its questions, its cards, and a line for each event."""

from collections.abc import Sequence

from app.base.i18n import N_, _, ngettext
from app.base.screen import News
from app.games.cosmoctopus.text import words
from app.session.log import Line
from inkytable.core.protocol import Event
from inkytable.cosmoctopus.investigator.companion import TENTACLES, Companion
from inkytable.cosmoctopus.terms import REVELATION_AT

_QUESTIONS = {
    "count": N_("Count each player's {type} cards in play. What is the most that anyone has?"),
    "row": N_("Discard the row and refill it. Then tap its three new cards."),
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
    "lose_largest": ("discard", N_("Each player loses {n} from their largest pile.")),
    "confiscate": ("discard", N_("Each player discards every {type} in their hand.")),
    "return": ("hand", N_("Each player takes their newest {type} in play back into their hand.")),
    "tail": ("watched", N_("It saw that card played, and gains {amount}.")),
    "knowledge": ("knowledge", N_("A player takes the Forbidden Knowledge of {resource}.")),
    "new_row": ("refresh", N_("Discard the row, and refill it.")),
}
_CUES = {"notice": "gain", "tail": "gain", "study": "card", "seize": "threat", "deduce": "threat"}


def question(game: Companion) -> str:
    if not game.asked:
        return ""
    counted = words.card_type(game.counting[0]) if game.asked == "count" else ""
    return _(_QUESTIONS[game.asked]).format(type=counted)


def lines(game: Companion, events: Sequence[Event]) -> list[Line]:
    return [_line(game, event) for event in events if event.kind != "turn"]


def news(game: Companion, events: Sequence[Event]) -> News:
    cues = dict.fromkeys(_CUES[each.kind] for each in events if each.kind in _CUES)
    return News(" ".join(line.text for line in lines(game, events)), list(cues))


def cards(game: Companion) -> list[tuple[str, str]]:
    rival = game.investigator
    behaviour = rival.cards.behaviours[rival.behaviour]
    revelation = rival.cards.revelations[rival.revelation]
    cards = [(behaviour.name, words.behaviour(behaviour))]
    if rival.tentacles >= REVELATION_AT:
        cards.append((revelation.name, words.sentences(revelation.effects)))
    return [(words.card_name(name), text) for name, text in cards]


def _line(game: Companion, event: Event) -> Line:
    kind, _seat, what, count, *_more = event
    investigator_cards = game.investigator.cards
    if kind in _STEPS:
        icon, text = _STEPS[kind]
        amount, resource = words.amount(what, count), words.resource(what)
        return Line(
            icon,
            _(text).format(n=count, amount=amount, resource=resource, type=words.card_type(what)),
        )
    if kind == "empty":
        text = ngettext(
            "Each player empties the last filled slot of their fullest constellation.",
            "{n} times, each player empties the last filled slot of their fullest constellation.",
            count,
        )
        return Line("constellation", text)
    if kind == "demand":
        return Line(
            "discard",
            ngettext("Each player discards a card.", "Each player discards {n} cards.", count),
        )
    if kind == "behaviour":
        text = _("It now watches the {kind} tiles. Put the magnifying glasses there.")
        return Line(
            "watched", text.format(kind=words.kind(investigator_cards.behaviours[what].watches))
        )
    if kind == "revelation":
        rule = words.sentences(investigator_cards.revelations[what].effects)
        return Line("investigator", _("Revelation! {rule}").format(rule=rule))
    changed = words.tentacles(1) if what == TENTACLES else words.amount(what, 1)
    return Line(
        "hand",
        (_("You add {amount}.") if count > 0 else _("You take away {amount}.")).format(
            amount=changed
        ),
    )
