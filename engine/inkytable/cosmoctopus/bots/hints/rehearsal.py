"""A planned line made again on other deals of what is hidden, to see which of its results last."""

from collections import Counter, deque
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from inkytable.core.protocol import NEXT_TURN, NOW, THIS_TURN, Event
from inkytable.core.rng import Rng
from inkytable.cosmoctopus import hidden, machine
from inkytable.cosmoctopus.actions import DISCARD, KEEP, PLACE, PLAY, SPEND, STRIDE, TAKE, TOKEN
from inkytable.cosmoctopus.proposals import BOOKKEEPING, propose
from inkytable.cosmoctopus.state import State
from inkytable.cosmoctopus.terms import EACH_RESOURCE, INVESTIGATOR, KNOWLEDGE_TENTACLES, NOTHING

WIN, TENTACLE = "win", "tentacle"
# The events that are worth telling of, each by the kind of feat that it counts as.
_FEATS = {
    **dict.fromkeys(("take", "recover", "first_contact"), "take"),
    **dict.fromkeys(("play", "play_free"), "play"),
    **{kind: kind for kind in ("move", "spend_card", "place", "complete", "knowledge", TENTACLE)},
}
NAMING_A_CARD = ("take", "play", "spend_card", "place", "complete")

_SMALL_VERBS = (SPEND, DISCARD, TOKEN, PLACE, KEEP)
_SHUFFLED_DEALS = 6


class Feat(NamedTuple):
    kind: str
    what: int
    when: int


class Rehearsal(NamedTuple):
    feats: Counter[Feat]  # the seat's own, in the order in which they came
    conceded: int | None  # the Investigator's tentacles in its reply, if the line got through that
    is_lost: bool  # before the seat's next turn
    ending: State | None  # the position in which the seat ended this turn, if it got so far


def feat_in(event: Event) -> tuple[str, int] | None:
    """Its kind and what it is about, if the event is a feat."""
    kind = _FEATS.get(event.kind)
    return (kind, event.cause if kind == "place" else event.what) if kind else None


def visible(state: State, seat: int) -> set[int]:
    """The cards whose place the seat knows, and that it could come to use."""
    player = state.players[seat]
    own = (*player.hand, *player.packet, *player.in_play, *player.constellations)
    return {*own, *state.row, *state.discard, *state.resolving, *state.first_contact} - {NOTHING}


def opening(state: State, line: Sequence[int]) -> tuple[list[int], State]:
    """The first action with its paying and placing, short of a reveal; and where that leads."""
    twin, run, rest = state.copy(), [line[0]], deque(line[1:])
    while True:
        machine.apply(twin, run[-1])
        moment = twin.turn, twin.to_move, twin.reveals
        if not twin.legal or moment != (state.turn, state.to_move, state.reveals):
            return run, twin
        if twin.stack[-1].kind not in (*BOOKKEEPING, "anchor"):
            return run, twin
        if rest and rest[0] in twin.legal:
            run.append(rest.popleft())
        elif twin.stack[-1].kind in BOOKKEEPING:
            run.append(propose(twin))
        else:
            return run, twin


def deals(state: State, seat: int) -> Iterator[State]:
    """Some shuffled, and some stacked with one type of card, as a shuffle is seldom the worst."""
    investigator = state.investigator
    is_open = investigator is None or hidden.knows_revelation(investigator)
    revelations = 1 if investigator is None or is_open else len(investigator.cards.revelations)
    stacked = len(EACH_RESOURCE) * revelations
    for number in range(stacked + _SHUFFLED_DEALS):
        deal = hidden.resample(state, seat, Rng(number))
        if number < stacked:
            revelation, card_type = divmod(number, len(EACH_RESOURCE))
            deal.deck.sort(key=[card.type == card_type for card in state.cards].__getitem__)
            if deal.investigator and not is_open:
                deal.investigator.revelation = revelation
        yield deal


def rehearse(
    start: State, line: Sequence[int], now: int, known: Collection[int], with_others: bool
) -> Rehearsal:
    """Follow a line for as long as it fits, and plays only `known` cards.

    Its first `now` actions are the advised ones. It stops at another seat's choice, unless
    `with_others`.
    """
    state, seat, left = start.copy(), start.to_move, deque(line)
    events: list[Event] = []
    state.events, made, advised, ending = events, 0, 0, None
    while state.legal and (with_others or state.to_move == seat):
        code = _next(state, left, known if state.to_move == seat else range(len(state.cards)))
        if code is None:
            break
        before = state.copy() if state.turn == start.turn else None
        machine.apply(state, code)
        made += 1
        advised = len(events) if made <= now else advised
        ending = before if before and state.turn != start.turn else ending
    return _read(events, advised, seat, state)._replace(ending=ending)


def _next(state: State, left: deque[int], known: Collection[int]) -> int | None:
    """Another deal may ask for a small choice more or less, or have another card to take."""
    is_small = state.stack[-1].kind in BOOKKEEPING
    while left and left[0] not in state.legal and left[0] % STRIDE in _SMALL_VERBS:
        if is_small and left[0] % STRIDE != DISCARD:
            break
        left.popleft()
    if not left or left[0] not in state.legal:
        if is_small:
            return propose(state)
        is_any_card = left and left[0] % STRIDE == state.legal[0] % STRIDE == TAKE
        return state.legal[0] if is_any_card and left.popleft() // STRIDE not in known else None
    card, verb = divmod(left[0], STRIDE)
    return None if verb == PLAY and card not in known else left.popleft()


def _read(events: Sequence[Event], advised: int, seat: int, end: State) -> Rehearsal:
    feats: Counter[Feat] = Counter()
    when: int | None = NOW  # None in the turns of others
    has_had_next, conceded, replies = False, 0, 0
    for index, event in enumerate(events):
        if event.kind == "turn":
            if has_had_next:
                return Rehearsal(feats, conceded if replies else None, False, None)
            has_had_next = event.seat == seat
            when = NEXT_TURN if has_had_next else None
            replies += event.seat == INVESTIGATOR
        elif when == NOW and index >= advised:
            when = THIS_TURN
        if event.kind in ("seize", "deduce"):
            conceded += KNOWLEDGE_TENTACLES if event.kind == "seize" else 1
        elif event.seat == seat and when is not None and (feat := feat_in(event)):
            feats[Feat(*feat, when)] += 1
    has_won = end.result is not None and seat in end.result.winners
    if has_won and when is not None:
        feats[Feat(WIN, NOTHING, when)] = 1
    is_through = replies and (end.result is not None or end.active != INVESTIGATOR)
    is_lost = end.result is not None and not has_won and not has_had_next
    return Rehearsal(feats, conceded if is_through else None, is_lost, None)
