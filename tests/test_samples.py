"""What released versions wrote must open whole in every later one. Samples are never changed."""

import json
from pathlib import Path

import pytest

from inkytable import load
from tests.app.device import Device
from tests.app.test_keeping import imported
from tests.app.test_links import listed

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


def test_a_backup_comes_in_whole():
    page = Device()
    report = imported(page, (SAMPLES / "backup-v1.json").read_text("utf-8"))
    assert report.startswith("Imported 2 games. Imported 2 other things")
    assert "Not sent yet" in listed(page)[1]
    assert page.tap("Continue")["ghost-score"]
