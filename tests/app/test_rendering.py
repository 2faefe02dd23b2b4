"""Markup that is kept between drawings must be what a fresh drawing would give."""

import random

import pytest

from app.base import i18n
from app.base.rendering import recent
from inkytable import new_game
from tests.support.device import Device, Memory
from tools.site import messages


def test_recent_keeps_only_its_latest_calls():
    made = []
    macro = recent(lambda item: made.append(item["n"]) or str(item["n"]), 2)
    assert [macro({"n": n}) for n in (1, 2, 1, 3, 1)] == ["1", "2", "1", "3", "1"]
    assert made == [1, 2, 3, 1]


@pytest.mark.parametrize("keep", [recent, i18n.cached])
def test_nothing_is_kept_across_a_change_of_language(keep):
    word, said = keep(i18n._), []
    for language in ("en", "hu", "en"):
        i18n.use(messages.catalogue(language))
        said.append(word("Settings"))
    assert said == ["Settings", "Beállítások", "Settings"]


@pytest.mark.slow
@pytest.mark.parametrize("players", [1, 3])
def test_a_table_is_drawn_the_same_with_nothing_kept(players):
    game, rng = new_game("cosmoctopus", players=players, seed=players), random.Random(1)
    page = Device(Memory({f"inky-table/save/{game.id}": game.save()}))
    page.send(f"open table {game.id}")
    for _tap in range(60):
        while page.pause is not None:
            page.send("next")
        with_all_kept = page.shell.page.markup(page.shell.screen)
        i18n.forget()
        assert page.shell.page.markup(page.shell.screen) == with_all_kept
        plays = [each.attrs for each in page.screen.elements if "data-play" in each.attrs]
        page.send(rng.choice(plays)["data-do"])
