"""The shapes in which a game writes its guided game and its tips. Texts are untranslated."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from inkytable.core import replay
from inkytable.core.game import Game
from inkytable.core.protocol import Action, Json

if TYPE_CHECKING:
    from app.session.session import Session

Wanted = Callable[[Action], bool]


class Step(NamedTuple):
    """One idea of a guide. With neither `move` nor `until`, it waits for a tap on Next."""

    text: str
    points_at: str = ""  # a CSS selector
    move: Wanted | None = None  # the action that it waits for
    until: Callable[["Session"], bool] | None = None  # for a part of putting that move together
    allows: Callable[["Session"], bool] | None = None  # whether a half-made move can become `move`


class Tip(NamedTuple):
    text: str
    matters: Callable[["Session", Json], bool]  # given the viewer's view
    is_in_guide: bool = False


class Guidance(NamedTuple):
    deal: Callable[[], Game[Any]] | None = None  # the guided game
    steps: Sequence[Step] = ()
    tips: Mapping[str, Tip] = {}  # the keys are stored

    def forced(self, game: Game[Any]) -> list[int]:
        """Which of a game's moves, by number, are ones where the guide allows no free choice.

        It goes by the deal and the moves, so it holds for a retry and a recorded game too.
        """
        if self.deal is None or self.deal().seed != game.seed:
            return []
        found, steps = [], [step.move for step in self.steps if step.move]
        positions = replay.positions(game.record())
        for (made, state, _new_round), code in zip(positions, game.moves, strict=False):
            if not steps or code < 0:
                break
            wanted = [each for each in state.legal if steps[0](game.action(each))]
            if not wanted or game.seats[state.to_move].bot:
                continue
            if code not in wanted:
                break  # the guide was skipped
            found += [made] * (wanted != state.legal)
            del steps[0]
        return found


def doing(*verbs: str, target: int | None = None) -> Wanted:
    return lambda action: action.verb in verbs and target in (None, action.target)


def making(code: int) -> Wanted:
    return lambda action: action.code == code
