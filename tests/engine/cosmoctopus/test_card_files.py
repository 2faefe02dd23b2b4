"""The effect language, costs and slots: from text and back."""

import re
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inkytable import GameError
from inkytable.cosmoctopus.card_files import read_cards
from inkytable.cosmoctopus.cards import notation
from inkytable.cosmoctopus.cards.effects import Effect
from inkytable.cosmoctopus.editions import own_deck
from inkytable.cosmoctopus.effect_kinds import BEHAVIOUR, DEVOTEE, REVELATION


def every_effect(language):
    for kind, phrase in language.phrases.items():
        targets = 8 if "{tile}" in phrase else 4 if re.search("{resource}|{type}", phrase) else 1
        for amount in (1, 2, 20) if "{n}" in phrase else (1,):
            for when in ("", *language.conditions):
                yield from (Effect(kind, amount, target, when) for target in range(targets))


@pytest.mark.parametrize("language", [DEVOTEE, BEHAVIOUR, REVELATION])
def test_every_effect_is_read_back_as_it_was_written(language):
    effects = [(effect,) for effect in every_effect(language)]
    assert [language.parse(language.write(each)) for each in effects] == effects


def test_every_cards_effects_are_read_back_in_order():
    effects = [card.effects for card in read_cards(own_deck()["cards"])]
    assert [DEVOTEE.parse(DEVOTEE.write(each)) for each in effects] == effects


def test_case_spacing_plurals_and_an_amount_of_one_mean_nothing():
    loose = DEVOTEE.parse("  Gain  2 COINS ;; If Knowledge : move 1; draw;")
    assert loose == DEVOTEE.parse("gain 2 coin; if knowledge: move; draw 1")


EFFECTS = list(every_effect(DEVOTEE))
WORDS = sorted({word for each in EFFECTS for word in DEVOTEE.write((each,)).split()})
quick = settings(max_examples=200, derandomize=True, deadline=None, database=None)


@pytest.mark.slow
@quick
@given(st.lists(st.sampled_from(EFFECTS), max_size=8), st.randoms(use_true_random=False))
def test_text_to_effects_to_text_is_stable_however_it_is_typed(effects, rng):
    text = DEVOTEE.write(tuple(effects))
    loose = re.sub("[0-9]+", lambda n: n[0] + rng.choice(["", ".0", ",00"]), text)
    loose = "".join(
        rng.choice([" ", "  ", "\xa0"]) if c == " " else rng.choice([c, c.upper()]) for c in loose
    )
    assert DEVOTEE.parse(loose) == tuple(effects)
    assert DEVOTEE.write(DEVOTEE.parse(loose)) == text


@pytest.mark.slow
@quick
@given(st.text() | st.lists(st.sampled_from([*WORDS, ";", "-1", "2.5", "{n}"])).map(" ".join))
def test_any_other_text_gives_a_clear_error(text):
    readers = (DEVOTEE.parse, BEHAVIOUR.parse, notation.read_cost, notation.read_slots)
    writers = (DEVOTEE.write, BEHAVIOUR.write, notation.write_cost, notation.write_slots)
    for read, write in zip(readers, writers, strict=True):
        try:
            value, message = read(text), "at most"
        except GameError as error:
            message = str(error)
        else:
            assert read(write(value)) == value
        assert re.search("did you mean|like|at most|from 1 to|one condition|put `;`", message)
        assert message.isprintable()
        assert len(message) < 300


def test_every_cost_and_every_shape_of_slots_is_read_back():
    for resource, specific, generic in product(range(4), (1, 20), (0, 2)):
        cost = notation.Cost(resource, specific, generic)
        assert notation.read_cost(notation.write_cost(cost)) == cost
    for shape in notation.SHAPES:
        slots = notation.slots_of(shape, (3, 0, 2, 1))
        assert notation.read_slots(notation.write_slots(slots)) == slots
    assert notation.read_cost("2 any+3 star") == (3, 3, 2)


def test_a_branch_can_go_on_from_one_side_only():
    (card,) = read_cards(
        "name,type,cost,slots,effect,art\nA,constellation,0,ink>(coin>star)+whisper,,"
    )
    whisper, coin, star = 1, 2, 3
    assert [slot.resource for slot in card.slots] == [0, 2, 1, 3]
    assert card.openings[1 | 1 << whisper][3] == ()
    assert card.openings[1 | 1 << coin][3] == (star,)
