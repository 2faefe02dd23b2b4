"""Which actions surely win in this turn, and which surely lose to the Investigator after it.

The search tries every line, with blanks for the hidden cards. Most ways to pay are spared by a
bound: where even a lenient payment doesn't reach the goal, no real one does.
"""

from collections.abc import Hashable
from functools import partial
from itertools import combinations_with_replacement

from inkytable.core.protocol import Thinking
from inkytable.cosmoctopus import machine, prices
from inkytable.cosmoctopus.actions import BRIDGE, END, KNOWLEDGE, MOVE, PLAY, STRIDE, TAKE
from inkytable.cosmoctopus.bots.certainty import lenient
from inkytable.cosmoctopus.bots.certainty.blanks import Blanks
from inkytable.cosmoctopus.bots.certainty.lenient import Move
from inkytable.cosmoctopus.bots.positions import outline
from inkytable.cosmoctopus.proposals import BILLS, BOOKKEEPING, propose, worth_of
from inkytable.cosmoctopus.realm.tiles import BONUSES, resource_of
from inkytable.cosmoctopus.state import Investigator, State
from inkytable.cosmoctopus.terms import EACH_RESOURCE, LIMIT, NOTHING, TENTACLES_TO_WIN

SURE_WIN, OPEN, SURE_LOSS = 1, 0, -1

# How near a line comes to the goal. It is in doubt if a hidden card may help, or work ran out.
MISSED, IN_DOUBT, REACHED = range(3)

MOST_WORK = 5000  # actions tried for a turn's first decision
_LEAST_WORK = 100
_STEPS_AT_FULL_WORK = 4
_MOST_DEPTH = 80
_LONG_GAME = 40  # rounds
_MOST_FROM_ELSEWHERE = 4  # tentacles in one turn, beyond one for each constellation in play
_ORDER = {KNOWLEDGE: -2, PLAY: -1, BRIDGE: 1}


