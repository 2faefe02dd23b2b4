"""What a seat is shown: hands, sums worked out, and where in a chain it is."""

from tests.support.cosmoctopus.table import (
    constellation,
    coop,
    hallucination,
    pi,
    relic,
    rivals,
    scripture,
    seat,
    solo,
    tile_index,
)

DIVE = scripture("submerge")


def tile(table, name):
    return next(each for each in table.view["tiles"] if each["tile"] == tile_index(name))


def chain(table):
    link = table.view["prompt"]["chain"]
    return link and (*table.names([link["card"]]), link["submerge"], link["move"], link["moves"])


def test_a_rivals_hand_is_hidden_and_its_size_is_not():
    me, rival = rivals(seat(hand=[relic()]), seat(hand=[scripture()] * 2)).view["players"]
    assert (len(me["hand"]), rival["hand"], rival["hand_size"]) == (1, None, 2)


def test_a_teammates_hand_is_open():
    table = coop(seat(), seat(hand=[relic()]))
    assert table.names(table.view["players"][1]["hand"]) == [relic()]


def test_a_drawn_card_is_told_to_teammates_and_not_to_rivals():
    def told(build):
        table = build(special="draw and match", deck_top=[relic()]).move_to("draw and match")
        return [table.names([table.events("draw", seat=each)[0].what]) for each in (0, 1)]

    assert (told(rivals), told(coop)) == ([[relic()], []], [[relic()], [relic()]])


def test_only_the_deciding_seat_has_a_prompt():
    game = rivals().game
    assert (game.view(0)["prompt"]["kind"], game.view(1)["prompt"]) == ("move_step", None)


def test_a_tile_shows_its_tribute_its_boosted_gain_and_what_it_feeds():
    investigator = pi(behaviour="Dusting for Prints")
    table = solo(investigator=investigator, at="gain 1 star", in_play=[relic("boost ink 2")])
    shown = tile(table, "gain 3 ink")
    assert [shown[key] for key in ("amount", "tribute", "lacking", "feeds")] == [5, 2, 2, 1]


def test_a_move_to_any_tile_shows_no_tribute():
    card = hallucination("move anywhere")
    table = rivals(hand=[card], moved=True).play(card)
    assert {each["tribute"] for each in table.view["tiles"]} == {0}


def test_a_card_shows_its_discounted_cost_and_what_is_lacking():
    books = [scripture("discount 1 coin; discount 1 any")]
    table = rivals(hand=[relic(cost="4 coins + 3 any")], in_play=books, pool={"coin": 1, "ink": 1})
    price = table.view["prices"][0]
    assert (price["cost"], price["lacking"]) == ([1, 3, 2], [2, 1])


def test_a_payment_shows_all_that_is_still_owed():
    card = relic(cost="2 ink + 2 any")
    table = rivals(hand=[card], pool={"ink": 4}, moved=True).play(card)
    assert [table.pay("ink").view["prompt"]["amount"] for _ in range(3)] == [3, 2, 1]


def test_slots_show_as_filled_open_or_closed():
    view = rivals(constellations={constellation("ink > coin + star > ink"): 1}).view
    assert view["players"][0]["constellations"][0]["slots"] == ["filled", "open", "open", "closed"]


def test_the_turns_own_move_is_no_chain():
    table = rivals(at="gain 3 ink")
    assert (chain(table), chain(table.move_to("gain 1 ink"))) == (None, None)


def test_submerge_counts_its_moves():
    table, links = rivals(hand=[DIVE], row=[relic()] * 3, moved=True).play(DIVE), []
    for name in ("gain 3 ink", "gain 3 stars", "gain 3 coins"):
        links.append(chain(table))
        table.move_to(name)
    assert (links, chain(table)) == ([(DIVE, True, move, 3) for move in (1, 2, 3)], None)


def test_a_moves_tribute_placing_and_taking_belong_to_that_move():
    card, stars = hallucination("move 2"), constellation()
    table = rivals(hand=[card], constellations=[stars], pool={"star": 1}, moved=True).play(card)
    links = [chain(table.move_to("gain 1 ink")), chain(table.pay("star")), chain(table.keep())]
    assert links == [(card, False, 1, 2)] * 3
    assert chain(table.choose(table.row[0])) == (card, False, 2, 2)


def test_a_prompt_after_a_cards_moves_is_outside_their_chain():
    card = hallucination("move; gain 1 any")
    table = rivals(hand=[card], moved=True).play(card).move_to("gain 3 ink")
    assert (table.prompt, chain(table)) == ("gain_any", None)


def test_a_prompt_before_a_cards_moves_is_outside_their_chain():
    card = hallucination("gain 1 any; move 2")
    assert chain(rivals(hand=[card], moved=True).play(card)) is None
