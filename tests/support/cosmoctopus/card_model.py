"""A second, plain reading of a card's words, to judge the engine by."""

from collections import Counter

from tests.support.cosmoctopus.sheet import EACH, TYPES
from tests.support.cosmoctopus.table import constellation, hallucination, relic, rivals, scripture

MAKERS = dict(zip(TYPES, [scripture, relic, hallucination, constellation], strict=True))
HAND = {kind: make(name=f"Held {kind}") for kind, make in MAKERS.items()}
ROW = {kind: make(name=f"Shown {kind}") for kind, make in MAKERS.items()}
DECK = [hallucination(name=f"Drawn {number}") for number in range(8)]
DECK += [make(name=f"Buried {kind}") for kind, make in MAKERS.items()]
TABLEAU = [MAKERS[kind](name=f"Laid {kind} {n}") for kind in TYPES[:2] for n in range(2)]
SIGNS = [constellation(effect="", name=f"Sign {number}") for number in range(2)]
DISCARDS = [relic(name="Older"), relic(name="Newer")]
LASTING = ("discount", "forbidden", "boost", "autofill")


class Model:
    """Plays a card's words on plain lists, and gives the table the same answers as it goes."""

    def __init__(self, card, hand, *, cost=(), in_play=(), constellations=()):
        """It has piles, and constellations to fill, only if the card speaks of them."""
        words = " ".join(card.effects).split()
        self.card, self.has_triggers = card, bool(in_play)
        last = "constellation" if "free constellation from row" in card.effects else "hallucination"
        self.row = [ROW["scripture"], ROW["relic"], ROW[last]]
        self.hand, self.deck, self.discard = [*HAND.values()], DECK[:], DISCARDS[:]
        self.in_play = [*TABLEAU, *in_play]
        self.filled = dict.fromkeys(SIGNS if {"fill", "completion:"} & {*words} else (), 0)
        self.pool = Counter(coin=3, star=1) if "largest" in words else Counter()
        self.rivals_pool, self.at, self.tentacles, self.plays = Counter(), "gain 3 ink", 1, 0
        self.table = rivals(
            hand=[hand, *self.hand],
            row=self.row,
            deck_top=self.deck,
            discard=self.discard,
            at=self.at,
            tentacles=self.tentacles,
            knowledge=["ink"],
            moved=True,
            pool=self.pool + Counter(cost),
            in_play=self.in_play,
            constellations=[*constellations, *self.filled],
            edition=card.edition,
        )
        if in_play:
            self.trigger("turn")

    def resolve(self, effects):
        for clause in effects:
            condition, _, phrase = clause.rpartition(": ")
            verb, *words = phrase.split()
            if verb in LASTING or condition.startswith("each"):
                continue
            if times := self._times(*condition.split()):
                words = [str(int(word) * times) if word.isdigit() else word for word in words]
                getattr(self, f"_{verb}")(*words)

    def trigger(self, event):
        prefix = f"each {event}: "
        bonuses = (each for each in self.card.effects if each.startswith(prefix))
        self.resolve(each.removeprefix(prefix) for each in bonuses if self.has_triggers)

    def settle(self):
        """Full constellations resolve once all else has."""
        while full := [name for name, count in self.filled.items() if count == 4]:
            if full[1:]:
                self.table.choose(full[0])
            del self.filled[full[0]]
            self.discard.append(full[0])
            self.trigger("completion")

    def pass_a_round(self):
        self.table.end_turn().move_to("gain 3 star").end_turn()
        self.at, self.plays = "gain 3 star", 1
        self.rivals_pool["star"] += 3
        self.trigger("turn")

    def expected(self, prompt="play_step"):
        cards = self.hand, self.row, self.discard, self.in_play, self.filled
        pools = dict(+self.pool), dict(self.rivals_pool)
        return *cards, *pools, self.at, self.tentacles, self.plays, prompt

    def found(self):
        table = self.table
        filled = {name: len(slots) for name, slots in table.constellations.items()}
        cards = table.hand, table.row, table.discard_pile, table.in_play, filled
        pools = table.pool, table[1].pool
        return *cards, *pools, table.at, table.tentacles, table.view["plays"], table.prompt

    def enter(self, name, kind):
        if kind == "constellation":
            self.filled[name] = 0
        else:
            (self.discard if kind == "hallucination" else self.in_play).append(name)

    def leave(self, card):
        if not card.first_contact:
            self.discard.append(card.name)

    def _times(self, *condition):
        match condition:
            case () | ("if", "knowledge"):
                return 1
            case "if", "empty", "hand":
                return not self.hand
            case "if", least, plural:
                return self._times("per", plural[:-1]) >= int(least)
            case "per", ("scripture" | "relic") as kind:
                return sum(self._type(name) == kind for name in self.in_play)
            case "per", what:
                counts = {"card": len(self.hand), "constellation": len(self.filled)}
                return (counts | {"tentacle": self.tentacles})[what]
        raise AssertionError(f"The model doesn't know the condition {condition}.")

    def _type(self, name):
        return TYPES[self.table.state.cards[self.table.card(name)].type]

    def _largest(self):
        return max(EACH, key=lambda name: self.pool[name])

    def _gain(self, amount, what):
        if what == "tentacle":
            self.tentacles += int(amount)
            self.trigger("tentacle")
            return
        if what == "largest":
            what = self._largest()
        if what == "any":
            self.table.choose(what := "whisper")
        if self.table.prompt == "place":
            self.table.keep()
        self.pool[what] += int(amount)

    def _double(self, largest):
        self._gain(self.pool[self._largest()], largest)

    def _convert(self, _largest):
        self._gain(self.pool.pop(self._largest()), "any")

    def _rivals(self, _gain, amount, what):
        self.rivals_pool[what] += int(amount)

    def _fill(self, amount, _slots, *on_each):
        left = int(amount)
        for name, count in self.filled.items():
            self.filled[name] = min(4, count + left)
            left -= 0 if on_each else self.filled[name] - count

    def _draw(self, *words):
        count = int(words[-1]) - (len(self.hand) if words[0] == "up" else 0)
        self.hand += [self.deck.pop(0) for _ in range(count)]

    def _find(self, kind):
        self.hand.append(next(name for name in self.deck if self._type(name) == kind))
        self.deck.remove(self.hand[-1])

    def _discard(self, amount):
        is_all = amount == "hand" or int(amount) >= len(self.hand)
        for name in sorted(self.hand, key=self.table.card) if is_all else self.hand[: int(amount)]:
            if not is_all:
                self.table.pay(name)
            self.hand.remove(name)
            self.discard.append(name)
            self.trigger("discard")

    def _sell(self, hand, _for, amount):
        for name in self.hand:
            self._gain(amount, EACH[TYPES.index(self._type(name))])
        self._discard(hand)

    def _tile(self, _again):
        self._land(*self.at.split()[1:])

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
            self.trigger("card tile")
        self.trigger(f"{resource} tile")
        self.trigger("extra move")