def winning_action(state: State) -> Thinking[int | None]:
    """An action after which the seat can win in this turn, whatever is hidden."""
    team = state.players if state.investigator else [state.players[state.to_move]]
    need = sum(TENTACLES_TO_WIN - player.tentacles - len(player.constellations) for player in team)
    if need > _MOST_FROM_ELSEWHERE or state.active < 0 or not state.turn:
        return None
    work = _work_for(state)
    for search in (_ForAPlainWin(state, work), _ForAWin(state, work // 2)):
        for code in search.choices(search.start):
            if (yield from search.after(search.start, code)) == REACHED:
                return code
    return None


def survival(state: State) -> Thinking[dict[int, int]]:
    """For each action, how near it comes to lasting through the Investigator's next turn."""
    grades = dict.fromkeys(state.legal, REACHED)
    if not state.investigator or state.active != len(state.players) - 1:
        return grades  # it isn't next
    risky = []
    for code in state.legal:
        if not _lasts_without_thought(state, code):
            risky.append(code)
        yield
    if risky:
        search, most_work = _ForSurvival(state, 0), _work_for(state)
        for done, code in enumerate(risky):
            search.limit = search.work + (most_work - search.work) // (len(risky) - done)
            grades[code] = yield from search.after(search.start, code)
    return grades


def safest(grades: dict[int, int]) -> list[int]:
    best = max(grades.values())
    return [code for code, grade in grades.items() if grade == best]


def _work_for(state: State) -> int:
    """Less as the turn goes on and fewer lines are left, so that a long turn isn't slow as well."""
    if state.round >= _LONG_GAME:
        return _LEAST_WORK
    work = MOST_WORK // (1 + state.steps // _STEPS_AT_FULL_WORK)
    return max(_LEAST_WORK, work // 3 if state.stack[-1].kind in BOOKKEEPING else work)


def rank(state: State, code: int) -> tuple[int, int]:
    """The likeliest way to a tentacle comes first, as the search stops at the first win."""
    target, verb = divmod(code, STRIDE)
    player, promise = state.players[state.to_move], 0
    if verb in (PLAY, TAKE):
        promise = worth_of(state.cards[target]) if verb == PLAY or target in state.row else 0
    elif verb == MOVE and (resource := resource_of(target)) != NOTHING:
        gain = BONUSES[target][0].amount + player.powers.boost[resource]
        for card, filled in player.constellations.items():
            slots = enumerate(state.cards[card].slots)
            empty = [slot.resource for index, slot in slots if not filled >> index & 1]
            promise += 12 * min(gain, empty.count(resource)) // max(1, len(empty))
        if state.knowledge[resource] == NOTHING:
            promise += 24 * (prices.knowledge_shortfall(state, player, resource) <= gain)
    return _ORDER.get(verb, 0), -promise


def _lasts_without_thought(start: State, code: int) -> bool:
    """Most actions are cleared by one plain line on the sampled deal."""
    state = start.copy()
    for _ in range(_MOST_DEPTH):
        machine.apply(state, code)
        if not state.legal or state.turn != start.turn:
            return _lasts(state)
        if state.stack[-1].kind in BOOKKEEPING:
            code = propose(state)
        else:
            code = END if END in state.legal else state.legal[0]
    return False


def _lasts(state: State) -> bool:
    """Let the Investigator finish its turn, which may be waiting for a discard."""
    while state.legal and state.active < 0:
        machine.apply(state, propose(state))
    return state.result is None or bool(state.result.winners)


class _Search:
    def __init__(self, state: State, limit: int) -> None:
        self._seat, self._turn = state.to_move, state.turn
        self._blanks = Blanks(state)
        self.start = self._blanks.start
        self.work, self.limit = 0, limit
        self._known: dict[Hashable, int] = {}

    def choices(self, state: State) -> list[int]:
        if state.stack[-1].kind in BOOKKEEPING:
            return list(dict.fromkeys([propose(state), *state.legal]))
        codes = [code for code in state.legal if code != END and not self._plays_a_blank(code)]
        return sorted(codes, key=partial(rank, state))

    def after(self, state: State, code: int) -> Thinking[int]:
        return self._grade_move(state, partial(_apply, code), False, NOTHING, 0)

    def _grade_move(
        self, state: State, move: Move, bound: bool, luck: int, depth: int
    ) -> Thinking[int]:
        """`bound` is whether payments are lenient, and `luck` the type that hidden cards have."""
        raise NotImplementedError

    def _grade_stopping(self, state: State) -> int:
        """What a position is worth with no further search."""
        raise NotImplementedError

    def _grade(self, state: State, bound: bool, luck: int, depth: int) -> Thinking[int]:
        if not state.legal or state.turn != self._turn:
            return self._grade_stopping(state)
        key = bound, luck, outline(state, self._seat)
        if key in self._known:
            return self._known[key]
        yield
        self._known[key] = best = self._grade_stopping(state)
        is_bill, codes = state.stack[-1].kind in BILLS, self.choices(state)
        if is_bill and not bound and len(codes) > 1:
            best = yield from self._grade(state, True, luck, depth)
            if best < REACHED:
                return self._remember(key, best)
            best = MISSED
        is_waived = is_bill and bound
        moves = lenient.payments(state) if is_waived else [partial(_apply, each) for each in codes]
        for move in moves:
            if best == REACHED:
                break
            if self.work >= self.limit or depth >= _MOST_DEPTH:
                best = IN_DOUBT
                break
            best = max(best, (yield from self._grade_move(state, move, bound, luck, depth + 1)))
        return self._remember(key, best)

    def _remember(self, key: Hashable, grade: int) -> int:
        if grade == IN_DOUBT and self.work >= self.limit:
            del self._known[key]  # the next action may have the work to settle it
        else:
            self._known[key] = grade
        return grade

    def _try(self, state: State, move: Move, luck: int) -> State:
        self.work += 1
        twin = self._blanks.copy(state, luck)
        move(twin)
        return twin

    def _plays_a_blank(self, code: int) -> bool:
        return code % STRIDE == PLAY and code // STRIDE >= self._blanks.first


class _ForAWin(_Search):
    def _grade_move(
        self, state: State, move: Move, bound: bool, luck: int, depth: int
    ) -> Thinking[int]:
        """It must win with each type of card that may turn up."""
        for card_type in EACH_RESOURCE:
            twin = self._try(state, move, card_type)
            grade = yield from self._grade(twin, bound, luck, depth)
            if grade < REACHED or twin.reveals == state.reveals:
                break
        return grade

    def _grade_stopping(self, state: State) -> int:
        return REACHED if state.result and self._seat in state.result.winners else MISSED


class _ForAPlainWin(_ForAWin):
    """Pays and places as proposed. That finds most wins, even where all lines are too many."""

    def choices(self, state: State) -> list[int]:
        return [propose(state)] if state.stack[-1].kind in BOOKKEEPING else super().choices(state)


class _ForSurvival(_Search):
    def _grade_move(
        self, state: State, move: Move, bound: bool, luck: int, depth: int
    ) -> Thinking[int]:
        """It is enough to last with one type of card turning up."""
        best = MISSED
        for card_type in EACH_RESOURCE if luck == NOTHING else (luck,):
            twin = self._try(state, move, card_type)
            if twin.reveals == state.reveals:
                return (yield from self._grade(twin, bound, luck, depth))
            best = max(best, (yield from self._grade(twin, bound, card_type, depth)))
            if best == REACHED:
                break
        return best

    def _grade_stopping(self, state: State) -> int:
        if not state.legal or state.turn != self._turn:
            return REACHED if _lasts(state) else MISSED
        may_end = state.legal[-1] == END
        if may_end and state.investigator and self._may_end(state, state.investigator):
            return REACHED
        hand = state.players[state.to_move].hand
        holds_a_blank = may_end and state.plays and max(hand, default=0) >= self._blanks.first
        return IN_DOUBT if holds_a_blank or any(map(self._plays_a_blank, state.legal)) else MISSED

    def _may_end(self, state: State, investigator: Investigator) -> bool:
        """Whether the seat lasts if it ends the turn, with the best types for the row's blanks."""
        shown = [card for card in state.row if card < self._blanks.first]
        tables = [(each.in_play, *each.constellations) for each in state.players]
        key = (*investigator.piles, *state.knowledge, *shown, *tables)
        if key not in self._known:
            self._known[key] = MISSED
            for types in combinations_with_replacement(EACH_RESOURCE, len(state.row) - len(shown)):
                self.work += 2
                twin = self._blanks.copy(state, 0)
                twin.row = shown + [self._blanks.spare(each, n) for n, each in enumerate(types)]
                del twin.players[twin.to_move].hand[LIMIT:]
                machine.apply(twin, END)
                if _lasts(twin):
                    self._known[key] = REACHED
                    break
        return self._known[key] == REACHED


def _apply(code: int, state: State) -> None:
    machine.apply(state, code)
