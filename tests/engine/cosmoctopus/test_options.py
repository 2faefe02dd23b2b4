"""The ways to play: express, starting hands, the draft, resigning, and the options' refusals."""

import pytest

from inkytable import GameError, bot, load, new_game
from inkytable.cosmoctopus.decks import deck
from tests.support.cosmoctopus.table import Table, coop, hallucination, relic, rivals, seat, solo

STARTERS = {tuple(row["cards"].split("; ")) for row in deck.ours().rows if row["type"] == "hand"}


def dealt(players=1, seed=0, **options):
    return Table(new_game("cosmoctopus", players, seed, **options))


def test_express_players_start_with_three_tentacles_and_the_investigator_with_none():
    table = dealt(2, express=True, investigator="naive")
    assert [table.tentacles, table[1].tentacles, table.investigator.tentacles] == [3, 3, 0]


def test_first_contact_in_an_express_game_comes_with_the_fourth_tentacle():
    table, chooser = dealt(2, express=True), bot("random", 0)
    while table.prompt != "first_contact":
        table.game.apply(chooser.choose(table.game))
    assert table[table.to_move].tentacles == 4


def test_each_seat_gets_a_different_starting_hand_in_place_of_five_cards():
    table = dealt(4, hands="starter")
    assert {tuple(table[n].hand) for n in range(4)} == STARTERS
    assert len(table.deck) == 88 - 3 - 12


def test_starting_hands_are_dealt_at_random_and_the_others_stay_in_the_deck():
    tables = [dealt(seed=seed, hands="starter") for seed in range(30)]
    assert {tuple(table.hand) for table in tables} == STARTERS
    assert {len(table.deck) for table in tables} == {88 - 3 - 3}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_draft_passes_what_is_left_to_the_next_seat_until_all_hold_five(players):
    table = dealt(players, hands="draft")
    left = [None] * players
    for size in (5, 4, 3, 2):
        offers = []
        for index in range(players):
            assert (table.to_move, len(table.offered())) == (index, size)
            offers.append(table.offered())
            table.choose(offers[-1][0])
        assert size == 5 or offers == left[-1:] + left[:-1]
        left = [offer[1:] for offer in offers]
    assert [table[n].hand[-1:] for n in range(players)] == left[-1:] + left[:-1]
    assert {len(table[n].hand) for n in range(players)} == {5}
    assert (table.to_move, table.prompt) == (0, "move_step")


@pytest.mark.parametrize(("investigator", "seen"), [(None, False), ("naive", True)])
def test_a_drafted_card_is_hidden_from_a_rival_and_open_to_a_teammate(investigator, seen):
    table = dealt(2, hands="draft", investigator=investigator)
    kept = table.offered()[0]
    (event,) = table.choose(kept).events("draft", seat=1)
    assert (event.what == table.card(kept)) is seen
    assert not table.game.can_undo


def test_teammates_get_discount_tokens_too():
    table = dealt(4, investigator="naive")
    assert [table[n].token for n in range(4)] == [0, 1, 2, 3]


def test_first_contact_happens_against_the_investigator_too():
    table = solo(hand=[vision := hallucination("gain 1 tentacle")], moved=True).play(vision)
    assert table.prompt == "first_contact"


def test_relics_give_their_bonuses_in_the_order_that_they_were_played():
    stars, ink = (relic(f"each tentacle: gain 1 {name}; play again") for name in ("star", "ink"))
    vision = hallucination("gain 1 tentacle")
    table = solo(hand=[ink, stars, vision], contacted=True, moved=True)
    table.play(stars).play(ink).play(vision)
    assert [event.cause for event in table.events("gain")] == [table.card(stars), table.card(ink)]


def test_a_resample_remembers_a_card_that_a_rival_was_seen_to_take():
    table = rivals(seat(), seat(hand=["Blotted Notes"], pool={"ink": 1}), active=1)
    taken = table.row[0]
    table.move_to("gain 1 ink").pay().choose(taken)
    hands = [Table(table.game.resample(0, seed))[1].hand for seed in range(20)]
    assert all(taken in hand for hand in hands)
    assert not all("Blotted Notes" in hand for hand in hands)


@pytest.mark.parametrize(
    ("make", "winners"),
    [
        (solo, ()),
        (lambda: coop(seat(), seat(tentacles=7)), ()),
        (lambda: rivals(seat(tentacles=7), seat(tentacles=1), seat(tentacles=2)), (2,)),
        (lambda: rivals(players=3), (1, 2)),
    ],
)
def test_resigning_loses_for_a_team_and_hands_the_win_to_the_leading_rival(make, winners):
    game = make().move_to("gain 3 ink").game
    game.resign(0)
    loaded = load(game.save())
    assert loaded.result == game.result == (winners, "resigned")
    assert loaded.events(0) == game.events(0)
    assert (game.actions(), game.can_undo) == ([], False)
    with pytest.raises(GameError, match="over"):
        game.resign(0)


@pytest.mark.parametrize(
    ("options", "listed"),
    [
        ({"layout": "pentagram"}, "grid, infin-eight, naught, x, threeping, pentaglyph, split"),
        ({"layout": ["grid"]}, "grid, infin-eight"),
        ({"hands": "drafted"}, "random, starter, draft"),
        ({"hands": "draft"}, "random, starter"),
        ({"express": "yes"}, "True, False"),
        ({"bridge": 1}, "True, False"),
        ({"layout": "split", "bridge": False}, "must be True"),
        ({"expres": True}, "investigator, revelation, layout, hands, express, bridge"),
        ({"players": 2, "revelation": "Eyes in Every Alley"}, "naive, tenacious"),
    ],
)
def test_a_bad_option_lists_what_is_allowed(options, listed):
    with pytest.raises(GameError, match=listed):
        new_game("cosmoctopus", **options)


def test_a_bot_refuses_what_is_not_a_game():
    with pytest.raises(GameError, match="None"):
        bot("random").choose(None)
