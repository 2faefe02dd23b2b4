"""Each card does what its row of the card file says, judged by a model that shares no code."""

from collections import Counter

import pytest

from tests.support.cosmoctopus.sheet import CARDS, EACH, TYPES, of_type
from tests.support.cosmoctopus.table import constellation, hallucination, relic, rivals, scripture

MAKERS = dict(zip(TYPES, [scripture, relic, hallucination, constellation], strict=True))
HAND = {kind: make(name=f"Held {kind}") for kind, make in MAKERS.items()}
ROW = {kind: make(name=f"Shown {kind}") for kind, make in MAKERS.items()}
DECK = [hallucination(name=f"Drawn {number}") for number in range(6)]
DISCARDS = [relic(name="Older"), relic(name="Newer")]
LASTING = ("discount", "forbidden", "boost", "autofill", "each")


class Model:
    """Plays a card's words on plain lists, and gives the table the same answers as it goes."""

    def __init__(self, card, hand, **given):
        last = "constellation" if "free constellation from row" in card.effects else "hallucination"
        self.row = [ROW["scripture"], ROW["relic"], ROW[last]]
        self.hand, self.deck, self.discard = [*HAND.values()], DECK[:], DISCARDS[:]
        self.in_play, self.constellations = [], []
        self.pool, self.at, self.tentacles, self.plays = Counter(), "gain 3 ink", 1, 0
        self.table = rivals(
            hand=[hand, *self.hand],
            row=self.row,
            deck_top=self.deck,
            discard=self.discard,
            at=self.at,
            tentacles=self.tentacles,
            knowledge=["ink"],
            moved=True,
            **given,
        )

    def resolve(self, effects):
        for clause in effects:
            words = clause.removeprefix("if knowledge: ").split()
            if words[0] not in LASTING:
                getattr(self, f"_{words[0]}")(*words[1:])

    def expected(self):
        cards = self.hand, self.row, self.discard, self.in_play, self.constellations
        return *cards, dict(self.pool), self.at, self.tentacles, self.plays, "play_step"

    def found(self):
        table = self.table
        cards = table.hand, table.row, table.discard_pile, table.in_play, [*table.constellations]
        return *cards, table.pool, table.at, table.tentacles, table.view["plays"], table.prompt

    def enter(self, name, kind):
        zones = {"hallucination": self.discard, "constellation": self.constellations}
        zones.get(kind, self.in_play).append(name)

    def leave(self, card):
        if not card.first_contact:
            self.discard.append(card.name)

    def _gain(self, amount, what):
        if what == "tentacle":
            self.tentacles += int(amount)
            return
        if what == "any":
            self.table.choose(what := "whisper")
        self.pool[what] += int(amount)

    def _draw(self, amount):
        self.hand += [self.deck.pop(0) for _ in range(int(amount))]

    def _play(self, _again):
        self.plays += 1

    def _lift(self, card):
        self.row[self.row.index(card)] = self.deck.pop(0)
        return card

    def _take(self, *words):
        if words == ("whole", "row"):
            self.hand += [self._lift(card) for card in self.row[:]]
            return
        self.hand.append(self._lift(self.row[1]) if words[1] == "row" else self.discard.pop(0))
        self.table.choose(self.hand[-1])

    def _free(self, kind, _from, source):
        card = self._lift(ROW[kind]) if source == "row" else HAND[kind]
        assert self.table.offered() == [card, "decline"]
        self.table.play(card)
        self.hand = [each for each in self.hand if each != card]
        self.enter(card, kind)

    def _submerge(self):
        self.discard += [self._lift(ROW["scripture"]), self._lift(ROW["relic"])]
        self._move("2")

    def _may(self, _move):
        assert self.table.offered("decline") == ["decline"]
        self._move()

    def _move(self, *words):
        if words[:1] == ("to",):
            self._land(*words[1:])
            return
        for _ in range(int(words[0]) if words and words[0].isdigit() else 1):
            if "anywhere" in words:  # two steps away each time
                resource = "coin" if self.at == "gain 3 whisper" else "whisper"
            else:
                resource = "star" if self.at == "gain 3 ink" else "ink"
            self.table.move_to(f"gain 3 {resource}")
            self._land("3", resource)

    def _land(self, amount, resource):
        self.at = f"gain {amount} {resource}"
        self._gain(amount, resource)
        if amount == "1":
            self._take("from", "row")


