"""Runs of actions, tried on a copy of the game so that they can be shown before they are made."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from inkytable.core.game import Game
from inkytable.core.protocol import Action, Json
from inkytable.cosmoctopus.cards.slots import COMPLETE
from inkytable.cosmoctopus.proposals import BILLS, propose
from inkytable.cosmoctopus.state import State
from inkytable.cosmoctopus.terms import NOTHING, SLOTS
from inkytable.cosmoctopus.view import prompt


class Preview(NamedTuple):
    opening: list[Action]
    paid: list[Action]  # what settles the bill that the opening brings, if it brings one
    means: list[Action]  # all that could have gone towards it
    unpaid: Json | None  # the prompt at which the picks ran out
    reveals: bool
    passes_on: bool  # whether the turn or the decision goes to another
    trial: Game[State]  # after the run

    @property
    def run(self) -> list[Action]:
        return self.opening + self.paid

    @property
    def needs_showing(self) -> bool:
        """Whether a card or token would go, or a choice of payment couldn't be undone."""
        is_final = self.reveals or self.passes_on
        return (len(self.means) > 1 and is_final) or any(a.verb != "spend" for a in self.paid)


class Placing(NamedTuple):
    run: list[Action]
    gained: Counter[int]  # by resource
    placed: list[Action]
    completed: list[int]  # constellations
    can_undo: bool


def preview(
    game: Game[State], opening: Sequence[Action], picks: Sequence[int] = (), top_up: bool = True
) -> Preview:
    """Make the opening, and pay its bill from `picks`. `top_up` lets proposals pay the rest."""
    trial = game.trial()
    for action in opening:
        trial.apply(action)
    left, paid, means = list(picks), [], {}
    bill = _bill(game, trial)
    while bill:
        means.update({action.code: action for action in trial.actions()})
        code = next((code for code in left if code in trial.state.legal), None)
        if code is not None:
            left.remove(code)
        elif top_up:
            code = propose(trial.state)
        else:
            break
        paid.append(trial.action(code))
        trial.apply(paid[-1])
        following = _bill(game, trial)
        bill = following if following and following["amount"] < bill["amount"] else None
    reveals = trial.state.reveals != game.state.reveals
    return Preview(
        list(opening), paid, list(means.values()), bill, reveals, _passed_on(game, trial), trial
    )


def placing(game: Game[State], keep_all: bool = False) -> Placing:
    """Answer this gain and those straight after it, up to the first that lies beyond a reveal."""
    trial = game.trial()
    run: list[Action] = []
    gained: Counter[int] = Counter()
    while not run or (trial.can_undo and prompt(trial.state)["kind"] == "place"):
        asked = prompt(trial.state)
        keep = next(action for action in trial.actions() if action.verb == "keep")
        before = trial.event_count
        if not run:
            gained[asked["target"]] += asked["amount"]
        run.append(keep if keep_all else trial.action(propose(trial.state)))
        trial.apply(run[-1])
        for event in trial.events(game.to_move, before) if trial.can_undo else ():
            if event.kind == "gain":
                gained[event.what] += event.amount
    placed = [action for action in run if action.verb == "place"]
    unfinished = trial.state.players[game.to_move].constellations
    touched = dict.fromkeys(action.target // SLOTS for action in placed)
    completed = [card for card in touched if unfinished.get(card, COMPLETE) == COMPLETE]
    return Placing(run, gained, placed, completed, trial.can_undo)


def following(game: Game[State], action: Action) -> list[Action]:
    """The actions that this one leads to."""
    trial = game.trial()
    trial.apply(action)
    return trial.actions()


def gained_by(game: Game[State], action: Action) -> int:
    """How much this choice of resource gives, boosts included."""
    trial = game.trial()
    trial.apply(action)
    return next(event.amount for event in trial.events(game.to_move) if event.kind == "gain")


def is_card_discard(asked: Json) -> bool:
    """Whether a card's effect asks for this discard, rather than a limit or the Investigator."""
    return bool(asked["kind"] == "discard" and asked["cause"] != NOTHING)


def _passed_on(game: Game[State], trial: Game[State]) -> bool:
    return (trial.state.turn, trial.to_move) != (game.state.turn, game.to_move)


def _bill(game: Game[State], trial: Game[State]) -> Json | None:
    """The trial's prompt, if it asks the same seat in the same turn to give something up."""
    if trial.result or _passed_on(game, trial):
        return None
    asked = prompt(trial.state)
    if is_card_discard(asked):
        # It is no price of the run, and may follow a draw. So it waits until the game asks for it.
        before = prompt(game.state)
        is_the_same = is_card_discard(before) and before["cause"] == asked["cause"]
        return asked if is_the_same and trial.state.reveals == game.state.reveals else None
    return asked if asked["kind"] in BILLS else None
