"""The effect language, and what a faulty card file is told."""

import re

import pytest

from inkytable import GameError
from inkytable.core.rng import Rng
from inkytable.cosmoctopus.cards import read_cards
from inkytable.cosmoctopus.deal import deal, own_deck
from inkytable.cosmoctopus.dossier import read_dossier
from inkytable.cosmoctopus.effects import BEHAVIOUR, DEVOTEE, REVELATION, Effect
from inkytable.cosmoctopus.options import configure

HEADER = "name,type,cost,slots,effect,art\n"
GOOD_ROW = "Fine,relic,1 ink,,draw 1,quill\n"
DOSSIER_HEADER = "name,type,watches,tentacle,knowledge,rule\n"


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


def test_a_cost_may_be_written_in_either_order():
    first, second = read_cards(HEADER + "A,relic,3 stars + 2 any,,,\nB,relic,2 any+3 star,,,\n")
    assert first.cost == second.cost == (3, 3, 2)


def test_blank_lines_other_columns_and_windows_line_ends_are_fine():
    text = 'note,art,effect,slots,cost,type,name\r\n\r\nmine,quill,draw 1,,1 ink,relic,"Fine"\r\n'
    assert read_cards(text) == read_cards(HEADER + GOOD_ROW)


@pytest.mark.parametrize(
    ("row", "complaint"),
    [
        (",relic,0,,,", "no name"),
        ("Bad,relic,0", "3 cells, and the header has 6"),
        ("Bad,potion,0,,,", "type can't be 'potion'. Choose from: scripture"),
        ("Bad,relic,,,,", "'' is not a cost like"),
        ("Bad,relic,2 gold,,,", "'2 gold' is not a cost"),
        ("Bad,relic,1 ink + 1 coin,,,", "is not a cost"),
        ("Bad,relic,1 any + 1 any,,,", "is not a cost"),
        ("Bad,relic,21 ink,,,", "from 1 to 20, not '21'"),
        ("Bad,relic,0,,gain 0 ink,", "from 1 to 20, not '0'"),
        (f"Bad,relic,0,,draw {'9' * 5000},", "from 1 to 20"),
        ("Bad,relic,0,,gain -1 ink,", "'gain -1 ink' is not an effect"),
        ("Bad,relic,0,,win {at once},", "'win {at once}' is not an effect"),
        ("Bad,relic,0,,on mondays: draw,", "is not an effect"),
        ("Bad,relic,0,,move to 2 ink,", "is not an effect"),
        ("Bad,relic,0,,players discard 1,", "is not an effect"),
        (f"Bad,relic,0,,{'draw;' * 9},", "at most 8 effects"),
        ("Bad,hallucination,0,,boost ink 1,", "Only a scripture or a relic"),
        ("Bad,hallucination,0,,each tentacle: draw,", "Only a scripture or a relic"),
        ("Bad,relic,0,,if knowledge: boost ink 1,", "can't have a condition"),
        ("Bad,relic,0,ink > ink > ink > ink,,", "Only a constellation has slots"),
        ("Bad,constellation,0,,,", "is not four slots"),
        ("Bad,constellation,0,ink > ink > ink,,", "is not four slots"),
        ("Bad,constellation,0,ink + ink > ink > ink,,", "is not four slots"),
        ("Bad,constellation,0,ink > ink > ink > any,,", "slot can't be 'any'"),
    ],
    ids=lambda text: text[:40],
)
def test_a_faulty_card_is_refused_with_its_row_and_its_fault(row, complaint):
    with pytest.raises(GameError, match=f"^Row 3: .*{re.escape(complaint)}") as refusal:
        read_cards(HEADER + GOOD_ROW + row)
    assert len(str(refusal.value)) < 150


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "lacks these columns: name, type"),
        ("name,type,cost,effect\n", "lacks these columns: slots, art"),
        (HEADER + GOOD_ROW * 251, "at most 250 rows"),
        (HEADER + " " * 100_000, "at most 100000 characters"),
    ],
    ids=["empty", "columns", "rows", "characters"],
)
def test_a_faulty_card_file_is_refused(text, complaint):
    with pytest.raises(GameError, match=complaint):
        read_cards(text)


@pytest.mark.parametrize(
    ("rows", "complaint"),
    [
        ("A,behaviour,ink,,,", "at least one behaviour and one revelation"),
        ("A,revelation,,,,spend 1 less", "at least one behaviour and one revelation"),
        ("A,hunch,,,,", "Row 2: type can't be 'hunch'"),
        ("A,behaviour,gold,,,", "Row 2: watches can't be 'gold'"),
        ("A,behaviour,ink,draw 1,,", "Row 2: 'draw 1' is not an effect"),
        ("A,revelation,,,,new row", "Row 2: 'new row' is not an effect"),
    ],
)
def test_a_faulty_investigator_file_is_refused(rows, complaint):
    with pytest.raises(GameError, match=complaint):
        read_dossier(DOSSIER_HEADER + rows)


def test_a_deck_too_small_to_deal_is_refused():
    setup = configure(2, {})._replace(deck={"cards": HEADER + GOOD_ROW * 12})
    with pytest.raises(GameError, match="at least 13 cards"):
        deal(setup, Rng(0))
