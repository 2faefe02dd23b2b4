"""Saves: sound, damaged, edited by hand, and made under other rules."""

import json
import sys
import zlib
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inkytable import GameError, bot, load, new_game
from inkytable.core import safe_json, saves
from inkytable.core.game import Game
from inkytable.core.protocol import Seat
from inkytable.cosmoctopus.rules import COSMOCTOPUS
from tests.support.cosmoctopus.table import constellation, coop, hallucination, relic

quick = settings(derandomize=True, database=None, deadline=None, max_examples=300)

JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-3, 100)
    | st.sampled_from([2**63, 2**64, 10**30])
    | st.floats()
    | st.text(max_size=5)
    | st.sampled_from(["draw", "place", "move", "tribute", "begin_turn", "naive"]),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


def played(players=2, steps=40):
    game = Game(
        COSMOCTOPUS, [Seat()] * players, COSMOCTOPUS.configure(players, {}), 5, "000000000abc"
    )
    chooser = bot("random", 5)
    for _ in range(steps):
        game.apply(chooser.choose(game))
    return game


@cache
def sound_saves():
    card, stars = hallucination("gain 2 ink; move 2; draw 1"), constellation()
    table = coop(hand=[card], in_play=[relic()], constellations=[stars], moved=True).play(card)
    return played(1).save(), played(2).save(), table.game.save(), table.keep().game.save()


def sealed(data):
    """A save with a checksum that fits, as an editor who knows the format would make it."""
    data = {key: value for key, value in data.items() if key != "checksum"}
    body = json.dumps(data, sort_keys=True, separators=(",", ":"))
    return json.dumps(data | {"checksum": f"{zlib.crc32(body.encode()):08x}"})


def edited(text, path, value):
    data = part = json.loads(text)
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    return sealed(data)


