"""Each card does what its row of the card file says, judged by a model that shares no code."""

from collections import Counter

import pytest

from tests.support.cosmoctopus.card_model import MAKERS, Model
from tests.support.cosmoctopus.sheet import ALL_CARDS, EACH
from tests.support.cosmoctopus.table import constellation, hallucination, relic, rivals

IN_PLAY = [card for card in ALL_CARDS if card.type in ("scripture", "relic")]
# The effect of a card that sets off each trigger. One for a type of card needs only that type.
CAUSES = {
    "tentacle": "gain 1 tentacle",
    "discard": "discard 1",
    "extra move": "move",
    "completion": "fill 4 slots",
    "card tile": "move to 1 coin",
    **{f"{name} tile": f"move to 3 {name}" for name in EACH},
}


def named(card):
    return f"{card.name} {card.edition}"


def exact_means(card):
    """The cost, with its generic part in a resource that its specific part doesn't use."""
    other = next(name for name in EACH if name not in card.cost)
    return Counter({other if name == "any" else name: n for name, n in card.cost.items()})


@pytest.mark.slow
@pytest.mark.parametrize("card", ALL_CARDS, ids=named)
def test_a_card_is_played_for_exactly_its_cost_and_does_what_it_says(card):
    model = Model(card, card.name, cost=exact_means(card))
    model.table.play(card.name)
    for resource in exact_means(card).elements():
        model.table.pay(resource)
    if card.type != "hallucination":
        model.enter(card.name, card.type)
    if card.type != "constellation":
        model.resolve(card.effects)
    if card.type == "hallucination":
        model.leave(card)
    model.settle()
    assert model.found() == model.expected()


@pytest.mark.slow
@pytest.mark.parametrize("card", [card for card in ALL_CARDS if card.cost], ids=named)
def test_a_card_cannot_be_played_with_less_or_with_the_wrong_resource(card):
    means = exact_means(card)
    for resource in means:
        pool = means - Counter([resource])
        if resource in card.cost:
            pool.update({name: 8 for name in EACH if name != resource})
        table = rivals(hand=[card.name], pool=pool, moved=True, edition=card.edition)
        assert table.offered("play") == []


@pytest.mark.slow
@pytest.mark.parametrize("card", [card for card in ALL_CARDS if card.stages], ids=named)
def test_a_constellation_fills_along_its_arrows_and_then_does_what_it_says(card):
    slots = [(depth, name) for depth, stage in enumerate(card.stages) for name in stage]
    feeder = hallucination("; ".join(f"gain 1 {name}" for _, name in slots))
    model = Model(card, feeder, constellations=[card.name])
    model.table.play(feeder)
    model.enter(feeder, "hallucination")
    for filled, (_, resource) in enumerate(slots):
        reach = slots[filled - 1][0] + 1 if filled else 0
        assert [each for each in model.table.offered("place") if each[0] == card.name] == [
            (card.name, index + 1)
            for index, (depth, name) in enumerate(slots)
            if index >= filled and depth <= reach and name == resource
        ]
        model.table.place(card.name, filled + 1)
    model.resolve(card.effects)
    model.leave(card)
    model.settle()
    assert model.found() == model.expected()


def stated(card, before, after=""):
    """The amount in a clause such as "discount 2 ink" or "boost ink 2", or else 0.

    The card is alone in play, so one that counts its own type counts 1.
    """
    effects = [each.removeprefix(f"per {card.type}: ") for each in card.effects]
    return sum(n for n in range(1, 21) if f"{before} {n} {after}".strip() in effects)


def lasting(card, **given):
    return rivals(in_play=[card.name], contacted=True, edition=card.edition, **given)


def payments(table):
    return len(table.pay().events("spend", "tribute"))


@pytest.mark.slow
@pytest.mark.parametrize("card", IN_PLAY, ids=named)
def test_a_card_in_play_gives_the_discounts_that_it_says_and_no_others(card):
    probes = {name: relic(cost=f"5 {name}") for name in [*EACH, "any"]}
    forbidden = card.effects.count("forbidden scripture")
    for name, probe in probes.items():
        table = lasting(card, hand=probes.values(), pool=dict.fromkeys(EACH, 7), moved=True)
        assert payments(table.play(probe)) == 5 - stated(card, "discount", name)
    for name in EACH:
        table = lasting(card, pool={name: 13}).learn(name)
        assert payments(table) == 13 - stated(card, "discount", name) - forbidden
    table = lasting(card, pool={"ink": 3}, at="gain 1 ink").move_to("gain 1 star")
    assert payments(table) == 3 - stated(card, "discount", "tribute")


@pytest.mark.slow
@pytest.mark.parametrize("card", IN_PLAY, ids=named)
def test_a_card_in_play_boosts_and_fills_as_it_says_and_no_more(card):
    is_set_off = any(each.startswith("each hallucination") for each in card.effects)
    make = relic if is_set_off else hallucination
    gains = make("; ".join(f"gain 1 {name}" for name in EACH) + "; play again")
    table = lasting(card, hand=[gains], moved=True).play(gains)
    assert table.pool == {name: 1 + stated(card, f"boost {name}") for name in EACH}
    probes = {name: constellation(f"{name} > {name} + {name} + {name}") for name in EACH}
    for name, probe in probes.items():
        table = lasting(card, hand=probes.values(), moved=True).play(probe)
        assert table.tentacles == (f"autofill {name}" in card.effects)


@pytest.mark.parametrize("card", IN_PLAY, ids=named)
def test_a_card_in_play_rewards_a_tentacle_and_all_else_as_it_says_and_no_more(card):
    triggers = (each.partition(":")[0] for each in card.effects if each.startswith("each "))
    for event in {"tentacle", *(each.removeprefix("each ") for each in triggers)}:
        kind = event if event in MAKERS else "hallucination"
        cause = MAKERS[kind](effect=CAUSES.get(event, ""), name="Cause")
        model = Model(card, cause, in_play=[card.name])
        model.table.play(cause)
        model.trigger(kind)
        model.resolve([CAUSES[event]] if event in CAUSES else [])
        model.enter(cause, kind)
        model.settle()
        if event == "turn":
            model.pass_a_round()
        assert model.found() == model.expected("move_step" if event == "turn" else "play_step")
