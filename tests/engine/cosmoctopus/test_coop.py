"""Playing as a team: finishing, and the turns of a player who has finished."""

from tests.support.cosmoctopus.table import (
    constellation,
    coop,
    hallucination,
    pi,
    relic,
    scripture,
    seat,
)

TENTACLE = hallucination("gain 1 tentacle")
DONE = seat(tentacles=8)


def inky(effect):
    return constellation("ink > ink > ink > ink", effect)


def test_one_finished_player_does_not_win_the_game():
    table = coop(tentacles=7, hand=[TENTACLE], moved=True).play(TENTACLE)
    assert (table.result, table.view["players"][0]["finished"]) == (None, True)


def test_the_whole_team_wins_when_the_last_player_finishes():
    table = coop(DONE, seat(tentacles=7, hand=[TENTACLE]), DONE, active=1, moved=True)
    assert table.play(TENTACLE).result == ((0, 1, 2), "tentacles")


def test_a_finished_player_loses_with_the_team():
    investigator = pi(tentacles=7, piles={"ink": 13})
    table = coop(DONE, seat(), investigator=investigator, active=1, moved=True)
    assert table.end_turn().result == ((), "investigator")


def test_a_finishing_player_discards_everything():
    table = coop(
        tentacles=7,
        hand=[TENTACLE, scripture(), "Eternal Tribute"],
        in_play=[relic()],
        constellations={constellation(): 2},
        pool={"ink": 5},
        token=2,
        moved=True,
    ).play(TENTACLE)
    assert (table.hand, table.in_play, table.constellations) == ([], [], {})
    assert (table.pool, table.token) == ({}, 0)
    assert sorted(table.discard_pile) == sorted([TENTACLE, scripture(), relic(), constellation()])


def test_a_finished_players_knowledge_stays_out_of_the_game():
    table = coop(seat(tentacles=6, pool={"ink": 13}), seat(pool={"ink": 13})).learn("ink").pay()
    assert (table.to_move, table.offered("knowledge")) == (1, [])


def test_finishing_ends_pending_effects_and_the_turn():
    card = hallucination("gain 1 tentacle; gain 3 ink; move; play again")
    table = coop(tentacles=7, hand=[card], in_play=["Ancient Astrolabe"], moved=True).play(card)
    assert (table.to_move, table.prompt, table.at) == (1, "move_step", "gain 3 star")
    assert (table.pool, table[1].pool) == ({}, {})


def test_the_investigator_still_plays_after_the_last_seat_finishes():
    table = coop(
        seat(), seat(tentacles=7, hand=[TENTACLE]), row=[relic()] * 3, active=1, moved=True
    )
    assert (table.play(TENTACLE).piles, table.to_move) == ({"coin": 3}, 0)


def test_a_finished_player_moves_to_an_adjacent_tile_whatever_the_team_has():
    table = coop(DONE, seat(pool={"ink": 8}, in_play=["Eternal Tribute"]), at="gain 1 ink")
    assert (table.to_move, set(table.offered())) == (0, {"gain 3 ink", "gain 3 whisper"})


def test_a_finished_player_gives_the_bonus_to_an_unfinished_one_and_the_turn_ends():
    table = coop(DONE, seat(), DONE, seat()).move_to("gain 3 ink")
    assert (table.to_move, table.offered()) == (0, [1, 3])
    table.choose(3)
    assert (table.pool, table[1].pool, table[3].pool) == ({}, {}, {"ink": 3})
    assert (table.view["active"], table.prompt) == (1, "move_step")


def test_a_finished_players_move_is_noticed():
    assert coop(DONE, seat(), at="gain 3 ink").move_to("gain 3 stars").piles == {"star": 1}


def test_the_recipients_boosts_apply_and_the_recipient_chooses():
    table = coop(DONE, seat(in_play=[relic("boost coin 3")])).move_to("gain 2 any")
    assert (table.to_move, table.view["active"]) == (1, 0)
    assert table.choose("coin")[1].pool == {"coin": 5}


def test_the_recipient_takes_the_card_of_a_donated_bonus():
    table = coop(DONE, seat(), at="gain 3 ink").move_to("gain 1 ink")
    card = table.row[1]
    assert (table.to_move, table.choose(card)[1].hand, table.hand) == (1, [card], [])


def test_a_constellation_completed_by_a_donation_resolves_at_once():
    card = inky("gain 1 tentacle; free relic from hand")
    table = coop(DONE, seat(), seat(constellations={card: 3}, hand=[relic()], tentacles=1))
    table.move_to("gain 3 ink").choose(2).place(card, 4).play(relic())
    assert (table[2].tentacles, table[2].in_play, table.to_move) == (2, [relic()], 1)


def test_an_extra_play_from_a_donation_lapses():
    card = inky("play again")
    table = coop(DONE, seat(constellations={card: 3}, hand=[relic()] * 2))
    assert table.move_to("gain 3 ink").place(card, 4).prompt == "move_step"
    assert table.move_to("gain 3 stars").play(relic()).offered() == ["end"]


def test_a_recipient_neither_buys_knowledge_nor_discards_out_of_turn():
    recipient = seat(pool={"ink": 12}, hand=[relic()] * 8)
    table = coop(DONE, seat(), recipient, at="gain 3 ink").move_to("gain 1 ink").choose(2)
    table.choose(table.row[0])
    assert (table.to_move, table[2].pool, len(table[2].hand)) == (1, {"ink": 13}, 9)
    assert table.move_to("gain 3 ink").end_turn().offered("knowledge") == ["ink"]


def test_a_donation_can_finish_its_recipient():
    card = inky("gain 1 tentacle; move")
    table = coop(DONE, seat(), seat(constellations={card: 3}, tentacles=7))
    table.move_to("gain 3 ink").choose(2).place(card, 4)
    assert (table[2].tentacles, table[2].pool) == (8, {})
    assert (table.result, table.to_move, table.prompt) == (None, 1, "move_step")


def test_a_donation_can_win_the_game():
    card = inky("gain 1 tentacle")
    table = coop(DONE, seat(constellations={card: 3}, tentacles=7))
    assert table.move_to("gain 3 ink").place(card, 4).result == ((0, 1), "tentacles")
