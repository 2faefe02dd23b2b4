"""Moving Cosmoctopus. A Move's frame has `amount` Moves in all, of which `target` are made."""

from functools import cache, lru_cache

from inkytable.cosmoctopus import piles, prices
from inkytable.cosmoctopus.actions import DECLINE, DONATE, MOVE, STRIDE
from inkytable.cosmoctopus.cards.conditions import EACH_CARD_TILE, EACH_EXTRA_MOVE, EACH_TILE
from inkytable.cosmoctopus.realm.tiles import BONUSES, CARD_TILES, Realm, resource_of
from inkytable.cosmoctopus.state import Frame, State, frame_of
from inkytable.cosmoctopus.steps import Step, frames_of, investigation, trigger
from inkytable.cosmoctopus.terms import NOTHING, RELIC, SCRIPTURE

_BY_LANDING = frozenset((EACH_EXTRA_MOVE, EACH_CARD_TILE, *EACH_TILE))


def offer_tiles(state: State, frame: Frame) -> list[int]:
    realm, reach = state.realm, prices.reach(state.players[frame.seat])
    return _moves(realm, state.position, reach if reach < realm.farthest else realm.farthest)[:]


@lru_cache(maxsize=256)
def _moves(realm: Realm, position: int, reach: int) -> list[int]:
    steps = realm.distances[position]
    return [MOVE + tile * STRIDE for tile, away in steps.items() if 0 < away <= reach]


def offer_tiles_or_stay(state: State, frame: Frame) -> list[int]:
    return [*offer_tiles(state, frame), DECLINE]


def offer_all_tiles(state: State, _frame: Frame) -> list[int]:
    return [MOVE + tile * STRIDE for tile in state.realm.tiles if tile != state.position]


def move(state: State, frame: Frame, verb: int, tile: int) -> None:
    if verb == DECLINE:
        return
    kind, seat, cause, moves, made = frame.kind, frame.seat, frame.cause, frame.amount, frame.target
    if made + 1 < moves:
        state.stack.append(frame_of(kind, seat, cause, moves, made + 1))
    if cause != NOTHING:
        state.stack.append(frame_of("moving", seat, cause, moves, made))
    state.stack.append(frame_of("land", seat, cause, 0, tile))
    if kind != "move_anywhere" and (owed := prices.tribute(state, state.players[seat], tile)):
        state.stack.append(frame_of("tribute", seat, NOTHING, owed, tile))


def moving(_state: State, _frame: Frame) -> None:
    """Do nothing: this frame lies under a Move's bonus so that a prompt can say which Move."""


def land(state: State, frame: Frame) -> None:
    seat, cause, tile = frame.seat, frame.cause, frame.target
    player = state.players[seat]
    if tile == state.position:
        state.tell("stay", seat, tile, cause=cause)
    else:
        state.position = tile
        if state.events is not None:
            state.tell("move", seat, tile, 0, cause)
        if state.investigator:
            investigation.notice_landing(state)
        if (bonuses := player.powers.bonuses) and not _BY_LANDING.isdisjoint(bonuses):
            _trigger_landing(state, seat, cause)
    if state.investigator and player.finished:
        state.stack.append(frame_of("donate", seat))
    else:
        state.stack += _bonus(tile, seat)


@cache
def _bonus(tile: int, seat: int) -> tuple[Frame, ...]:
    return frames_of(BONUSES[tile], seat, NOTHING)


def repeat_tile(state: State, frame: Frame) -> None:
    land(state, frame._replace(target=state.position))


def _trigger_landing(state: State, seat: int, cause: int) -> None:
    if cause != NOTHING:
        trigger(state, seat, EACH_EXTRA_MOVE)
    if state.position in CARD_TILES:
        trigger(state, seat, EACH_CARD_TILE)
    if (resource := resource_of(state.position)) != NOTHING:
        trigger(state, seat, EACH_TILE[resource])


def offer_recipients(state: State, _frame: Frame) -> list[int]:
    return [DONATE + seat * STRIDE for seat, each in enumerate(state.players) if not each.finished]


def donate(state: State, frame: Frame, _verb: int, recipient: int) -> None:
    state.tell("donate", frame.seat, recipient)
    state.stack.append(frame_of("settle", recipient))
    state.stack += _bonus(state.position, recipient)


def submerge(state: State, frame: Frame) -> None:
    row = piles.row_cards(state)
    sunk = [card for card in row if state.cards[card].type in (SCRIPTURE, RELIC)]
    state.tell("submerge", frame.seat, amount=len(sunk), cause=frame.cause)
    if sunk:
        piles.sweep_row(state, sunk, frame.seat, frame.cause)
        state.stack.append(frame_of("move", frame.seat, frame.cause, len(sunk)))


STEPS = {"moving": Step(moving), "land": Step(land), "donate": Step(offer_recipients, donate)}
