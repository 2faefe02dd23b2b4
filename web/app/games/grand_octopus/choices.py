"""Every decision but the clock, as a question and its answers."""

from typing import NamedTuple

from app.base.i18n import _
from app.games.grand_octopus import words
from app.games.grand_octopus.clock import BLANK
from app.session.prompt_line import short_name
from app.session.session import Session
from inkytable.core.protocol import Json
from inkytable.grand_octopus import actions as act
from inkytable.grand_octopus import state as phase
from inkytable.grand_octopus.terms import FIGHT, PEACE


class Answer(NamedTuple):
    icon: str
    label: str
    do: str
    is_hinted: bool = False
    seat: int = -1  # whose colour it has
    backers: tuple[int, ...] = ()  # the seats that proposed it


def question(session: Session, view: Json) -> tuple[str, list[Answer]]:
    codes = [action.code for action in session.actions()]
    hinted = session.focus.target if session.focus.panel == "hint" else None
    if view["phase"] == phase.SWAPPING and hinted is None:
        return _swap(session, codes)
    if view["phase"] == phase.SWAPPING:
        codes = [code for code in codes if code in (hinted, act.PASS)]
    prompt = {
        phase.PROPOSING: _("Step 1 of 2: propose. It doesn't bind you"),
        phase.VOTING: _("Step 2 of 2: vote in secret. Unless all agree, it's a fight"),
        phase.SURRENDERING: _("The Moon Men take one component"),
    }.get(view["phase"], _("You dominate this location"))
    return prompt, [
        _answer(session, view, code)._replace(is_hinted=code == hinted) for code in codes
    ]


def _answer(session: Session, view: Json, code: int) -> Answer:
    verb, first, second, third = act.decode(code)
    do = f"do {code}"
    if verb in (act.PROPOSE, act.VOTE):
        backers = tuple(n for n, cult in enumerate(view["cults"]) if cult["proposal"] == first)
        return _outcome(session, first, do)._replace(backers=backers)
    if verb == act.GATHER:
        label = _("Gather {component}").format(component=words.component(view["place"]))
        return Answer(f"component-{view['place']}", label, do)
    if verb == act.SACRIFICE:
        text, name = _("Pay 1 Power: {name} loses a component"), short_name(session, first)
        return Answer("dagger", text.format(name=name), do, seat=first)
    if verb == act.SURRENDER:
        return Answer(f"component-{first}", _give(first), do)
    if verb == act.SWAP:
        label = _("Swap {given} for {taken}, with {name}").format(
            given=words.component(first),
            taken=words.component(third),
            name=short_name(session, second),
        )
        return Answer("swap", label, do, seat=second)
    if view["could_dream"]:
        return Answer("dagger", _("Gain 1 Power instead"), do)
    return _decline()


def _decline() -> Answer:
    return Answer("peace", _("No thanks"), f"do {act.PASS}")


def _outcome(session: Session, outcome: int, do: str) -> Answer:
    if outcome == PEACE:
        return Answer("peace", _("Nothing happens"), do)
    if outcome == FIGHT:
        return Answer("fight", _("Fight: each loses 1 Power"), do)
    state = session.game.state
    if outcome != session.viewer:
        label = words.outcome(session, outcome)
    elif state.can_gather(outcome, state.place):
        label = _("I dominate, and gather")
    else:
        label = _("I dominate")
    return Answer("cultist", label, do, seat=outcome)


def _swap(session: Session, codes: list[int]) -> tuple[str, list[Answer]]:
    """Asked a part at a time: what to give, to whom, and for what."""
    parts = act.decode(session.focus.picks[0])[1:] if session.focus.picks else ()
    known = tuple(each for each in parts if each != BLANK)
    swaps = [act.decode(code)[1:] for code in codes if code != act.PASS]
    answers = []
    for each in sorted({swap[len(known)] for swap in swaps if swap[: len(known)] == known}):
        code = act.encode(act.SWAP, *(*known, each, BLANK, BLANK)[:3])
        if not known:
            answers.append(Answer(f"component-{each}", _give(each), f"pick {code}"))
        elif len(known) == 1:
            answers.append(Answer("cultist", short_name(session, each), f"pick {code}", seat=each))
        else:
            label = _("Take {component}").format(component=words.component(each))
            answers.append(Answer(f"component-{each}", label, f"do {code}"))
    prompts = (
        _("The Marsh lets you swap a component"),
        _("With which cult?"),
        _("For which component?"),
    )
    return prompts[len(known)], [
        *answers,
        Answer("undo", _("Back"), "close") if known else _decline(),
    ]


def _give(component: int) -> str:
    return _("Give up {component}").format(component=words.component(component))
