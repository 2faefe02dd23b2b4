"""Moving Cosmoctopus. A Move's frame has `amount` Moves in all, of which `target` are made."""

from inkytable.cosmoctopus import piles, prices
from inkytable.cosmoctopus.actions import DECLINE, DONATE, MOVE, STRIDE
from inkytable.cosmoctopus.cards.conditions import EACH_CARD_TILE, EACH_EXTRA_MOVE, EACH_TILE
from inkytable.cosmoctopus.realm.tiles import BONUSES, CARD_TILES, resource_of
from inkytable.cosmoctopus.state import Frame, State
from inkytable.cosmoctopus.steps import Step, investigation, schedule, trigger
from inkytable.cosmoctopus.terms import NOTHING, RELIC, SCRIPTURE


def offer_tiles(state: State, frame: Frame) -> list[int]:
    reach, steps = prices.reach(state.players[frame.seat]), state.realm.distances[state.position]
    return [MOVE + tile * STRIDE for tile, away in steps.items() if 0 < away <= reach]


def offer_tiles_or_stay(state: State, frame: Frame) -> list[int]:
    return [*offer_tiles(state, frame), DECLINE]


def offer_all_tiles(state: State, _frame: Frame) -> list[int]:
    return [MOVE + tile * STRIDE for tile in state.realm.tiles if tile != state.position]


def move(state: State, frame: Frame, verb: int, tile: int) -> None:
    if verb == DECLINE:
        return
    kind, seat, cause, moves, made = frame
    if made + 1 < moves:
        state.stack.append(Frame(kind, seat, cause, moves, made + 1))
    if cause != NOTHING:
        state.stack.append(Frame("moving", seat, cause, moves, made))
    state.stack.append(Frame("land", seat, cause, 0, tile))
    if kind != "move_anywhere" and (owed := prices.tribute(state, state.players[seat], tile)):
        state.stack.append(Frame("tribute", seat, NOTHING, owed, tile))


def moving(_state: State, _frame: Frame) -> None:
    """Do nothing: this frame lies under a Move's bonus so that a prompt can say which Move."""


def land(state: State, frame: Frame) -> None:
    _, seat, cause, _, tile = frame
    if tile == state.position:
        state.tell("stay", seat, tile, cause=cause)
    else:
        state.position = tile
        state.tell("move", seat, tile, cause=cause)
        investigation.notice_landing(state)
        if state.players[seat].powers.bonuses:
            _trigger_landing(state, seat, cause)
    if state.players[seat].finished:
        state.stack.append(Frame("donate", seat))
    else:
        schedule(state, BONUSES[tile], seat, NOTHING)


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
    state.stack.append(Frame("settle", recipient))
    schedule(state, BONUSES[state.position], recipient, NOTHING)


def submerge(state: State, frame: Frame) -> None:
    row = piles.row_cards(state)
    sunk = [card for card in row if state.cards[card].type in (SCRIPTURE, RELIC)]
    state.tell("submerge", frame.seat, amount=len(sunk), cause=frame.cause)
    if sunk:
        piles.sweep_row(state, sunk, frame.seat, frame.cause)
        state.stack.append(Frame("move", frame.seat, frame.cause, len(sunk)))


STEPS = {"moving": Step(moving), "land": Step(land), "donate": Step(offer_recipients, donate)}
