"""Setting the clock. All cults choose at once, so a bot mixes its choices and can't be read."""

from bisect import bisect
from itertools import accumulate
from operator import add, mul

from inkytable.core.protocol import Thinking
from inkytable.core.rng import Rng
from inkytable.grand_octopus import offers
from inkytable.grand_octopus.bots.stakes import A_WIN, Mix, Stakes
from inkytable.grand_octopus.state import State

_WHOLE = 1 << 12  # the sum of a mix that has been scaled
_GUESSES = 3
_ROUNDS = 8  # of regret matching
_SLACK = 12  # percent of the way from the best setting to the worst


def choose(level: str, state: State, rng: Rng) -> Thinking[int]:
    seat, stakes = state.to_move, Stakes(state)
    mixes = instinct = {each: _scaled(stakes.by_instinct(each)) for each in state.standing}
    if level != "easy":
        mixes = yield from _second_guess(stakes, instinct)
    mix = mixes[seat]
    if level == "hard":
        settled = yield from _match_regrets(stakes, instinct)
        pointed = _near_the_best(_against(stakes, seat, settled, mixes))
        # The best answer is easy to read, and so counts for more only when a rival could win.
        weight = 12 if stakes.is_urgent(seat) else 1
        mix = [weight * a + 2 * b for a, b in zip(pointed, _scaled(settled[seat]), strict=True)]
    return offers.settings(state, seat)[bisect(list(accumulate(mix)), rng.below(sum(mix)))]


def appraise(state: State, code: int) -> Thinking[int]:
    seat, stakes = state.to_move, Stakes(state)
    instinct = {each: _scaled(stakes.by_instinct(each)) for each in state.standing}
    mixes = yield from _second_guess(stakes, instinct)
    settled = yield from _match_regrets(stakes, instinct)
    if offers.is_clock_error(state, seat, code):
        guesses = map(stakes.odds, (settled, mixes))
        payoff = sum(stakes.payoff_of_error(seat, code, odds) for odds in guesses)
    else:
        payoff = _against(stakes, seat, settled, mixes)[offers.settings(state, seat).index(code)]
    return 1000 * payoff // (2 * A_WIN)


def _against(stakes: Stakes, seat: int, one: dict[int, Mix], other: dict[int, Mix]) -> list[int]:
    """Each setting's payoffs against two guesses at the rivals, added up."""
    payoffs = (stakes.payoffs(seat, stakes.odds(each), True) for each in (one, other))
    return list(map(add, *payoffs))


def _second_guess(stakes: Stakes, instinct: dict[int, Mix]) -> Thinking[dict[int, Mix]]:
    """Each cult answers the others' instincts, then their answers too, and mixes its answers."""
    beliefs = dict(instinct)
    answers = {seat: [0] * len(mix) for seat, mix in instinct.items()}
    for _guess in range(_GUESSES):
        yield
        odds = stakes.odds(beliefs)
        for seat in instinct:
            answer = _near_the_best(stakes.payoffs(seat, odds))
            answers[seat] = list(map(add, answers[seat], answer))
            beliefs[seat] = [a + b // 3 for a, b in zip(beliefs[seat], answer, strict=True)]
    return answers


def _match_regrets(stakes: Stakes, instinct: dict[int, Mix]) -> Thinking[dict[int, Mix]]:
    """Each cult leans towards what it wishes it had done. The average nears an equilibrium."""
    mixes = dict(instinct)
    regrets = {seat: [0] * len(mix) for seat, mix in instinct.items()}
    totals = dict(regrets)
    for _round in range(_ROUNDS):
        yield
        odds = stakes.odds(mixes)
        for seat, mix in mixes.items():
            payoffs = stakes.payoffs(seat, odds)
            mean = sum(map(mul, payoffs, mix)) // sum(mix)
            regrets[seat] = [max(0, each - mean) for each in map(add, regrets[seat], payoffs)]
            mixes[seat] = _scaled(regrets[seat]) if any(regrets[seat]) else mix
            totals[seat] = list(map(add, totals[seat], mixes[seat]))
    return totals


def _near_the_best(payoffs: list[int]) -> Mix:
    floor = max(payoffs) - (max(payoffs) - min(payoffs)) * _SLACK // 100 - 1
    return _scaled([max(0, payoff - floor) for payoff in payoffs])


def _scaled(mix: Mix) -> Mix:
    total = sum(mix)
    return [each * _WHOLE // total for each in mix]
