"""Expert's advice and its reasons."""

from itertools import count, islice

import pytest

from inkytable import new_game
from inkytable.core.protocol import NEXT_TURN, THIS_TURN, Advice, Reason, finish
from inkytable.cosmoctopus.actions import ANCHOR, BRIDGE, END, STRIDE
from inkytable.cosmoctopus.bots import expert
from inkytable.cosmoctopus.bots.certainty.sure import OPEN
from inkytable.cosmoctopus.bots.hints import advice, threats
from inkytable.cosmoctopus.bots.network import TURN
from inkytable.cosmoctopus.bots.race import DECIDED, Race
from tests.support.cosmoctopus.games import at_round
from tests.support.cosmoctopus.table import (
    Table,
    constellation,
    hallucination,
    pi,
    relic,
    rivals,
    scripture,
    seat,
    solo,
    tile_index,
)
from tools.analysis.true_reasons import TABLES, hint, positions, untrue

INK, COIN = 0, 1


def explained(table, play):
    """The advice for the line that `play` makes, searched on the real cards as if by luck."""
    trial = Table(table.game.trial())
    play(trial)
    line = tuple(trial.game.moves)
    plan = expert.Plan(line[0], table.state.copy(), line, {line[0]: expert.Option(0, OPEN)})
    given = finish(advice.explain(plan))
    assert not untrue(table.game, given, line)
    return given


@pytest.mark.slow
@pytest.mark.parametrize("number", range(len(TABLES)))
def test_the_reasons_are_true_in_the_real_game(number):
    for game in islice(positions(number), 18, 30, 3):
        assert not untrue(game, *hint(game))


@pytest.mark.parametrize(
    "lie",
    [
        Reason("win", when=THIS_TURN),
        Reason("knowledge", COIN, 1, NEXT_TURN),
        Reason(threats.LOST),
        Reason(threats.STOPS, when=THIS_TURN),
        Reason(advice.NEARS, INK, 1),
    ],
)
def test_the_check_of_reasons_catches_a_false_one(lie):
    table = solo()
    move = table.action("gain 3 ink").code
    assert untrue(table.game, Advice([move], [lie]), [move]) == [lie]


def test_a_move_that_reaches_knowledge_next_turn_says_so():
    table = solo(pool={"ink": 8}, in_play=[relic("boost ink 2")], at="gain 3 whisper")

    def play(then):
        then.move_to("gain 3 star").end_turn().move_to("gain 3 ink").learn("ink").pay()

    assert explained(table, play).reasons == [Reason("knowledge", INK, 1, NEXT_TURN)]


def test_a_card_that_the_search_drew_is_never_named_nor_counted_on():
    gift = hallucination("gain 1 tentacle")
    draw = hallucination("draw 1; play again")
    table = solo(hand=[draw], deck_top=[gift], tentacles=7, moved=True)
    assert explained(table, lambda then: then.play(draw).play(gift)).reasons == []


def test_what_needs_a_card_of_the_right_type_is_not_sure():
    stars = constellation("ink > ink > ink > ink")
    table = solo(constellations={stars: 3}, special="draw and match", deck_top=[scripture()])
    reasons = explained(table, lambda then: then.move_to("draw and match").place(stars, 4)).reasons
    assert not any(each.is_sure for each in reasons)


def test_next_turn_is_never_sure_with_a_rival_between():
    card = scripture(cost="3 ink")
    table = rivals(seat(hand=[card]), seat())

    def play(then):
        then.move_to("gain 3 ink").end_turn().move_to("gain 3 star").end_turn()
        then.move_to("gain 3 coin").play(card).pay()

    assert explained(table, play).reasons == [Reason("play", table.card(card), 1, NEXT_TURN, False)]


def test_the_run_holds_the_lines_own_payment_and_says_what_it_saves():
    first, second = scripture(cost="2 any", name="First"), scripture(cost="2 ink", name="Second")
    table = solo(hand=[first, second], pool={"ink": 5, "coin": 2}, moved=True)

    def play(then):
        then.play(first).pay("coin", "coin").end_turn().move_to("gain 3 coin").play(second).pay()

    run, reasons, _rest = explained(table, play)
    assert [str(table.game.action(code)) for code in run] == ["play First", *["spend 1 coin"] * 2]
    assert reasons[0] == Reason(advice.SPARES, INK)


def taking(card, **given):
    return solo(row=[card, relic(), relic()], at="gain 3 ink", **given).move_to("gain 1 ink")


