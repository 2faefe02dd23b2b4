"""Links: their size, and what becomes of them in chats, in other versions and in bad hands."""

import re
import statistics
import zlib
from functools import cache
from itertools import count
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inkytable import GameError, bot, load, new_game
from inkytable.core import envelope, links, replay
from inkytable.core.game import Game
from inkytable.core.protocol import Seat
from inkytable.cosmoctopus.editions import LATEST
from inkytable.cosmoctopus.realm.layouts import LAYOUTS
from inkytable.cosmoctopus.rules import COSMOCTOPUS
from inkytable.registry import GAMES
from tests.support.cosmoctopus.games import RING, played, won
from tests.support.cosmoctopus.table import Table

quick = settings(derandomize=True, database=None, deadline=None, max_examples=300)


@cache
def sound_links():
    games = played(steps=0), played(steps=30), played(3, steps=150, layout=RING, hands="draft")
    return [game.link() for game in games]


def portrait(game):
    return game.id, game.seats, game.setup, game.seed, game.moves, game.view(0), game.events(0)


def opened(text):
    try:
        return load(text)
    except GameError:
        return None


def contents(link):
    return bytearray(zlib.decompress(envelope.unseal(link)[1:], -15))


def forged(data, version=links.VERSION):
    return envelope.seal(bytes([version]) + zlib.compress(bytes(data), 9, -15))


@pytest.mark.parametrize("steps", [0, 1, 37, None])
@pytest.mark.parametrize("options", [{}, {"layout": RING, "bridge": True, "express": True}])
def test_a_link_opens_as_the_same_game(steps, options):
    game = played(2, steps=steps, **options)
    assert portrait(load(game.link())) == portrait(game)


def test_a_link_keeps_names_bots_the_largest_seed_and_a_resignation():
    game = Game.deal(COSMOCTOPUS, [Seat("Zoë <b>🐙"), Seat("", "hard")], 2**64 - 1, {})
    game.resign(1)
    assert portrait(load(game.link())) == portrait(game)


def test_a_resampled_copy_has_no_link():
    with pytest.raises(GameError, match="don't begin at the deal"):
        played(2, steps=9).resample(0).link()


def test_a_link_is_letters_and_digits_in_short_runs():
    link = played(4).link()
    assert re.fullmatch(r"([0-9A-Za-z]{1,200}-)+[0-9A-Za-z]{1,200}", link)


def test_whole_games_fit_their_sizes():
    solo = [len(played(seed=seed, level="easy").link()) for seed in range(5)]
    assert statistics.median(solo) < 400
    assert max(len(played(4, seed).link()) for seed in range(3)) < 1900


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_challenge_is_under_120_characters(layout):
    game = played(seed=2**48 - 1, layout=layout, investigator="relentless", hands="starter")
    score = replay.Score(0, True, 3, (0, 0, 1, 1, 1, 3, 3, 4, 4, 4, 4, 5, 5, 7, 7, 7, 7, 7, 7, 8))
    start = game.record()._replace(moves=[], seed=2**64 - 1)
    text = links.write(links.Link(links.CHALLENGE, game.id, game.seats, start, score))
    assert len(text) < 120
    assert links.read(text, GAMES).to_beat == score


@pytest.mark.parametrize(
    "carry",
    [
        "https://example.org/inky-table/?utm_source=chat#{}".format,
        "https://example.org/#{}?fbclid=IwAR0x&utm_medium=1".format,
        "https://example.org/inky-table-save/inkyGames/#{}".format,
        'Your turn! <https://example.org/#{}>. See "you" on 3 May'.format,
        "\ufeff  {}\r\n".format,
        lambda link: "\r\n> ".join(re.findall(".{1,70}", link)),
        lambda link: "\u200b".join(re.findall(".{1,30}", link)),
        lambda link: link.replace("-", "\u2011"),
        lambda link: "https://example.com/out?to=" + quote(f"https://example.org/#{link}", ""),
    ],
)
def test_a_link_survives_a_chat(carry):
    link = sound_links()[2]
    assert load(carry(link)).link() == link


def test_every_cut_says_so():
    link = sound_links()[2]
    for length in range(len(envelope.MARK), len(link)):
        with pytest.raises(GameError, match="cut short"):
            load(link[:length])


def test_every_changed_character_says_so():
    link = sound_links()[1]
    for at in range(len(envelope.MARK), len(link)):
        with pytest.raises(GameError, match=r"altered|cut short"):
            load(link[:at] + ("A" if link[at] != "A" else "B") + link[at + 1 :])


@pytest.mark.slow
@quick
@given(st.data())
def test_a_damaged_link_is_refused_or_is_the_very_same_game(data):
    link = text = data.draw(st.sampled_from(sound_links()))
    for _ in range(data.draw(st.integers(1, 3))):
        start = data.draw(st.integers(0, len(text)))
        patch = data.draw(st.text("09azAZ-%#", max_size=2) | st.text(max_size=3))
        text = text[:start] + patch + text[start + data.draw(st.integers(0, 3)) :]
    game = opened(text)
    assert game is None or game.link() == link


