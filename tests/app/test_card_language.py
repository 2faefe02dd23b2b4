"""Every effect and condition on the page: in words, in previews, in the editor and the library."""

import pytest

from app.base import i18n
from app.games.cosmoctopus.box import companion_text
from app.games.cosmoctopus.box.effect_lists import EffectList
from app.games.cosmoctopus.text import briefs, faces, flavour, words
from inkytable import GameError
from inkytable.cosmoctopus.card_files import check_effect, read_cards, read_investigator_cards
from inkytable.cosmoctopus.cards.conditions import CONDITIONS, NOW
from inkytable.cosmoctopus.cards.effects import Effect
from inkytable.cosmoctopus.editions import EDITIONS, own_deck
from inkytable.cosmoctopus.effect_kinds import BEHAVIOUR, DEVOTEE
from inkytable.cosmoctopus.investigator import companion
from inkytable.cosmoctopus.strategies import STRATEGIES
from inkytable.cosmoctopus.terms import RELIC, RESOURCES
from tests.support.cosmoctopus.investigator_sheet import investigator_sheet
from tests.support.cosmoctopus.table import (
    constellation,
    hallucination,
    pi,
    relic,
    scripture,
    solo,
    tile_index,
)
from tests.support.device import Device
from tests.support.own_deck import opened, with_a_deck
from tools.site import messages

NEST = constellation(name="Nest")


@pytest.fixture(params=messages.languages())
def language(request):
    i18n.use(messages.catalogue(request.param))
    yield request.param
    i18n.use(messages.catalogue("en"))


def allowed():
    for kind in DEVOTEE.phrases:
        for when in (NOW, *CONDITIONS):
            (effect,) = DEVOTEE.parse(DEVOTEE.write((Effect(kind, 2, 1, when),)))
            try:
                check_effect(RELIC, effect)
            except GameError:
                continue
            yield effect


def against(behaviour="", rule="spend 1 less", **given):
    """A solo table whose Investigator has only these cards. It has 5 tentacles, and 13 ink."""
    behaviours, revelations, _at = read_investigator_cards(own_deck()["investigator"])
    firsts = {"behaviour": behaviours[0].name, "revelation": revelations[0].name}
    table = solo(moved=True, investigator=pi({"ink": 13}, 5, behaviours=(), **firsts), **given)
    table.game.setup.deck["investigator"] = investigator_sheet(behaviour, rule)
    return Device.at(table)


@pytest.mark.usefixtures("language")
def test_every_effect_with_every_condition_has_words_of_its_own():
    effects = list(allowed())
    sentences = {words.sentence(each) for each in effects}
    assert len(sentences) == len(effects) > 600
    assert not [each for each in sentences if "{" in each]


def test_every_condition_and_effect_has_short_words_of_its_own_with_only_the_five_icons():
    alike = {}
    for effect in allowed():
        brief = briefs.of([effect])
        assert {piece.icon for piece in brief} <= {*RESOURCES, "tentacle", ""}
        alike.setdefault(brief, []).append(effect.kind)
    assert {tuple(kinds) for kinds in alike.values() if kinds[1:]} == {("move", "may_move")}


@pytest.mark.parametrize(
    ("card", "text"),
    [
        (relic("each discard: gain 2 ink"), "Whenever you discard a card, gain 2 ink."),
        (hallucination("per tentacle: draw 2"), "Draw 2 cards for each tentacle you have."),
        (hallucination("gain 6 ink; rivals gain 2 ink"), "Gain 6 ink, but your rivals gain 2 ink."),
        (hallucination("gain ink; gain star; draw"), "Gain 1 ink and 1 star, then draw a card."),
        (
            hallucination("if empty hand: move; draw 1"),
            "If your hand is empty, Move once. Draw a card.",
        ),
        (
            relic("boost ink 3; rivals gain 4 ink"),
            "Whenever you gain ink, gain 3 more, but playing this gives your rivals 4 ink.",
        ),
        (
            relic("each turn: fill 1 slot; draw 1"),
            "At the start of your turn, fill a slot. When you play this, draw a card.",
        ),
    ],
)
def test_effects_are_joined_only_where_that_keeps_their_meaning(card, text):
    table = solo(hand=[card])
    assert faces.face(table.state.cards, table.card(card)).text == text


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_card_has_a_line_of_flavour_of_its_own(edition, language):
    deck = own_deck(edition)
    behaviours, revelations, _at = read_investigator_cards(deck["investigator"])
    names = {card.name for card in (*read_cards(deck["cards"]), *behaviours, *revelations)}
    lines = {flavour.line(name) for name in names}
    assert len(lines) == len(names)
    assert all(0 < len(line) <= 72 for line in lines)
    i18n.use(messages.catalogue("en"))
    assert language == "en" or lines.isdisjoint(map(flavour.line, names))


def test_the_enlarged_card_has_its_strategy_its_notes_and_only_our_flavour():
    mine = relic("each extra move: fill 1 slot", name="Mine")
    page = Device.at(solo(hand=[mine, "Weeping Chalice"]))
    assert flavour.line("Weeping Chalice") in page.tap(page.card("Weeping Chalice")).panel
    page.tap(page.card(mine))
    assert all(part in page.panel for part in ("Wanderer", "An extra Move is", "oldest"))
    assert not page.having("class", "flavour")


def _count_cards(page):
    return sum("entry" in each.attrs["class"].split() for each in page.having("class"))