def paths(value, path=()):
    """The way to every part of a save, and to the first few items of each list."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(len(value), 9)):
            yield (*path, key)
            yield from paths(value[key], (*path, key))


def opened(text):
    try:
        return load(text)
    except GameError:
        return None


def assert_usable(game):
    assert bool(game.actions()) == (game.result is None)
    assert load(game.save()).view(0) == game.view(0)


def test_a_save_keeps_the_id_the_seats_and_the_options():
    seats = [Seat("Zoë 🐙"), Seat("", "random")]
    game = Game.deal(COSMOCTOPUS, seats, 2**64 - 1, {"investigator": "obsessive"})
    loaded = load(game.save())
    assert (loaded.id, loaded.seed, loaded.seats) == (game.id, game.seed, tuple(seats))
    assert loaded.setup == game.setup


def test_a_save_survives_an_editors_layout_and_byte_order_mark():
    text = played().save()
    assert load("\ufeff" + json.dumps(json.loads(text), indent=2) + "\r\n").save() == text


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (None, "A save is text"),
        (b"{}", "A save is text"),
        ("", "not an Inky Table save"),
        ("[1, 2]", "not an Inky Table save"),
        ('{"format": "other"}', "not an Inky Table save"),
        ("[" * 100_000, "not an Inky Table save"),
        ("9" * 10_000, "not an Inky Table save"),
        (" " * 2_000_001, "too long"),
        ('{"format": "inky-table-save", "version": 99}', "newer version"),
        ('{"format": "inky-table-save", "version": 1}', "checksum"),
        (sealed({"format": "inky-table-save", "version": 1}), "missing"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_no_save_is_refused_with_the_reason(text, complaint):
    with pytest.raises(GameError, match=complaint):
        load(text)


def test_a_save_nested_as_deep_as_python_can_read_is_refused():
    for depth in range(sys.getrecursionlimit() - 150, sys.getrecursionlimit()):
        assert opened(f'{{"format":"inky-table-save","id":{"[" * depth}{"]" * depth}}}') is None


@quick
@given(JSON | st.text('"\\[]{}a'))
def test_the_check_of_depth_passes_any_shallow_json(value):
    assert json.dumps(safe_json.loads(json.dumps([value]))) == json.dumps([value])


def test_a_save_of_an_unknown_game_says_so():
    with pytest.raises(GameError, match="'chess', an unknown game"):
        load(edited(played().save(), ["game"], "chess"))


@pytest.mark.parametrize("kept", [0.05, 0.5, 0.999])
def test_a_save_that_was_cut_short_is_called_damaged(kept):
    text = played().save()
    with pytest.raises(GameError, match="damaged"):
        load(text[: int(len(text) * kept)])


@quick
@given(st.data())
def test_a_damaged_save_is_refused_or_is_the_very_same_game(data):
    text = data.draw(st.sampled_from(sound_saves()))
    start = len(text) - data.draw(st.integers(0, len(text)))
    patch = data.draw(st.text('0123456789 -,"[]{}e.\\', max_size=2) | st.text(max_size=3))
    game = opened(text[:start] + patch + text[start + data.draw(st.integers(0, 3)) :])
    assert game is None or game.save() == text


@pytest.mark.slow
@quick
@given(st.data())
def test_an_edited_save_is_refused_or_is_a_usable_game(data):
    text = data.draw(st.sampled_from(sound_saves()))
    path = data.draw(st.sampled_from(list(paths(json.loads(text)))))
    if game := opened(edited(text, path, data.draw(JSON))):
        assert_usable(game)


@pytest.mark.slow
@quick
@given(st.data())
def test_whatever_its_moves_became_a_save_is_refused_or_opens_at_its_position(data):
    text = data.draw(st.sampled_from(sound_saves()))
    history = [path for path in paths(json.loads(text)) if path[0] in ("moves", "runs", "origin")]
    game = opened(edited(text, data.draw(st.sampled_from(history)), data.draw(JSON)))
    assert game is None or game.view(0) == load(text).view(0)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("deck", 0), 92),
        (("discard",), [0]),
        (("row",), []),
        (("tiles", 0), 12),
        (("position",), -1),
        (("players", 0, "pool", 0), -1),
        (("players", 0, "tentacles"), 9),
        (("players", 0, "token"), True),
        (("knowledge", 0), 2),
        (("stack",), []),
        (("stack", -1, 0), "cheat"),
        (("stack", -1, 0), "draw"),
    ],
)
def test_an_impossible_position_is_refused(path, value):
    with pytest.raises(GameError, match="impossible position"):
        load(edited(played().save(), ("snapshot", *path), value))


def test_an_absurd_draw_in_the_history_does_not_keep_a_save_from_opening():
    card = hallucination("draw 1")
    table = coop(hand=[card], moved=True).play(card)
    data = json.loads(table.game.save())
    data["origin"]["snapshot"]["stack"].insert(-1, ["draw", 0, -1, 2**63, 0])
    data["moves"] = [table.action("end").code]
    assert load(sealed(data)).view(0) == table.view


def test_a_save_whose_moves_are_no_longer_legal_opens_from_its_snapshot():
    game = played()
    loaded = load(edited(game.save(), ("moves", 3), 31))
    assert (loaded.view(0), loaded.view(1)) == (game.view(0), game.view(1))
    assert (loaded.actions(), loaded.events(0), loaded.can_undo) == (game.actions(), [], False)


def test_a_save_made_under_other_rules_opens_from_its_snapshot_and_plays_on():
    def deal(setup, rng, events):
        state = COSMOCTOPUS.deal(setup, rng, events)
        state.players[0].pool[0] += 4
        return state

    old = Game.deal(COSMOCTOPUS._replace(deal=deal), [Seat()] * 2, 1, {})
    old.apply(old.actions()[0])
    game, chooser = load(old.save()), bot("random", 1)
    assert game.view(0) == old.view(0)
    while not game.can_undo:
        game.apply(chooser.choose(game))
    again = load(game.save())
    assert (again.save(), again.events(0), again.can_undo) == (game.save(), game.events(0), True)


def test_a_save_plays_with_its_own_cards_and_leaves_other_games_theirs():
    text = played().save()
    cards = saves.read(text).setup.deck["cards"].replace("Blotted Notes", "Older Notes")
    old, new = load(edited(text, ("deck", "cards"), cards)), new_game("cosmoctopus")
    assert "Older Notes" in {card.name for card in old.state.cards}
    assert "Older Notes" not in {card.name for card in new.state.cards}


@pytest.mark.parametrize(
    ("name", "players", "option"),
    [("cosmoctopus", 2, "express"), ("grand_octopus", 3, "quick"), ("cosmic_colors", 2, "short")],
)
def test_a_save_from_before_an_option_existed_opens_with_its_default(name, players, option):
    game = new_game(name, players=players, seed=1)
    older = saves.read(game.save())
    del older.setup.options[option]
    assert load(saves.write(older)).save() == game.save()