@quick
@given(st.text() | st.text("09azAZ-").map(envelope.MARK.__add__))
def test_any_other_text_is_refused(text):
    assert opened(text) is None


@pytest.mark.slow
@quick
@given(st.data())
@pytest.mark.filterwarnings("ignore:A rule was corrected")
def test_a_forged_link_is_refused_or_is_a_usable_game(data):
    body = contents(data.draw(st.sampled_from(sound_links())))
    at = data.draw(st.integers(0, len(body)))
    body[at : at + data.draw(st.integers(0, 2))] = data.draw(st.binary(max_size=3))
    if game := opened(forged(body)):
        assert bool(game.actions()) == (game.result is None)
        assert load(game.save()).view(0) == load(game.link()).view(0) == game.view(0)


@pytest.mark.parametrize(
    "change",
    [
        lambda body: forged(body, version=links.VERSION + 1),
        lambda body: forged(bytes([9]) + body[1:]),
        lambda body: forged(body[:1] + bytes([LATEST + 1]) + body[2:]),
        lambda body: forged(body[:2] + bytes([len(links.KINDS)]) + body[3:]),
    ],
    ids=["format", "game", "edition", "kind"],
)
def test_a_link_from_a_newer_version_says_to_update(change):
    with pytest.raises(GameError, match=r"newer version.*Update"):
        load(change(contents(sound_links()[1])))


@pytest.mark.parametrize(
    "message",
    [
        "https://example.org/#{link:.40}… https://example.org/#{link}",
        "{link:.40}...\n{link}",
        "inky Game: {link}",
        "Slinky Games, inky-G and #inkyGo! {link} inky Game",
    ],
)
def test_a_whole_link_is_found_after_a_preview_or_words_that_spell_its_mark(message):
    link = sound_links()[1]
    assert load(message.format(link=link)).link() == link


def test_a_link_with_a_later_bot_level_says_to_update(monkeypatch):
    game = new_game("cosmoctopus", players=2, seed=1)
    game.seats = (Seat(), Seat(bot="master"))
    with monkeypatch.context() as later:
        later.setattr(links, "_SITTERS", (*links._SITTERS, "master"))
        link = game.link()
    with pytest.raises(GameError, match=r"newer version.*Update"):
        load(link)


def test_a_link_past_the_limits_is_refused():
    with pytest.raises(GameError, match="too long for a link: over 100,000"):
        load(sound_links()[0] + " " * envelope.MOST_CHARACTERS)
    with pytest.raises(GameError, match="damaged"):
        load(forged(b"\x80" * 20_000_000))
    record = played(steps=0).record()._replace(moves=[0] * (links.MOST_MOVES + 1))
    with pytest.raises(GameError, match="can hold 20,000 moves"):
        links.write(links.Link(links.GAME, "a", (Seat(),), record))


def test_a_link_that_crosses_a_corrected_rule_opens_up_to_it_and_says_so():
    def apply(state, code, watch):
        COSMOCTOPUS.apply(state, code, watch)
        if state.round == 4 and state.deck[0] > state.deck[1]:
            state.deck[:2] = state.deck[1::-1]

    rules = COSMOCTOPUS._replace(apply=apply)
    seed = next(n for n in count() if (deck := played(1, n, steps=0).state.deck)[0] > deck[1])
    old, chooser = Game.deal(rules, [Seat()], seed, {}), bot("random", 1)
    while old.state.round < 7:
        old.apply(chooser.choose(old))
    with pytest.warns(UserWarning, match="A rule was corrected"):
        game = load(old.link())
    assert game.state.round == 3
    assert game.moves == old.moves[: game.move_count]


def test_wins_rank_by_fewest_turns_and_then_by_lead():
    def rank(won, turns, lead):
        return replay.Score(0, won, lead, (0,) * (turns - 1) + (8 if won else 7,)).rank()

    assert rank(True, 14, 1) > rank(True, 15, 6) > rank(True, 15, 2) > rank(False, 9, -1)


def test_a_tentacle_at_the_start_of_a_turn_counts_for_that_turn():
    row = "name,type,cost,effect\n" + "Clock,relic,0,each turn: gain 1 tentacle\n" * 20
    table = Table(new_game("cosmoctopus", seed=1, deck=row))
    table.game.apply(table.game.actions()[0])
    while table.prompt != "play_step":
        table.game.apply(table.game.actions()[0])
    table.play("Clock").end_turn()
    assert replay.score(table.game.record(), 0).race == (0, 1)


def test_a_score_has_the_tentacles_at_the_end_of_each_turn():
    game = won()
    gains = [event for event in game.events(0) if event.kind in ("turn", "tentacle")]
    race, tentacles = {}, 3
    for event in (each for each in gains if each.seat == 0):
        tentacles += event.amount if event.kind == "tentacle" else 0
        race[event.amount if event.kind == "turn" else len(race)] = min(8, tentacles)
    score = replay.score(game.record(), 0)
    assert score.race == tuple(race.values())
    assert (score.won, score.lead) == (True, 8 - game.state.investigator.tentacles)