def test_the_library_filters_by_each_strategy_and_tells_its_plan():
    page = Device().send("open rules cosmoctopus", "tab cards")
    whole, plans, found = _count_cards(page), set(), []
    for strategy in STRATEGIES:
        plans.add(page.send(f"filter strategy {strategy}")["plan"].text)
        found.append(_count_cards(page))
    assert len(plans) == len(STRATEGIES)
    assert min(found) > 0
    assert sum(found) < whole


@pytest.mark.parametrize("cost", ["0", "3 any"])
def test_a_cards_discard_is_asked_for_by_name_and_only_after_its_draw(cost):
    card = hallucination("draw 3; discard 2", name="Sift", cost=cost)
    top = [scripture(name=f"Secret {n}") for n in range(3)]
    page = Device.at(solo(hand=[card], deck_top=top, token=3, moved=True))
    assert "Secret" not in page.tap(page.card("Sift")).html
    assert "Sift: discard 2 cards" in page.send(page["confirm"].attrs["data-do"]).panel
    page.send(page["confirm"].attrs["data-do"])
    assert len(page.game.state.players[0].hand) == 1


def test_a_constellation_that_discards_can_be_completed_by_a_tap():
    swan = constellation("ink > ink > ink > ink", "draw 2; discard 1", name="Swan")
    page = Device.at(solo(constellations={swan: 3}))
    page.tap(page[f"tile-{tile_index('gain 3 ink')}"]).tap("Place")
    assert "Swan: discard a card" in page.panel


@pytest.mark.parametrize(
    ("effect", "upshot"),
    [
        ("per tentacle: gain 2 stars", "You get 6 stars at once."),
        ("double largest", "You get 4 coins at once."),
        ("rivals gain 2 ink", "The Investigator gains 2 ink."),
        ("fill 2 slots", "Right now it would give you nothing."),
        ("gain 2 ink", None),
        ("draw and match", None),
    ],
)
def test_a_play_is_worked_out_before_it_is_made_but_shows_nothing_hidden(effect, upshot):
    card = hallucination(effect)
    page = Device.at(solo(hand=[card], tentacles=3, pool={"coin": 4}, moved=True))
    found = page.tap(page.card(card)).having("id", "upshot")
    assert [each.text for each in found] == [upshot] * bool(upshot)


def test_a_move_names_the_bonus_that_it_sets_off():
    mask = relic("each card tile: gain 2 coins", name="Mask")
    page = Device.at(solo(in_play=[mask], pool={"ink": 1}), f"show tile {tile_index('gain 1 ink')}")
    assert page["upshot"].text.startswith("It sets off Mask.")


def test_what_happens_unasked_is_shown_above_the_prompt():
    glass = relic("each turn: fill 1 slot")
    page = Device.at(solo(in_play=[glass], constellations=[NEST], moved=True)).tap("End turn")
    page.wait()
    assert "Nest: a slot filled" in page.prompt
    assert "Nest:" not in page.tap(page[f"tile-{tile_index('gain 3 whispers')}"]).prompt


def test_a_play_warns_of_what_the_revelation_takes_from_it():
    page = against(rule="played card gives 2", hand=[relic(name="Cup")])
    assert page.tap(page.card("Cup"))["upshot"].text == "The Investigator gains 2 coins."


@pytest.mark.parametrize(
    ("behaviour", "warning"),
    [
        ("players discard each relic", "It makes you discard Cup."),
        ("players return scripture", "It sends Book back to the hand."),
        ("players empty 2 slots", "It empties slots of 1 coin and 1 ink."),
        ("gain 3 per scripture", "It gains 3 ink by its behaviour card."),
    ],
)
def test_ending_a_turn_warns_of_what_a_behaviour_would_do(behaviour, warning):
    mine = {"hand": [relic(name="Cup")], "in_play": [scripture(name="Book")]}
    page = against(behaviour, constellations={NEST: 2}, **mine)
    assert warning in page.send("show end").panel


@pytest.mark.parametrize("kind", BEHAVIOUR.phrases)
def test_the_companion_tells_or_asks_about_every_behaviour(kind):
    effect = BEHAVIOUR.write((Effect(kind, 2, 1),))
    game = companion.Companion.start("obsessive", investigator_sheet(effect), 1)
    for _ in range(9):
        game.make(companion.ROW * companion.STRIDE)
    after = game.events[[event.kind for event in game.events].index("seize") + 1 :]
    told = companion_text.lines(game, [event for event in after if event.kind != "behaviour"])
    assert companion_text.question(game) or told
    assert not [line for line in told if line.text.startswith("You ")]  # as for a correction


def test_the_editor_offers_every_effect_and_condition():
    (picker,) = EffectList({"type": "relic", "effect": "draw 1"}).pickers()
    assert {kind for group in picker.kinds.values() for kind in group} == set(DEVOTEE.phrases)
    groups = [each for each in picker.moments.values() if isinstance(each, dict)]
    assert {when for group in groups for when in group} == set(CONDITIONS)


@pytest.mark.parametrize(
    ("kind", "when", "fault"),
    [
        ("fill", "each discard", None),
        ("play_again", "per relic", "has no amount"),
        ("boost", "each turn", "can't have a condition"),
        ("move", "each extra move", "would set itself off for ever"),
    ],
)
def test_the_editor_keeps_a_condition_or_says_why_not(kind, when, fault):
    page = opened(with_a_deck())
    key = page.shell.screen.address.split()[1]
    page.send(f"open cosmoctopus/card {key} 0")
    page.send(f"effect effect 0 kind {kind}", f"effect effect 0 when {when}")
    is_kept = any(f"{when}: {kind} 1 slot; submerge" in text for text in page.device.values())
    assert fault in page["wording"].text if fault else is_kept
