"""The casebook on the page: its map, its stars, its lessons and its investigators."""

import pytest

from app.storage import progress
from app.storage.progress import Progress
from app.storage.store import Storage
from inkytable import load
from tests.support.device import GIVE_UP, WAIT, Device, Memory
from tests.support.player import exported, imported, kept, listed
from tests.support.solo_gallery import CASES, opening, own_moves, winning


def stars(page):
    return dict(progress.read(Storage(page.device, Memory())).stars)


def open_cases(page):
    page.send("open cosmoctopus/casebook")
    return [key for key in CASES if page[f"case-{key}"].attrs["data-do"] != "locked"]


def having_won(*keys):
    page = Device()
    progress.add(Storage(page.device, Memory()), Progress(stars=dict.fromkeys(keys, 1)))
    return page


def test_three_cases_are_open_and_any_win_opens_one_more():
    page = Device()
    assert open_cases(page) == ["pockets", "thirteen", "beat"]
    assert "Win any one" in page.tap(page["case-string"])["notice"].text
    assert open_cases(page.send(*winning("beat"))) == ["pockets", "thirteen", "beat", "string"]


@pytest.mark.slow
@pytest.mark.parametrize("case", ["pockets", "partner", "duel", "tide"])
def test_the_proofs_earn_all_three_stars_against_the_pages_own_bots(case):
    page = Device().send(*winning(case))
    assert stars(page)[case] & 3 == 3
    assert stars(page.send(*winning(case, "feat_proof")))[case] == 7
    assert "3 stars" in page.send("open home").text


@pytest.mark.slow
def test_a_loss_earns_nothing_takes_nothing_away_and_still_offers_the_next_case():
    page = Device().send(*opening("thirteen"), GIVE_UP)
    assert stars(page) == {}
    assert "Case 3" in page.tap("Next case").text
    before = stars(page.send(*winning("thirteen")))
    assert stars(page.tap("Try again").send(GIVE_UP)) == before


@pytest.mark.slow
def test_a_hint_leaves_only_the_first_star():
    moves = own_moves(load(CASES["pockets"]["proof"]))
    page = Device().send(*opening("pockets"), "hint")
    assert "only the first star" in page["notice"].text
    page.send("hint", WAIT, "close", *moves)
    assert stars(page) == {"pockets": 1}
    assert "not with a hint" in page["awards"].text


def test_with_every_case_won_the_next_is_one_that_lacks_a_star():
    page = having_won(*CASES).send(*opening("rising"), GIVE_UP)
    assert "Case 1:" in page.tap("Next case").text


def test_a_case_is_continued_or_begun_again_and_never_listed_twice():
    page = Device().send(*opening("pockets")).play_a_turn()
    begun = page.game.id
    assert "Turn 2 · par" in page["banner"].text
    assert page.tap(page["banner"]).tap("Continue").game.id == begun
    assert page.tap(page["banner"]).tap("Start again").game.move_count == 0
    (only,) = listed(page)
    assert "Case 1: Empty Pockets" in only


@pytest.mark.slow
@pytest.mark.parametrize("case", [*CASES][:4])
def test_a_lesson_speaks_at_every_decision_until_its_case_is_won(case):
    page, said = Device().send(*opening(case)), set()
    for intent in own_moves(load(CASES[case]["proof"])):
        said |= {page["coach"].text} if page.having("data-play") else set()
        page.send(intent)
    assert len(said) >= 2
    again = page.tap("Try again")
    assert not any(each.text in said for each in again.having("id", "coach"))


def test_a_case_is_recorded_apart_from_free_play():
    page = Device().send(*winning("pockets"))
    assert "Casebook Won 1 of 1" in page.send("open records").text
    assert "Best level beaten" not in page.text
    assert len(kept(page)) == 1


def test_a_beaten_investigator_can_be_met_in_free_play():
    page = Device().send("open cosmoctopus/setup investigator", "set detective constable")
    assert "detective" not in page.send("deal").game.setup.options
    page.send(*winning("beat"), "open cosmoctopus/setup investigator").tap("Constable Pell")
    assert page.send("deal").game.setup.options["detective"] == "constable"
    assert "Walks the Same Beat" in page.send("show investigator").panel


def test_stars_travel_in_a_backup_and_join_those_already_there():
    page = Device().send(*winning("pockets"))
    report = imported(page, exported(having_won("pockets", "beat")))
    assert "your stars" in report
    assert stars(page) == {
        "pockets": stars(Device().send(*winning("pockets")))["pockets"],
        "beat": 1,
    }
