"""What released versions wrote must open whole in every later one. Samples are never changed."""

import json
from pathlib import Path

import pytest

from inkytable import load
from inkytable.registry import GAMES as REGISTRY
from tests.support.device import Device
from tests.support.own_deck import opened
from tests.support.player import imported, listed

SAMPLES = Path(__file__).with_name("samples")
GAMES = {
    f"{path.stem}: {name}": sample
    for path in SAMPLES.glob("games-*.json")
    for name, sample in json.loads(path.read_text("utf-8")).items()
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", GAMES)
def test_a_save_or_a_link_opens_as_it_did(name):
    game = load(GAMES[name]["text"])
    assert GAMES[name]["opens_as"] == {
        "moves": game.move_count,
        "round": game.state.round,
        "to_move": game.to_move,
        "winners": game.result and list(game.result.winners),
        "actions": [str(action) for action in game.actions()],
    }


@pytest.mark.parametrize("version", [1, 2])
def test_the_words_of_links_are_only_added_to(version):
    for name, words in json.loads(
        (SAMPLES / f"link-words-v{version}.json").read_text("utf-8")
    ).items():
        assert list(REGISTRY[name].linking.words[: len(words)]) == words


def test_a_backup_comes_in_whole():
    page = Device()
    report = imported(page, (SAMPLES / "backup-v1.json").read_text("utf-8"))
    assert report.startswith("Imported 2 games. Imported 2 other things")
    assert "Not sent yet" in listed(page)[1]
    assert page.tap("Continue")["ghost-score"]


def test_a_backup_keeps_records_settings_a_guide_a_deck_and_a_companion():
    page = Device()
    imported(page, (SAMPLES / "backup-v1-box.json").read_text("utf-8"))
    assert "Lost 1:8 in 17 turns daily" in page.send("open records").text
    assert page.preferences["sound"] == "off"
    assert page.send("open table 577345dd175f")["coach"].text.startswith("Then you may play")
    assert page.send("open table 426d49152b70").game.move_count == 19
    assert page.send("open table b47febe92578")["pile-0"].text == "2"
    assert "=Árvíztűrő" in opened(page).text


@pytest.mark.filterwarnings("error")
def test_a_deck_file_keeps_its_fingerprint_and_so_its_links():
    link, deck = ((SAMPLES / f"deck-v1.{kind}").read_text("utf-8") for kind in ("link", "csv"))
    game = load(link, deck=deck)
    assert (game.move_count, game.state.cards[1].name) == (19, "=Árvíztűrő")


@pytest.mark.filterwarnings("error")
def test_a_deck_in_the_second_editions_language_keeps_its_links():
    link, deck = ((SAMPLES / f"deck-v2.{kind}").read_text("utf-8") for kind in ("link", "csv"))
    game = load(link, deck=deck)
    assert (game.move_count, game.state.round) == (60, 9)
    assert "Üstökös" in {card.name for card in game.state.cards}


def test_a_backup_keeps_stars_a_rating_a_race_and_a_game_of_each_mode():
    page = Device()
    report = imported(page, (SAMPLES / "backup-v1-progress.json").read_text("utf-8"))
    assert report.startswith("Imported 7 games. Imported 2 results. Imported your stars")
    assert "3 Casebook stars 839 Puzzle rating" in page.send("open records").text
    assert "Bo Lost 6:8 in 15 turns" in page.send("open race a4ebfb38d1b0 1")["places"].text
    assert page.send("round 2").tap("Continue").game.state.round == 2
    games = " ".join(listed(page))
    assert all(each in games for each in ("Waiting for", "Race", "Case 3", "Score 9"))


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("puzzle", "Árvíz sends you a puzzle"),
        ("race", "Árvíz invites you to a race"),
        ("race of two", "Bo and Árvíz have played it"),
        ("position with help", "This game had help: hinted"),
        ("grand_octopus turn", "Árvíz invites you to a game by link"),
    ],
)
def test_a_link_lands_on_its_card(name, shown):
    assert shown in Device().send(f"arrive {GAMES[f'games-v2: {name}']['text']}").text
