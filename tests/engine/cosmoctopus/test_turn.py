"""The steps of a turn, discarding down, and the caps on a game that would never end."""

from inkytable import load
from inkytable.cosmoctopus.terms import MOST_ROUNDS, MOST_STEPS_IN_A_TURN
from tests.support.cosmoctopus.table import constellation, hallucination, relic, rivals, seat


def cards(count):
    return [relic(name=f"Trinket {number}") for number in range(count)]


def test_the_move_is_compulsory_and_comes_before_the_card():
    table = rivals(hand=[relic()])
    assert table.offered("play", "end", "decline") == []
    assert table.move_to("gain 3 ink").offered() == [relic(), "end"]


def test_playing_a_card_is_optional():
    table = rivals(hand=[relic()]).move_to("gain 3 ink").end_turn()
    assert (table.hand, table.to_move) == ([relic()], 1)


def test_a_turn_has_one_play():
    table = rivals(hand=cards(2), moved=True).play("Trinket 0")
    assert table.offered() == ["end"]


def test_turns_go_round_the_table():
    table, order = rivals(players=4), []
    for tile in ["gain 3 ink", "gain 3 stars"] * 3:
        order.append((table.view["round"], table.to_move))
        table.move_to(tile).end_turn()
    assert order == [(1, 0), (1, 1), (1, 2), (1, 3), (2, 0), (2, 1)]


def test_all_players_move_the_same_cosmoctopus():
    table = rivals().move_to("gain 3 ink").end_turn()
    assert set(table.offered()) == {"gain 1 ink", "gain 1 coin", "gain 3 star"}


def test_each_resource_is_cut_to_eight_on_its_own():
    table = rivals(pool={"ink": 9, "coin": 8, "whisper": 12, "star": 3}, moved=True).end_turn()
    assert table.pool == {"ink": 8, "coin": 8, "whisper": 8, "star": 3}


def test_the_limits_do_not_bind_during_the_turn():
    table = rivals(pool={"ink": 8}, hand=cards(8), at="gain 3 ink").move_to("gain 1 ink")
    table.choose(table.row[0])
    assert (table.pool, len(table.hand), table.prompt) == ({"ink": 9}, 9, "play_step")


def test_the_player_picks_which_cards_to_discard_down_to_eight():
    table = rivals(hand=cards(10), moved=True).end_turn()
    assert table.offered() == cards(10)
    table.pay("Trinket 7", "Trinket 2")
    assert (table.discard_pile, len(table.hand)) == (["Trinket 7", "Trinket 2"], 8)
    assert table.to_move == 1


def test_a_hand_of_eight_is_kept():
    table = rivals(hand=cards(8), moved=True).end_turn()
    assert (table.hand, table.to_move) == (cards(8), 1)


def test_cards_in_play_and_resources_on_slots_are_outside_the_limits():
    inky = constellation("ink > ink > ink > ink")
    table = rivals(in_play=cards(9), constellations={inky: 3}, pool={"ink": 8}, moved=True)
    table.end_turn()
    assert (table.in_play, table.pool) == (cards(9), {"ink": 8})
    assert table.constellations == {inky: [1, 2, 3]}


def test_only_the_player_whose_turn_ends_discards_down():
    table = rivals(seat(), seat(pool={"ink": 11}), moved=True).end_turn()
    assert table[1].pool == {"ink": 11}


def test_players_who_never_play_a_card_are_stopped_and_told_why():
    table, turns = rivals(), 0
    while table.result is None:
        table.move_to("gain 3 stars" if turns % 2 else "gain 3 ink").end_turn()
        turns += 1
    assert (turns, table.result) == (2 * MOST_ROUNDS, ((), "turn_cap"))
    assert (table.game.actions(), load(table.game.save()).result) == ([], table.result)


def test_cards_that_loop_within_a_turn_are_stopped_and_told_why():
    echo = hallucination("take from discard; play again")
    table = rivals(hand=[echo], discard=[echo], moved=True)
    for _ in range(MOST_STEPS_IN_A_TURN):
        if table.result is None:
            table.play(echo)
    assert table.result == ((), "step_cap")
    assert (table.game.actions(), load(table.game.save()).result) == ([], table.result)