def exact_means(card):
    """The cost, with its generic part in a resource that its specific part doesn't use."""
    other = next(name for name in EACH if name not in card.cost)
    return Counter({other if name == "any" else name: n for name, n in card.cost.items()})


@pytest.mark.parametrize("card", CARDS, ids=repr)
def test_a_card_is_played_for_exactly_its_cost_and_does_what_it_says(card):
    model = Model(card, card.name, pool=exact_means(card))
    model.table.play(card.name)
    for resource in exact_means(card).elements():
        model.table.pay(resource)
    if card.type != "constellation":
        model.resolve(card.effects)
    if card.type == "hallucination":
        model.leave(card)
    else:
        model.enter(card.name, card.type)
    assert model.found() == model.expected()


@pytest.mark.parametrize("card", [card for card in CARDS if card.cost], ids=repr)
def test_a_card_cannot_be_played_with_less_or_with_the_wrong_resource(card):
    means = exact_means(card)
    for resource in means:
        pool = means - Counter([resource])
        if resource in card.cost:
            pool.update({name: 8 for name in EACH if name != resource})
        assert rivals(hand=[card.name], pool=pool, moved=True).offered("play") == []


@pytest.mark.parametrize("card", of_type("constellation"), ids=repr)
def test_a_constellation_fills_along_its_arrows_and_then_does_what_it_says(card):
    slots = [(depth, name) for depth, stage in enumerate(card.stages) for name in stage]
    feeder = hallucination("; ".join(f"gain 1 {name}" for _, name in slots))
    model = Model(card, feeder, constellations=[card.name])
    model.table.play(feeder)
    model.enter(feeder, "hallucination")
    for filled, (_, resource) in enumerate(slots):
        reach = slots[filled - 1][0] + 1 if filled else 0
        assert model.table.offered("place") == [
            (card.name, index + 1)
            for index, (depth, name) in enumerate(slots)
            if index >= filled and depth <= reach and name == resource
        ]
        model.table.place(card.name, filled + 1)
    model.resolve(card.effects)
    model.leave(card)
    assert model.found() == model.expected()


def stated(card, before, after=""):
    """The amount in a clause such as "discount 2 ink" or "boost ink 2", or else 0."""
    return sum(n for n in range(1, 21) if f"{before} {n} {after}".strip() in card.effects)


def lasting(card, **given):
    return rivals(in_play=[card.name], contacted=True, **given)


def payments(table):
    return len(table.pay().events("spend", "tribute"))


@pytest.mark.parametrize("card", of_type("scripture", "relic"), ids=repr)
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


@pytest.mark.parametrize("card", of_type("scripture", "relic"), ids=repr)
def test_a_card_in_play_boosts_and_fills_as_it_says_and_no_more(card):
    gains = hallucination("; ".join(f"gain 1 {name}" for name in EACH) + "; play again")
    table = lasting(card, hand=[gains], moved=True).play(gains)
    assert table.pool == {name: 1 + stated(card, f"boost {name}") for name in EACH}
    probes = {name: constellation(f"{name} > {name} + {name} + {name}") for name in EACH}
    for name, probe in probes.items():
        table = lasting(card, hand=probes.values(), moved=True).play(probe)
        assert table.tentacles == (f"autofill {name}" in card.effects)


@pytest.mark.parametrize("card", of_type("scripture", "relic"), ids=repr)
def test_a_card_in_play_rewards_a_tentacle_as_it_says_and_no_more(card):
    tentacle, prefix = hallucination("gain 1 tentacle"), "each tentacle: "
    model = Model(card, tentacle, in_play=[card.name])
    model.enter(card.name, card.type)
    model.table.play(tentacle)
    rewards = [each.removeprefix(prefix) for each in card.effects if each.startswith(prefix)]
    model.resolve(["gain 1 tentacle", *rewards])
    model.enter(tentacle, "hallucination")
    assert model.found() == model.expected()
