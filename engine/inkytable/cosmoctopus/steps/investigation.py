"""The Private Investigator: what it notices in players' turns, and its own turn."""

from inkytable.cosmoctopus import piles
from inkytable.cosmoctopus.realm.tiles import resource_of
from inkytable.cosmoctopus.state import Frame, Investigator, State, frame_of
from inkytable.cosmoctopus.steps import Step, schedule
from inkytable.cosmoctopus.terms import (
    EACH_RESOURCE,
    INVESTIGATOR,
    INVESTIGATOR_TENTACLE_PRICE,
    KNOWLEDGE_PRICE,
    KNOWLEDGE_TENTACLES,
    NOTHING,
    TENTACLES_TO_WIN,
)


def watched(investigator: Investigator) -> int:
    return investigator.cards.behaviours[investigator.behaviour].watches


def watch_fee(investigator: Investigator) -> int:
    """What it gains when a Move ends on a watched tile."""
    return 1 + _revealed(investigator, "keen_watch")


def threshold(state: State, resource: int) -> int:
    """How large this pile must be for the Investigator to spend it."""
    free = state.knowledge[resource] == NOTHING
    price = KNOWLEDGE_PRICE if free else INVESTIGATOR_TENTACLE_PRICE
    return max(1, price - _revealed(_present(state), "cheap_tentacles"))


def notice_landing(state: State) -> None:
    investigator = state.investigator
    if investigator and resource_of(state.position) == watched(investigator):
        _collect(state, "notice", watched(investigator), watch_fee(investigator))


def notice_play(state: State, card: int) -> None:
    if state.investigator and (fee := _revealed(state.investigator, "tailing")):
        _collect(state, "tail", state.cards[card].type, fee, card)


def notice_spent_card(state: State, card: int) -> None:
    if fee := _revealed(_present(state), "sifting"):
        _collect(state, "tail", state.cards[card].type, fee, card)


def investigate(state: State, _frame: Frame) -> None:
    investigator = _present(state)
    each = 1 + _revealed(investigator, "keen_study")
    for card in piles.row_cards(state):
        _collect(state, "study", state.cards[card].type, each, card)
    if income := _revealed(investigator, "steady_income"):
        _collect(state, "income", watched(investigator), income)
    state.stack.append(Frame("regroup", INVESTIGATOR, amount=investigator.tentacles))
    state.stack.append(frame_of("deduce", INVESTIGATOR))


def deduce(state: State, frame: Frame) -> None:
    """Spend one pile that has met its threshold, and look again after the card's effect."""
    investigator = _present(state)
    held = investigator.piles
    ready = [each for each in EACH_RESOURCE if held[each] >= threshold(state, each)]
    if not ready:
        return
    # max() keeps the first of equals, which gives the order ink, coin, whisper, star.
    resource = max(ready, key=lambda each: (state.knowledge[each] == NOTHING, held[each]))
    price = threshold(state, resource)
    held[resource] -= price
    behaviour = investigator.cards.behaviours[investigator.behaviour]
    if state.knowledge[resource] == NOTHING:
        state.knowledge[resource] = INVESTIGATOR
        event, gained, effects = "seize", KNOWLEDGE_TENTACLES, behaviour.on_knowledge
    else:
        event, gained, effects = "deduce", 1, behaviour.on_tentacle
    state.tell(event, INVESTIGATOR, resource, price)
    before = investigator.tentacles
    investigator.tentacles = min(before + gained, TENTACLES_TO_WIN)
    if investigator.tentacles == TENTACLES_TO_WIN:
        state.end((), "investigator")
        return
    state.stack.append(frame)
    schedule(state, effects, INVESTIGATOR, NOTHING)
    if before < investigator.cards.revealed_at <= investigator.tentacles:
        state.stack.append(frame_of("revelation", INVESTIGATOR))


def revelation(state: State, _frame: Frame) -> None:
    state.reveals += 1
    state.tell("revelation", INVESTIGATOR, _present(state).revelation)


def regroup(state: State, frame: Frame) -> None:
    """Turn up a new behaviour card if it has more tentacles than the `amount` it began with."""
    investigator = _present(state)
    if investigator.tentacles == frame.amount:
        return
    if not investigator.deck:
        investigator.deck = list(range(len(investigator.cards.behaviours)))
        state.rng.shuffle(investigator.deck)
    investigator.behaviour = investigator.deck.pop()
    state.reveals += 1
    state.tell("behaviour", INVESTIGATOR, investigator.behaviour)


def collect(state: State, frame: Frame) -> None:
    _collect(state, "collect", frame.target, frame.amount)


def collect_smallest(state: State, frame: Frame) -> None:
    held = _present(state).piles
    _collect(state, "collect", held.index(min(held)), frame.amount)


def collect_largest(state: State, frame: Frame) -> None:
    held = _present(state).piles
    _collect(state, "collect", held.index(max(held)), frame.amount)


def collect_per_card(state: State, frame: Frame) -> None:
    """For each card of a type that one player has in play: the player with the most."""
    tables = ((*player.in_play, *player.constellations) for player in state.players)
    counts = (sum(state.cards[card].type == frame.target for card in each) for each in tables)
    if count := max(counts, default=0):
        _collect(state, "collect", frame.target, frame.amount * count)


def collect_row(state: State, frame: Frame) -> None:
    for card in piles.row_cards(state):
        _collect(state, "collect", state.cards[card].type, frame.amount, card)


def _present(state: State) -> Investigator:
    if state.investigator is None:
        raise ValueError("this game has no Investigator")
    return state.investigator


def _revealed(investigator: Investigator, kind: str) -> int:
    """The strength of this rule on the revelation card, once that has turned over."""
    if (
        investigator.tentacles < investigator.cards.revealed_at
        or investigator.revelation == NOTHING
    ):
        return 0
    effects = investigator.cards.revelations[investigator.revelation].effects
    return sum(effect.amount for effect in effects if effect.kind == kind)


def _collect(state: State, event: str, resource: int, amount: int, cause: int = NOTHING) -> None:
    _present(state).piles[resource] += amount
    state.tell(event, INVESTIGATOR, resource, amount, cause)


STEPS = {
    "investigate": Step(investigate),
    "deduce": Step(deduce),
    "revelation": Step(revelation),
    "regroup": Step(regroup),
}