def test_taking_a_card_is_explained_by_its_own_use_and_by_no_other_play():
    new, old = scripture(name="New"), scripture(name="Old")
    table = taking(new, hand=[old])
    assert explained(table, lambda then: then.choose(new).play(old)).reasons == []

    def play(then):
        then.choose(new).play(old).end_turn().move_to("gain 3 ink").play(new)

    assert explained(table, play).reasons == [Reason("play", table.card(new), 1, NEXT_TURN)]


def test_a_card_that_is_taken_to_pay_with_names_what_it_pays_for():
    new, old = scripture(name="New"), relic(cost="2 ink", name="Old")
    table = taking(new, hand=[old])
    reasons = explained(table, lambda then: then.choose(new).play(old).pay("ink", new)).reasons
    assert [each[:2] for each in reasons] == [
        ("play", table.card(old)),
        ("spend_card", table.card(new)),
    ]


def test_a_run_stops_where_a_card_turns_up():
    card, stars = hallucination("draw 1; gain 1 ink"), constellation()
    table = solo(hand=[card], constellations=[stars], moved=True)
    assert len(explained(table, lambda then: then.play(card).place(stars, 1)).run) == 1


def test_taking_the_card_that_would_win_for_the_investigator():
    coin = relic(name="Coin")
    rival = pi(piles={"coin": 12}, tentacles=6)
    table = solo(investigator=rival, row=[scripture(), coin, hallucination()], at="gain 3 ink")
    table.move_to("gain 1 ink")
    run, reasons, _rest = hint(table.game)[0]
    assert str(table.game.action(run[0])) == "take Coin"
    assert reasons[0] == Reason(threats.DENIES, table.card(coin), threats.GAME, THIS_TURN, False)


def test_all_is_lost_only_when_nothing_helps():
    table = solo(investigator=pi(piles={"coin": 13}, tentacles=6))
    assert hint(table.game)[0].reasons == [Reason(threats.LOST)]


@pytest.mark.parametrize(
    ("rival", "kind"),
    [
        (seat(pool={"ink": 8}, in_play=[relic("boost ink 2")]), threats.BLOCKS_KNOWLEDGE),
        (seat(constellations={constellation("star > ink > ink > ink"): 1}), "blocks_constellation"),
        (seat(pool={"ink": 8}), None),
    ],
)
def test_ending_on_the_tile_that_a_rival_needs(rival, kind):
    table = rivals(seat(), rival)
    reasons = explained(table, lambda then: then.move_to("gain 3 ink").end_turn()).reasons
    assert reasons == ([Reason(kind, tile_index("gain 3 ink"), 1, THIS_TURN)] if kind else [])


def test_a_move_of_the_bridge_says_what_it_brings_nearer():
    games = (new_game("cosmoctopus", seed=seed, layout="split", edition=1) for seed in count())
    game = next(each for each in games if each.state.position not in each.state.realm.bridge)
    here, steps = game.state.position, game.state.realm.distances[game.state.position]
    near, far = sorted(game.state.realm.bridge, key=steps.__getitem__)

    def play(then):
        for verb, tile in (BRIDGE, near), (ANCHOR, here):
            then.game.apply(then.game.action(verb + tile * STRIDE))
        then.pay().game.apply(then.game.action(far * STRIDE))

    run, reasons, _rest = explained(Table(game), play)
    assert [game.action(code).verb for code in run] == ["bridge", "anchor", "discard"]
    assert reasons[0] == Reason(advice.SHORTCUT, far, steps[far] - 1)


def test_advice_is_the_same_wherever_the_hidden_cards_lie():
    game = at_round(3, players=2)
    assert hint(game) == hint(game.resample(game.to_move, seed=1))


def test_a_win_counts_for_clearly_more_than_any_lead():
    race = Race(solo().state)
    assert race.prospects(DECIDED) - race.prospects(DECIDED // 2) > TURN // 8


def test_a_plan_is_kept_where_it_is_as_good_and_dropped_where_it_loses():
    twins = [hallucination("gain 1 tentacle", name=name) for name in ("One", "Other")]
    table = solo(hand=twins, tentacles=3, moved=True)
    plays = [action.code for action in table.game.actions() if action.verb == "play"]
    assert [finish(expert.plan(table.state.copy, [each, END])).code for each in plays] == plays
    table = solo(hand=[hallucination("gain 1 tentacle")], tentacles=7, moved=True)
    assert finish(expert.plan(table.state.copy, [END])).code != END
