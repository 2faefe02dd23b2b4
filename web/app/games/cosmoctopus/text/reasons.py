"""Expert's reasons in words, for hints and the review. Each that isn't sure says "may"."""

from collections.abc import Callable, Sequence
from itertools import groupby, pairwise

from app.base.i18n import N_, _, listed, ngettext
from app.games.cosmoctopus.text import words
from app.session.prompt_line import short_name
from app.session.session import Session
from inkytable.core.protocol import NEXT_TURN, NOW, THIS_TURN, Reason
from inkytable.cosmoctopus.bots.hints import advice, threats
from inkytable.cosmoctopus.bots.hints.rehearsal import TENTACLE, WIN

_STEPS = {
    "move": N_("Move to {goal}"),  # translated apart from a card's order, "Move to {tile}"
    "take": N_("take {card}"),
    "play": N_("play {card}"),
    "spend_card": N_("discard {card} to pay for it"),
    "place": N_("fill more of {card}"),
    "complete": N_("complete {card}"),
    "knowledge": N_("take the Forbidden Knowledge of {resource}"),
    TENTACLE: N_("gain {tentacles}"),
    WIN: N_("win the game"),
}
# By when the steps come, and whether they are sure.
_PLANS = {
    (NOW, True): N_("With that you {steps}."),
    (NOW, False): N_("With that you may {steps}."),
    (THIS_TURN, True): N_("Then you can {steps}."),
    (THIS_TURN, False): N_("Then you may be able to {steps}."),
    (NEXT_TURN, True): N_("As things stand, the plan for next turn is to {steps}."),
    (NEXT_TURN, False): N_(
        "As things stand, the plan for next turn is to {steps}. It may not work."
    ),
}
_SURE = {
    WIN: N_("This wins the game."),
    threats.LOST: N_("All is lost: whatever you do, the Investigator wins on its next turn."),
    threats.STOPS: N_("As things stand, the Investigator wins on its next turn. This stops it."),
    threats.SNATCHES: N_("{name} can pay for that Forbidden Knowledge too, so take it first."),
    threats.BLOCKS_KNOWLEDGE: N_(
        "Ending on {tile} also blocks {name}, whom it would give enough for Forbidden Knowledge."
    ),
    threats.BLOCKS_CONSTELLATION: N_(
        "Ending on {tile} also blocks {name}, whose constellation it would complete."
    ),
    advice.SPARES: N_("Paying this way saves your {resource}."),
    advice.NEARS: N_("That leaves you {amount} short of Forbidden Knowledge."),
}
_UNSURE = {
    WIN: N_("This may win the game."),
    threats.LOST: N_(
        "The Investigator may win on its next turn, and Expert sees no sure way to stop it."
    ),
    threats.STOPS: N_("As things stand, the Investigator wins on its next turn. This may stop it."),
    threats.OUTRUN: N_(
        "{name} can pay for Forbidden Knowledge and may win with it, and this doesn't stop that."
    ),
}
_HARMS = {
    (threats.DENIES, threats.GAME): N_(
        "Left in the row, {card} gives the Investigator the {kind} that wins it the game."
    ),
    (threats.DENIES, threats.SCORE): N_(
        "Left in the row, {card} gives the Investigator the {kind} that it needs to score."
    ),
    (threats.AVOIDS, threats.GAME): N_(
        "Keep off the {kind} tiles: as things stand, landing there lets the Investigator win."
    ),
    (threats.AVOIDS, threats.SCORE): N_(
        "Keep off the {kind} tiles: as things stand, landing there lets the Investigator score."
    ),
}


def sentences(session: Session, reasons: Sequence[Reason]) -> list[str]:
    told = []
    for plan, run in groupby(reasons, _plan_of):
        if plan:
            told.append(_(plan).format(steps=listed(_steps(session, list(run)))))
        else:
            told += [_sentence(session, each) for each in run]
    return told


def _plan_of(reason: Reason) -> str:
    is_step = reason.kind in _STEPS and (reason.kind != WIN or reason.when == NEXT_TURN)
    return _PLANS[reason.when, reason.is_sure] if is_step else ""


def _steps(session: Session, steps: Sequence[Reason]) -> list[str]:
    told = [_filled(session, _STEPS[each.kind], each) for each in steps]
    for index, (before, step) in enumerate(pairwise(steps), 1):
        if before.what == step.what and before.kind in ("take", "play"):
            again = {"play": _("play it"), "complete": _("complete it")}
            told[index] = again.get(step.kind, told[index])
    return told


def _sentence(session: Session, reason: Reason) -> str:
    if reason.kind == advice.SHORTCUT:
        text = ngettext(
            "That brings {tile} {n} step nearer.",
            "That brings {tile} {n} steps nearer.",
            reason.amount,
        )
        return text.format(tile=words.tile_name(reason.what))
    if reason.kind == advice.FILLS:
        text = ngettext(
            "That leaves {n} slot to fill on {card}.",
            "That leaves {n} slots to fill on {card}.",
            reason.amount,
        )
        return text.format(card=words.card_name(session.game.state.cards[reason.what].name))
    if (reason.kind, reason.when, reason.is_sure) == (WIN, THIS_TURN, True):
        return _("This leads to a win in this turn.")
    if harm := _HARMS.get((reason.kind, reason.amount)):
        doubt = "" if reason.is_sure else " " + _("It may still get there another way.")
        return _filled(session, harm, reason) + doubt
    return _filled(session, (_SURE if reason.is_sure else _UNSURE)[reason.kind], reason)


def _filled(session: Session, text: str, reason: Reason) -> str:
    """A text's blanks say what the reason's numbers stand for."""
    what, amount = reason.what, reason.amount
    if "{card}" in text:
        card = session.game.state.cards[what]
        return _(text).format(card=words.card_name(card.name), kind=words.kind(card.type))
    blanks: dict[str, Callable[[], str]] = {
        "tile": lambda: words.tile_name(what),
        "goal": lambda: words.tile_name(what),
        "name": lambda: short_name(session, amount),
        "resource": lambda: words.resource(what),
        "kind": lambda: words.kind(what),
        "amount": lambda: words.amount(what, amount),
        "tentacles": lambda: words.tentacles(amount),
    }
    return _(text).format(**{key: word() for key, word in blanks.items() if f"{{{key}}}" in text})
