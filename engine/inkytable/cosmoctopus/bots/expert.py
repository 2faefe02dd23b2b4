"""Expert: its best ways to finish the turn are played on, through the replies to its next turn."""

from collections.abc import Callable, Sequence
from math import isqrt
from typing import NamedTuple

from inkytable.core.protocol import Thinking
from inkytable.core.rng import Rng
from inkytable.cosmoctopus import hidden, machine
from inkytable.cosmoctopus.actions import BRIDGE, DECLINE, END, STRIDE
from inkytable.cosmoctopus.bots.beam import Beam, Breadth, Line
from inkytable.cosmoctopus.bots.certainty import sure
from inkytable.cosmoctopus.bots.certainty.sure import OPEN, SURE_LOSS, SURE_WIN
from inkytable.cosmoctopus.bots.lookahead import Lookahead
from inkytable.cosmoctopus.bots.network import TURN
from inkytable.cosmoctopus.bots.race import DECIDED, Race
from inkytable.cosmoctopus.bots.search import LONGEST_GAME, LONGEST_TURN, MOST_OPTIONS
from inkytable.cosmoctopus.proposals import BOOKKEEPING, propose
from inkytable.cosmoctopus.state import State


class Option(NamedTuple):
    score: int  # in thousandths of a turn; only differences count
    verdict: int  # SURE_WIN, SURE_LOSS or OPEN


class Plan(NamedTuple):
    code: int  # the action chosen
    state: State  # a resampled state that the search used
    line: Line  # valid on `state`: from `code` through the seat's next turn, as far as searched
    options: dict[int, Option]  # each action that was weighed, by its code


# Work for one decision, in actions tried. Later in a turn it shrinks, which bounds the whole turn.
_WORK_ON_THE_MOVE = 13_000
_WORK_ON_A_CHOICE = 5_500
_WORK_ON_BOOKKEEPING = 1_000
_STEPS_AT_FULL_WORK = 8
_LEAST_WORK_ON_THIS_TURN = 300

_MOST_LINES = 8
_MOST_LINES_OF_AN_ACTION = 2
_MOST_DEALS = 8
_MARGIN = 9 * TURN // 10  # a line that trails by this is dropped; with more deals, by less
_DEALS_TO_APPRAISE = 4
_LOYALTY = TURN // 8  # how much better a line must be to replace the one that a hint told of


def think(sample: Callable[[], State]) -> Thinking[int]:
    return (yield from _decide(sample, explain=False)).code


def plan(sample: Callable[[], State], planned: Sequence[int] = ()) -> Thinking[Plan]:
    """The same choice as `think`, with its line played out even if the choice was plain.

    It keeps to what is `planned` for the turn, unless another line is clearly better.
    """
    return _decide(sample, explain=True, planned=tuple(planned))


def appraise(state: State, run: Sequence[int]) -> Thinking[int]:
    """In turns, over several deals of what the seat couldn't see when it ended its turn."""
    race, seat, last = Race(state), state.to_move, run[-1]
    for code in run[:-1]:
        machine.apply(state, code)
    end = state.copy()
    machine.apply(end, last)
    if end.result and seat in end.result.winners:
        return DECIDED
    if (yield from sure.survival(hidden.resample(state, seat, Rng(0))))[last] == sure.MISSED:
        return -DECIDED
    total = 0
    for seed in range(_DEALS_TO_APPRAISE):
        deal = hidden.resample(state, seat, Rng(seed))
        total += (yield from Lookahead(race, deal).score((last,)))[0]
    return total // _DEALS_TO_APPRAISE


