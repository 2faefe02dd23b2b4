"""Expert's plan as advice: the actions to make now, and what they lead to.

A plan is searched on invented cards, so only what lasts on other deals is told as sure.
A reason's kind is one of `rehearsal`'s feats, one of `threats`' kinds, or one of those below.
"""

from collections.abc import Callable, Collection, Sequence

from inkytable.core.protocol import NEXT_TURN, NOW, THIS_TURN, Advice, Reason, Thinking
from inkytable.cosmoctopus import machine, prices
from inkytable.cosmoctopus.actions import END, KNOWLEDGE, PLACE, SPEND, STRIDE, TAKE, TAKE_TYPE
from inkytable.cosmoctopus.bots import expert
from inkytable.cosmoctopus.bots.certainty.sure import SURE_LOSS, SURE_WIN
from inkytable.cosmoctopus.bots.hints import rehearsal, threats
from inkytable.cosmoctopus.bots.hints.rehearsal import TENTACLE, WIN, Feat, Rehearsal
from inkytable.cosmoctopus.proposals import BILLS, propose
from inkytable.cosmoctopus.state import State
from inkytable.cosmoctopus.terms import EACH_RESOURCE, LIMIT, NOTHING, SLOTS

SHORTCUT = "shortcut"  # the bridge brings the tile `what` nearer by `amount` steps
SPARES = "spares"  # the payment could have used the resource `what`, which a later feat costs
NEARS = "nears"  # the Forbidden Knowledge of `what` is then `amount` short
FILLS = "fills"  # the constellation `what` then has `amount` slots to fill

_AIMS = ("play", "complete", "knowledge")
_MEANS = ("move", "take")
_MOST_AIMS = 2  # for one turn
_NEAR = 6


def advise(sample: Callable[[], State], planned: Sequence[int] = ()) -> Thinking[Advice]:
    plan = yield from expert.plan(sample, planned)
    advice = yield from explain(plan)
    turn = plan.line[: plan.line.index(END) + 1] if END in plan.line else plan.line
    is_on_plan = [*turn[: len(advice.run)]] == advice.run
    return advice._replace(rest=turn[len(advice.run) :] if is_on_plan else ())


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
    if plan.code % STRIDE == KNOWLEDGE or any(each.kind == TENTACLE for each in state.stack):
        # Some of these are earned already, and would be put down to the wrong action.
        feats = [each for each in feats if each.kind != TENTACLE]
    chief = _chief(feats, plan.code)
    wins = [each for each in feats if each.kind == WIN and each.when != NEXT_TURN]
    if verdicts.get(plan.code) == SURE_WIN and not (wins and wins[0].is_sure):
        return Advice(run, [Reason(WIN, when=THIS_TURN)])  # but the way depends on what turns up
    if wins:
        way = [each for each in chief if each.kind != TENTACLE and each.when == THIS_TURN]
        return Advice(run, [*wins, *way])
    dangers = threats.of(state, plan.code, [planned, *others])
    if any(each.kind == threats.LOST for each in dangers):
        return Advice(run, dangers)
    if plan.code % STRIDE in (TAKE, TAKE_TYPE):
        chief = _purpose(state, feats, [*planned.feats])
    denied = [("take", each.what, THIS_TURN) for each in dangers if each.kind == threats.DENIES]
    taking = [each for each in feats if (each.kind, each.what, each.when) in denied]
    chief = [each for each in taking if each not in chief] + chief
    extras = *_shortcut(state, after, planned), *_spared(state, run, chief)
    if not _is_grand(chief):
        extras += _filled(state, run, after)
    return Advice(run, [*dangers, *extras, *chief, *_neared(state, after, chief)])


def _feats(
    planned: Rehearsal, others: Sequence[Rehearsal], known: Collection[int], has_company: bool
) -> list[Reason]:
    """Those that name no hidden card, and aren't a stroke of luck."""
    reasons = []
    for feat, count in planned.feats.items():
        if feat.kind in rehearsal.NAMING_A_CARD and feat.what not in known:
            continue
        counts = [each.feats[feat] for each in others]
        if min(counts):
            reasons.append(Reason(feat.kind, feat.what, min(count, *counts), feat.when))
        elif 2 * counts.count(0) <= len(counts) or (has_company and feat.when == NEXT_TURN):
            reasons.append(Reason(feat.kind, feat.what, count, feat.when, is_sure=False))
    return reasons


