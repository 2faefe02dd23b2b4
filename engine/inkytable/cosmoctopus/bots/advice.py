"""Expert's plan as advice: the actions to make now, and what they lead to.

A plan is searched on invented cards, so only what lasts on other deals is told as sure.
A reason's kind is one of `rehearsal`'s feats, one of `threats`' kinds, or one of those below.
"""

from collections.abc import Callable, Collection, Sequence

from inkytable.core.protocol import NEXT_TURN, NOW, THIS_TURN, Advice, Reason, Thinking
from inkytable.cosmoctopus import machine, prices
from inkytable.cosmoctopus.actions import SPEND, STRIDE
from inkytable.cosmoctopus.bots import expert, rehearsal, threats
from inkytable.cosmoctopus.bots.rehearsal import TENTACLE, WIN, Feat, Rehearsal
from inkytable.cosmoctopus.bots.sure import SURE_LOSS, SURE_WIN
from inkytable.cosmoctopus.state import State
from inkytable.cosmoctopus.terms import EACH_RESOURCE, LIMIT, NOTHING

SHORTCUT = "shortcut"  # the bridge brings the tile `what` nearer by `amount` steps
SPARES = "spares"  # the payment could have used the resource `what`, which a later feat costs
NEARS = "nears"  # the Forbidden Knowledge of `what` is then `amount` short

_WORTH = {"move": 0, "take": 1, "play": 2, "complete": 3, "knowledge": 3}  # of telling
_MOST_FEATS = {NOW: 2, THIS_TURN: 3, NEXT_TURN: 2}
_NEAR = 6


def advise(sample: Callable[[], State]) -> Thinking[Advice]:
    return (yield from explain((yield from expert.plan(sample))))


def explain(plan: expert.Plan) -> Thinking[Advice]:
    state, seat = plan.state, plan.state.to_move
    run, after = rehearsal.opening(state, plan.line)
    verdicts = {code: option.verdict for code, option in plan.options.items()}
    if all(verdicts.get(code) == SURE_LOSS for code in state.legal):
        return Advice(run, [Reason(threats.LOST)])
    line, known = [*run, *plan.line[len(run) :]], rehearsal.visible(state, seat)
    planned, others = rehearsal.rehearse(state, line, len(run), known, with_others=True), []
    for deal in rehearsal.deals(state, seat):
        yield
        others.append(rehearsal.rehearse(deal, line, len(run), known, with_others=False))
    feats = _feats(planned, others, known, len(state.players) > 1)
    # The advice itself names its first action, and Moves matter only as a way to something.
    feats = [each for each in feats if not _goes_without_saying(each, feats)]
    wins = [each for each in feats if each.kind == WIN and each.when != NEXT_TURN]
    if verdicts[plan.code] == SURE_WIN:
        wins = [Reason(WIN, when=NOW if after.result else THIS_TURN)]
    if wins:
        way = [each for each in _chief(feats) if each.kind in _WORTH and each.when != NEXT_TURN]
        return Advice(run, [*wins, *way])
    dangers = threats.of(state, plan.code, [planned, *others])
    if any(each.kind == threats.LOST for each in dangers):
        return Advice(run, dangers)
    chief = _chief(feats)
    extras = *_shortcut(state, after, planned), *_spared(state, run, chief)
    return Advice(run, [*dangers, *extras, *chief, *_neared(state, after, chief, known)])


def _feats(
    planned: Rehearsal, others: Sequence[Rehearsal], known: Collection[int], has_company: bool
) -> list[Reason]:
    """Those that name no hidden card, and aren't a stroke of luck."""
    reasons = []
    for feat, count in planned.feats.items():
        if feat.kind in ("take", "play", "complete") and feat.what not in known:
            continue
        counts = [each.feats[feat] for each in others]
        if min(counts):
            reasons.append(Reason(feat.kind, feat.what, min(count, *counts), feat.when))
        elif 2 * counts.count(0) <= len(counts) or (has_company and feat.when == NEXT_TURN):
            reasons.append(Reason(feat.kind, feat.what, count, feat.when, is_sure=False))
    return reasons


def _goes_without_saying(feat: Reason, feats: Sequence[Reason]) -> bool:
    if feat.when == NOW:
        return feat.kind in ("move", "take", "play", "knowledge")
    if feat.when == NEXT_TURN:
        return feat.kind == "take" and not any(
            (each.kind, each.what) == ("play", feat.what) for each in feats
        )
    return False


def _chief(feats: Sequence[Reason]) -> list[Reason]:
    """For each time, the few that matter most, in their order. A sure one hides the unsure."""
    chief = []
    for when, most in _MOST_FEATS.items():
        then = [each for each in feats if each.when == when]
        if any(each.is_sure and each.kind != "move" for each in then):
            then = [each for each in then if each.is_sure or each.kind == WIN]
        if when == NEXT_TURN and (wins := [each for each in then if each.kind == WIN]):
            return chief + wins
        steps = [each for each in then if each.kind in _WORTH]
        if when == NEXT_TURN:
            steps = [each for each in steps if each.kind not in ("move", "take")]
        best = sorted(steps, key=lambda each: -_WORTH[each.kind])[:most]
        chief += [each for each in steps if each in best]
        # Forbidden Knowledge is known to give tentacles, and next turn's needn't be counted.
        if when != NEXT_TURN and all(each.kind != "knowledge" for each in best):
            chief += [each for each in then if each.kind == TENTACLE]
    return chief


def _shortcut(state: State, after: State, planned: Rehearsal) -> list[Reason]:
    if after.realm.bridge == state.realm.bridge:
        return []
    moves = [each.what for each in planned.feats if each == Feat("move", each.what, THIS_TURN)]
    before, now = (each.realm.distances[state.position] for each in (state, after))
    nearer = [tile for tile in moves[:1] if now[tile] < before[tile]]
    return [Reason(SHORTCUT, tile, before[tile] - now[tile]) for tile in nearer]


def _spared(state: State, run: Sequence[int], feats: Sequence[Reason]) -> list[Reason]:
    twin, offered = state.copy(), set()
    for code in run:
        offered |= {each // STRIDE for each in twin.legal if each % STRIDE == SPEND}
        machine.apply(twin, code)
    offered -= {code // STRIDE for code in run if code % STRIDE == SPEND}
    for feat in feats:
        cost = state.cards[feat.what].cost if feat.kind == "play" else None
        needed = cost.resource if cost and cost.specific else NOTHING
        needed = feat.what if feat.kind == "knowledge" else needed
        if needed in offered:
            return [Reason(SPARES, needed)]
    return []


def _neared(
    state: State, after: State, feats: Sequence[Reason], known: Collection[int]
) -> list[Reason]:
    """With nothing grander to tell: a pile that has grown, and is near Forbidden Knowledge."""
    was, player = state.players[state.to_move], after.players[state.to_move]
    is_grand = any(each.kind in (WIN, TENTACLE, "knowledge", "complete") for each in feats)
    if is_grand or after.reveals != state.reveals or not {*player.hand} <= {*known}:
        return []
    return [
        Reason(NEARS, resource, lacking)
        for resource in EACH_RESOURCE
        if state.knowledge[resource] == NOTHING
        and was.pool[resource] < player.pool[resource] <= LIMIT
        and 0 < (lacking := prices.knowledge_shortfall(after, player, resource)) <= _NEAR
    ][:1]
