"""What a planned line does about the Investigator and the rivals, from what all can see."""

from collections.abc import Sequence

from inkytable.core.protocol import THIS_TURN, Reason
from inkytable.cosmoctopus import piles, prices
from inkytable.cosmoctopus.actions import MOVE, STRIDE
from inkytable.cosmoctopus.bots.hints.rehearsal import Rehearsal
from inkytable.cosmoctopus.investigator.forecast import forecast
from inkytable.cosmoctopus.realm.tiles import BONUSES, resource_of
from inkytable.cosmoctopus.state import Player, State
from inkytable.cosmoctopus.steps import investigation
from inkytable.cosmoctopus.terms import KNOWLEDGE_TENTACLES, NOTHING, SLOTS, TENTACLES_TO_WIN

LOST = "lost"  # the Investigator wins on its next turn
STOPS = "stops"  # it would as things stand, but doesn't after this line
# For these two, `amount` is how much worse it would be: `SCORE` or `GAME`.
DENIES = "denies"  # the card `what` leaves the row; unsure if the next card could do as much
AVOIDS = "avoids"  # the line keeps off the watched tiles, which give the resource `what`
SCORE, GAME = 1, 2
# For these, `amount` is the rival's seat.
OUTRUN = "outrun"  # it can pay for Forbidden Knowledge, and so win
SNATCHES = "snatches"  # it could pay for the Forbidden Knowledge of `what`, which the line takes
# The turn ends on the tile `what`, which would give the next rival…
BLOCKS_KNOWLEDGE = "blocks_knowledge"  # …enough for Forbidden Knowledge
BLOCKS_CONSTELLATION = "blocks_constellation"  # …all that a constellation lacks


def of(state: State, code: int, rehearsals: Sequence[Rehearsal]) -> list[Reason]:
    """The first rehearsal is on the deal that was searched."""
    if not state.turn or state.active != state.to_move:
        return []
    if state.investigator is None:
        return _rivals(state, rehearsals)
    if state.active != len(state.players) - 1:
        return []  # a teammate's turn comes first, and may change all
    if denied := _denied(state, rehearsals):
        return denied
    if rehearsals[0].is_lost:
        return [Reason(LOST, is_sure=False)]
    return _avoided(state, code, rehearsals[0])


def _danger(state: State) -> tuple[bool, int]:
    """Whether the Investigator wins as things stand, and how many tentacles it gains."""
    assert state.investigator
    seen = forecast(state, state.investigator)
    return seen["wins"], seen["tentacles"]


def _denied(state: State, rehearsals: Sequence[Rehearsal]) -> list[Reason]:
    wins, tentacles = _danger(state)
    holds = [
        each.conceded is not None and not each.is_lost and (wins or each.conceded < tentacles)
        for each in rehearsals
    ]
    if not tentacles or not any(holds):
        return []
    for card in piles.row_cards(state):
        if all(each.ending and card not in each.ending.row for each in rehearsals):
            without = state.copy()
            piles.lift_from_row(without, [card])
            still_wins, still = _danger(without)
            if not still_wins if wins else not still:
                return [Reason(DENIES, card, GAME if wins else SCORE, THIS_TURN, all(holds))]
    return [Reason(STOPS, when=THIS_TURN, is_sure=all(holds))] if wins else []


def _avoided(state: State, code: int, planned: Rehearsal) -> list[Reason]:
    fed = state.copy()
    assert fed.investigator
    watched = investigation.watched(fed.investigator)
    open_to = [each // STRIDE for each in state.legal if each % STRIDE == MOVE]
    landings = [
        each.what for each in planned.feats if each.kind == "move" and each.when <= THIS_TURN
    ]
    if code % STRIDE != MOVE or watched not in map(resource_of, open_to):
        return []
    if watched in map(resource_of, landings):
        return []
    fed.investigator.piles[watched] += investigation.watch_fee(fed.investigator)
    (won, scored), (wins, scores) = _danger(state), _danger(fed)
    if wins and not won:
        return [Reason(AVOIDS, watched, GAME)]
    is_news = scores and not scored and state.stack[-1].kind == "move_step"  # once in a turn
    return [Reason(AVOIDS, watched, SCORE)] if is_news else []


def _rivals(state: State, rehearsals: Sequence[Rehearsal]) -> list[Reason]:
    """Only their pools and what they have in play count, as a hand may hold anything."""
    ending, seat, count = rehearsals[0].ending, state.to_move, len(state.players)
    if ending is None:
        return []
    is_sure = all(
        each.ending
        and (each.ending.position, each.ending.knowledge) == (ending.position, ending.knowledge)
        for each in rehearsals
    )
    rivals = [(seat + step) % count for step in range(1, count)]
    affordable = [
        (rival, resource)
        for rival in rivals
        for resource, holder in enumerate(state.knowledge)
        if holder == NOTHING and _lacking(state.players[rival], resource) <= 0
    ]
    for rival, resource in affordable:
        is_near = state.players[rival].tentacles + KNOWLEDGE_TENTACLES >= TENTACLES_TO_WIN
        if is_near and ending.knowledge[resource] == NOTHING:
            return [Reason(OUTRUN, resource, rival, is_sure=False)]
    if not is_sure:
        return []
    for rival, resource in affordable:
        if ending.knowledge[resource] == seat:
            return [Reason(SNATCHES, resource, rival, THIS_TURN)]
    return _blocked(ending, rivals[0]) if ending.position != state.position else []


def _blocked(ending: State, rival: int) -> list[Reason]:
    tile, player = ending.position, ending.players[rival]
    resource = resource_of(tile)
    if resource == NOTHING:
        return []
    gain = BONUSES[tile][0].amount + player.powers.boost[resource]
    if ending.knowledge[resource] == NOTHING and 0 < _lacking(player, resource) <= gain:
        return [Reason(BLOCKS_KNOWLEDGE, tile, rival, THIS_TURN)]
    for card, filled in player.constellations.items():
        slots = ending.cards[card].slots
        empty = [slots[slot].resource for slot in range(SLOTS) if not filled >> slot & 1]
        if {*empty} == {resource} and len(empty) <= gain:
            return [Reason(BLOCKS_CONSTELLATION, tile, rival, THIS_TURN)]
    return []


def _lacking(player: Player, resource: int) -> int:
    return prices.knowledge_cost(player, resource) - player.pool[resource]