def _decide(sample: Callable[[], State], explain: bool, planned: Line = ()) -> Thinking[Plan]:
    state = sample()
    if len(state.legal) == 1 and not explain:
        return Plan(state.legal[0], state, (), {})
    work = _work(state)
    if (code := (yield from sure.winning_action(state))) is not None:
        line = (yield from _winning_line(state, code)) if explain else (code,)
        return Plan(code, state, line, {code: Option(DECIDED, SURE_WIN)})
    grades = yield from sure.survival(state)
    race = Race(state)
    breadth = Breadth(20, 3, 12, max(work // 4, _LEAST_WORK_ON_THIS_TURN))
    beam = Beam(race, state, breadth._replace(width=34) if state.realm.bridge else breadth)
    codes = _worth_trying(state, beam, sure.safest(grades))
    outcomes = yield from beam.search(codes)
    first = Lookahead(race, state)
    leads = {each.line[0]: each.lead for each in reversed(outcomes)} or {codes[0]: 0}
    lines = _best_lines(first, [(each.lead, each.line) for each in outcomes]) or [(codes[0],)]
    favoured = first.settled(planned) if planned and planned[0] in sure.safest(grades) else ()
    lines = list(dict.fromkeys([favoured, *lines])) if favoured else lines
    lines, scores, played = yield from _compare(race, first, lines, favoured, sample, work)
    code = lines[0][0]
    if explain and lines[0] not in played:
        scores[code], played[lines[0]] = yield from first.score(lines[0])
    # An action that wasn't played out is placed by where it stood at the end of this turn.
    best, top = scores.get(code, 0), race.prospects(max(leads.values()))
    options = {
        each: Option(scores.get(each, best - 1 + race.prospects(lead) - top), OPEN)
        for each, lead in leads.items()
    }
    options |= {
        each: Option(-DECIDED, SURE_LOSS) for each, grade in grades.items() if grade == sure.MISSED
    }
    return Plan(code, state, played.get(lines[0], lines[0]), options)


def _work(state: State) -> int:
    if state.round > LONGEST_GAME or not state.turn:
        return 0
    kind = state.stack[-1].kind
    work = _WORK_ON_BOOKKEEPING if kind in BOOKKEEPING else _WORK_ON_A_CHOICE
    if kind == "move_step" and state.steps < 4:
        work = _WORK_ON_THE_MOVE
    return work // (1 + state.steps // _STEPS_AT_FULL_WORK) ** 2


def _worth_trying(state: State, beam: Beam, safe: list[int]) -> list[int]:
    """The first of those that lead to the same position is the one that is kept."""
    if state.steps > LONGEST_TURN:
        return [next((code for code in (END, DECLINE) if code in safe), safe[0])]
    codes = [*beam.choices(state), *(code for code in state.legal if code % STRIDE == BRIDGE)]
    if state.stack[-1].kind in BOOKKEEPING:
        codes = list(dict.fromkeys([propose(state), *codes]))
    return ([code for code in codes if code in safe] or safe)[:MOST_OPTIONS]


def _best_lines(first: Lookahead, outcomes: list[tuple[int, Line]]) -> list[Line]:
    lines: list[Line] = []
    for lead, line in outcomes:
        if lead < outcomes[0][0] - _MARGIN or len(lines) == _MOST_LINES:
            break
        if sum(each[0] == line[0] for each in lines) < _MOST_LINES_OF_AN_ACTION:
            settled = first.settled(line)
            lines += [settled] * (settled not in lines)
    return lines


def _compare(
    race: Race,
    first: Lookahead,
    lines: list[Line],
    favoured: Line,
    sample: Callable[[], State],
    work: int,
) -> Thinking[tuple[list[Line], dict[int, int], dict[Line, Line]]]:
    """Play lines out on deal after deal, and drop those that fall behind.

    It gives the lines that are left, best first; each action's score; and how each line went on
    the first deal.
    """
    totals = dict.fromkeys(lines, 0)
    behind: dict[int, int] = {}
    played: dict[Line, Line] = {}
    best = cost = 0
    for deals in range(1, _MOST_DEALS + 1):
        if cost:  # leave the work for at least one more deal after this one
            lines = lines[: max(2, (work - race.work) // cost // 2)]
        if len({line[0] for line in lines}) == 1 or race.work + 2 * cost > work:
            break
        deal, began = first if deals == 1 else Lookahead(race, sample()), race.work
        for done, line in enumerate(lines):
            if deals == 1 and done > 1 and race.work > 2 * work // 3:
                lines = lines[:done]
                break
            score, made = yield from deal.score(line)
            totals[line] += score + _LOYALTY * (line == favoured)
            played.setdefault(line, made)
        cost = (race.work - began) // len(lines)
        lines = sorted(lines, key=lambda line: -totals[line])
        best = totals[lines[0]] // deals
        behind |= {line[0]: best - totals[line] // deals for line in reversed(lines)}
        margin = _MARGIN * 5 // isqrt(100 * deals)
        lines = [line for line in lines if best - totals[line] // deals <= margin]
    return lines, {code: best - gap for code, gap in behind.items()}, played


def _winning_line(state: State, code: int | None) -> Thinking[Line]:
    state, line = state.copy(), []
    while code is not None:
        line.append(code)
        machine.apply(state, code)
        code = (yield from sure.winning_action(state)) if state.legal else None
    return tuple(line)
