"""Bad input raises `GameError`, says what is wrong, and changes nothing."""

import pytest

from inkytable import GameError, bot, new_game
from tests.support.cosmoctopus.table import hallucination, relic, rivals

HUGE = 10**5000  # too long for repr()


def short(value):
    return type(value).__name__


def refusal(game, action):
    before = game.save(), game.events(0), game.actions()
    with pytest.raises(GameError) as caught:
        game.apply(action)
    assert (game.save(), game.events(0), game.actions()) == before
    return str(caught.value)


@pytest.mark.parametrize("value", [None, 0, "end the turn", [], object(), HUGE, [HUGE]], ids=short)
def test_what_is_not_an_action_is_refused(value):
    assert "is not an action" in refusal(rivals().game, value)


def test_the_parts_of_a_legal_action_are_not_an_action():
    game = rivals().game
    for part in (tuple(game.actions()[0]), game.actions()[0].code, str(game.actions()[0])):
        assert "is not an action" in refusal(game, part)


def test_an_action_whose_code_only_equals_a_legal_one_is_refused():
    table = rivals()
    action = table.action("gain 3 ink")
    for code in (float(action.code), bool(action.code), [action.code]):
        assert "not allowed" in refusal(table.game, action._replace(code=code))


def test_an_action_from_another_game_is_refused_though_its_code_is_legal():
    here, there = (rivals(hand=[relic(name=name)], moved=True) for name in ("Here", "There"))
    assert here.action("Here").code == there.action("There").code
    assert "'play There' is not allowed" in refusal(here.game, there.action("There"))


def test_a_stale_action_is_refused():
    table = rivals()
    action = table.action("gain 3 ink")
    table.game.apply(action)
    assert "not allowed right now" in refusal(table.game, action)


def test_no_action_is_made_after_the_end():
    card = hallucination("gain 1 tentacle")
    table = rivals(tentacles=7, hand=[card], moved=True)
    end = table.action("end")
    assert "over" in refusal(table.play(card).game, end)


@pytest.mark.parametrize("name", ["chess", "", None, ["cosmoctopus"]])
def test_an_unknown_game_is_refused_with_the_known_ones(name):
    with pytest.raises(GameError, match=r"Choose from: .*cosmoctopus"):
        new_game(name)


@pytest.mark.parametrize("players", [0, 5, -1, True, 2.0, "2", [2], HUGE], ids=short)
def test_a_bad_number_of_players_is_refused(players):
    with pytest.raises(GameError, match="Choose from: 1, 2, 3, 4"):
        new_game("cosmoctopus", players=players)


@pytest.mark.parametrize("seed", [-1, 2**64, HUGE, 1.0, True, "7", b"7", [7]], ids=short)
def test_a_bad_seed_is_refused_by_games_bots_and_resamples(seed):
    game = rivals().game
    for call in (
        lambda: new_game("cosmoctopus", seed=seed),
        lambda: bot("random", seed=seed),
        lambda: game.resample(0, seed=seed),
    ):
        with pytest.raises(GameError, match="Use a whole number from 0"):
            call()


@pytest.mark.parametrize("seed", [0, 2**64 - 1])
def test_the_smallest_and_largest_seeds_are_taken_as_given(seed):
    assert new_game("cosmoctopus", seed=seed).seed == seed


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"colour": "red"}, "no option 'colour'. The options are: .*investigator"),
        ({"investigator": "lazy"}, "Choose from: naive, tenacious, relentless, obsessive"),
        ({"investigator": True}, "investigator can't be True"),
        ({"investigator": {}}, "investigator can't be {}"),
        ({"investigator": "naive", "revelation": "Spoilers"}, "Choose from: Eyes in Every Alley"),
        ({"revelation": "Eyes in Every Alley"}, "needs the Investigator"),
    ],
)
def test_a_bad_option_is_refused_with_what_would_do(options, complaint):
    with pytest.raises(GameError, match=complaint):
        new_game("cosmoctopus", players=2, **options)


@pytest.mark.parametrize("level", ["genius", None, 1, []])
def test_an_unknown_bot_is_refused(level):
    with pytest.raises(GameError, match=r"Choose from: .*random"):
        bot(level)


@pytest.mark.parametrize("seat", [-1, 2, True, "0", None])
@pytest.mark.parametrize("method", ["view", "events", "resample"])
def test_a_seat_that_is_not_at_the_table_is_refused(method, seat):
    with pytest.raises(GameError, match="Choose from: 0, 1"):
        getattr(rivals().game, method)(seat)


def test_a_refusal_quotes_bad_input_briefly_and_without_control_characters():
    with pytest.raises(GameError) as caught:
        new_game("\x1b[2J{name}" * 1000)
    assert len(str(caught.value)) < 150
    assert str(caught.value).isprintable()
