"""What a bot proposes and votes for, and what it does with a location that it dominates."""

from math import prod

from inkytable.grand_octopus import actions as act
from inkytable.grand_octopus import night
from inkytable.grand_octopus import state as phase
from inkytable.grand_octopus.bots.prospects import CERTAIN, Change, chances, dominating
from inkytable.grand_octopus.state import UNSET, State
from inkytable.grand_octopus.terms import EXTERIOR, FIGHT, PEACE, REACH


def negotiate(level: str, state: State) -> int:
    """Only a unanimous vote avoids a fight, so each outcome is weighed against one."""
    seat, cults = state.to_move, state.present(state.place)
    gains = _gains(state, cults)
    made = [state.proposals[each] for each in cults if state.proposals[each] not in (UNSET, FIGHT)]
    if level == "easy":
        tolerable = [each for each in made if not _wins_by(state, each) or each == seat]
        fallback = PEACE
    else:
        tolerable = [each for each in made if gains[each][seat] >= 0]
        agreeable = [each for each in gains if all(gains[each][cult] >= 0 for cult in cults)]
        fallback = max(agreeable, key=lambda each: gains[each][seat])

    def support(outcome: int) -> tuple[int, int]:
        return made.count(outcome), prod(max(0, gains[outcome][cult]) for cult in cults)

    if state.phase == phase.VOTING:
        best = max((PEACE, FIGHT), key=lambda each: gains[each][seat])
        return act.encode(act.VOTE, max(tolerable, key=support, default=best))
    if not made:  # asking costs nothing, as the vote can still settle for less
        return act.encode(act.PROPOSE, seat if state.can_gather(seat, state.place) else PEACE)
    haggles = level == "hard" and fallback != FIGHT
    return act.encode(act.PROPOSE, made[0] if made[0] in tolerable and not haggles else fallback)


def use_the_place(state: State) -> int:
    """Try each action, and look at where it leaves the race. Passing wins a tie."""
    seat = state.to_move

    def worth(code: int) -> tuple[int, int, bool]:
        trial = state.copy()
        trial.waiting = (seat,)
        night.apply(trial, code, None)
        if trial.phase == phase.SURRENDERING and trial.result is None:
            night.apply(trial, trial.legal[0], None)
        if trial.result is not None:
            return CERTAIN * (seat in trial.result.winners), 0, code == act.PASS
        near = sum(trial.can_gather(seat, room) for room in REACH[trial.cultists[seat]])
        return chances(trial, {})[seat], near, code == act.PASS

    return max(state.legal, key=worth) if state.place == EXTERIOR else act.GATHER


def _gains(state: State, cults: list[int]) -> dict[int, list[int]]:
    """What each outcome is worth to each seat, over a fight."""
    dreams = (state.place, state.exterior) == (EXTERIOR, "dreams")
    rest: Change = dict.fromkeys(cults if dreams else (), (0, 1))
    changes = {PEACE: rest} | {each: rest | dominating(state, each, state.place) for each in cults}
    fight = chances(state, dict.fromkeys(cults, (0, -1)))
    return {
        outcome: [
            after - before for after, before in zip(chances(state, change), fight, strict=True)
        ]
        for outcome, change in changes.items()
    } | {FIGHT: [0] * state.players}


def _wins_by(state: State, outcome: int) -> bool:
    if outcome in (PEACE, FIGHT):
        return False
    return state.held[outcome].bit_count() + state.can_gather(outcome, state.place) >= state.goal