def _chief(feats: Sequence[Reason], code: int) -> list[Reason]:
    """The few that are worth reading: a hint is a sentence or two."""
    now, later, coming = (_chief_at(feats, when) for when in (NOW, THIS_TURN, NEXT_TURN))
    if _is_grand(now + later):
        coming = [each for each in coming if each.kind == WIN]
    # Taking a card is told if playing it is, or if there is nothing else to say of this turn.
    played = {each.what for each in later + coming if each.kind == "play"}
    told = [*now, *later, *coming]
    told += [
        each for each in feats if each.kind == "take" and each.when != NOW and each.what in played
    ]
    if not any(each.when == THIS_TURN for each in told) and not _is_grand(now):
        told += [each for each in feats if each.when == THIS_TURN and each.kind in _MEANS][:1]
    if any(each.kind == "play" for each in later) and code % STRIDE == TAKE:
        told += [
            each
            for each in feats
            if each[:2] == ("spend_card", code // STRIDE) and each.when == THIS_TURN
        ][:1]
    if not (coming or _is_grand(told)):
        told += [each for each in feats if each.kind == "place" and each.when != NOW][:1]
    return sorted(told, key=lambda each: (each.when, each.kind == TENTACLE, feats.index(each)))


def _chief_at(feats: Sequence[Reason], when: int) -> list[Reason]:
    then = [each for each in feats if each.when == when]
    if when == NEXT_TURN and (wins := [each for each in then if each.kind == WIN]):
        return wins
    # The advice itself names what it plays or buys.
    kinds = ("complete",) if when == NOW else _AIMS
    aims = [each for each in then if each.kind in kinds]
    aims = [each for each in aims if each.is_sure] or aims
    best = sorted(aims, key=lambda each: each.kind == "play")[:_MOST_AIMS]
    # Forbidden Knowledge is known to give tentacles, and next turn's needn't be counted.
    if when == NEXT_TURN or any(each.kind == "knowledge" for each in best):
        return best
    return best + [each for each in then if each.kind == TENTACLE]


def _purpose(state: State, feats: Sequence[Reason], planned: Sequence[Feat]) -> list[Reason]:
    """What the cards that are taken now are for. The rest of the plan is no reason to take them."""
    taken = {each.what for each in planned if each.kind == "take" and each.when == NOW}
    sound = {Feat(each.kind, each.what, each.when): each for each in feats}
    own = [each for each in sound if each.what in taken]
    uses = [each for each in own if each.kind in ("play", "complete")][:_MOST_AIMS]
    for spent in (each for each in own if each.kind == "spend_card"):
        if not uses and (paid := _paid_for(state, spent, planned)) and paid in sound:
            uses = [paid, spent]
    wins = [each for each in feats if each.kind == WIN]
    return [*_chief_at(feats, NOW), *(sound[each] for each in uses if each.when != NOW), *wins]


def _paid_for(state: State, spent: Feat, planned: Sequence[Feat]) -> Feat | None:
    """A play comes before its payment, and Knowledge after. None, if it could be for either."""
    turn = [each for each in planned if each.when == spent.when]
    turn = [each for each in turn if each.kind != "spend_card" or each == spent]
    at, knowledge = turn.index(spent), Feat("knowledge", state.cards[spent.what].type, spent.when)
    aims = [each for each in turn[:at][-1:] if each.kind == "play"]
    aims += [each for each in turn[at + 1 : at + 2] if each == knowledge]
    return aims[0] if len(aims) == 1 else None


def _is_grand(feats: Sequence[Reason]) -> bool:
    return any(each.kind in (WIN, TENTACLE, "knowledge", "complete") for each in feats)


def _shortcut(state: State, after: State, planned: Rehearsal) -> list[Reason]:
    if after.realm.bridge == state.realm.bridge:
        return []
    moves = [each.what for each in planned.feats if each == Feat("move", each.what, THIS_TURN)]
    before, now = (each.realm.distances[state.position] for each in (state, after))
    nearer = [tile for tile in moves[:1] if now[tile] < before[tile]]
    return [Reason(SHORTCUT, tile, before[tile] - now[tile]) for tile in nearer]


def _spared(state: State, run: Sequence[int], feats: Sequence[Reason]) -> list[Reason]:
    """Told where the payment is the question, is an unusual one, or saves up for Knowledge."""
    twin, offered, is_notable = state.copy(), set(), state.stack[-1].kind in BILLS
    for code in run:
        is_notable |= twin.stack[-1].kind in BILLS and code != propose(twin)
        offered |= {each // STRIDE for each in twin.legal if each % STRIDE == SPEND}
        machine.apply(twin, code)
    offered -= {code // STRIDE for code in run if code % STRIDE == SPEND}
    for feat in feats:
        cost = state.cards[feat.what].cost if feat.kind == "play" else None
        needed = cost.resource if cost and cost.specific and is_notable else NOTHING
        needed = feat.what if feat.kind == "knowledge" else needed
        if needed in offered:
            return [Reason(SPARES, needed)]
    return []


def _filled(state: State, run: Sequence[int], after: State) -> tuple[Reason, ...]:
    """Of the constellations that the run places on, the one that it leaves fullest."""
    filled = after.players[state.to_move].constellations
    cards = {code // STRIDE // SLOTS for code in run if code % STRIDE == PLACE} & filled.keys()
    left = sorted((SLOTS - filled[card].bit_count(), card) for card in cards)
    if after.reveals != state.reveals:
        return ()
    return tuple(Reason(FILLS, card, slots) for slots, card in left[:1] if slots)


def _neared(state: State, after: State, feats: Sequence[Reason]) -> list[Reason]:
    """With nothing grander to tell: a pile that has grown, and is near Forbidden Knowledge."""
    was, player = state.players[state.to_move], after.players[state.to_move]
    is_spent = any(each.kind == "play" and each.when == THIS_TURN for each in feats)
    if _is_grand(feats) or is_spent or after.reveals != state.reveals:
        return []
    return [
        Reason(NEARS, resource, lacking)
        for resource in EACH_RESOURCE
        if state.knowledge[resource] == NOTHING
        and was.pool[resource] < player.pool[resource] <= LIMIT
        and 0 < (lacking := prices.knowledge_shortfall(after, player, resource)) <= _NEAR
    ][:1]
