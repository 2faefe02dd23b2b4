"""In a game by link, whose hand a device shows, resignations, and going back to one device."""

import json
import random

import pytest

from inkytable import load
from inkytable.core import links
from inkytable.core.game import Game
from inkytable.core.protocol import Seat
from inkytable.registry import GAMES
from tests.support.cosmoctopus.table import Table
from tests.support.device import Device, Memory
from tests.support.player import by_link, exported, imported, link_on, listed, play_on


def two_friends():
    """It is Bo's first turn, on his device."""
    ann = play_on(by_link("Ann", "Bo")).send("sent")
    return ann, Device().arrive(link_on(ann), "Bo")


def hand_on_show(page, game):
    """The seats whose unseen cards are on the screen."""
    shown = {each.attrs["id"] for each in page.having("id")}
    return {
        seat
        for seat, player in enumerate(game.state.players)
        if any(f"card-{card}" in shown for card in {*player.hand} - {*player.seen_cards})
    }


def resigned(page, seat):
    """Give the link that says so."""
    page.send("home", f"resign {page.game.id} {seat}")
    return link_on(page.tap("Send the result"))


def test_ones_own_link_in_another_browser_asks_who_one_is():
    ann = play_on(by_link("Ann", "Bo"))
    elsewhere = Device().arrive(link_on(ann))
    assert "Play as Bo" in elsewhere.text
    assert "Waiting for Bo" in elsewhere.tap("Play as Ann").text


def test_a_seat_whose_hand_was_shown_stays_through_deleting_and_in_every_tab():
    link = link_on(play_on(by_link("Ann", "Bo")))
    page = Device().arrive(link)
    undecided = Device(page.device).tap("Continue")
    assert "Are you Ann?" in page.tap("Play as Ann").tap("Back").text
    page.tap("Show my hand")
    assert hand_on_show(page, load(link)) == {0}
    assert not page.tap("Send").having("data-do", "unclaim")
    assert "Waiting for Bo" in undecided.tap("Play as Bo").text
    page.send("home").tap("Resign or delete this game").tap("Delete")
    for kind in (links.TURN, links.GAME, links.POSITION):
        assert "Waiting for Bo" in page.arrive(links.write(load(link).as_link(kind))).text


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_no_sequence_of_taps_shows_a_second_hand(seed):
    rng, (ann, bo) = random.Random(seed), two_friends()
    sent = [link_on(ann), link_on(play_on(bo))]
    sent += [links.write(load(sent[1]).as_link(kind)) for kind in (links.GAME, links.POSITION)]
    files = [exported(bo), bo.send("open home").tap("Send").game.save()]
    game, seen = load(sent[1]), set()
    page = ann if seed % 2 else Device().arrive(sent[0], "Ann").tap("Back").tap("Show my hand")
    tabs = [page, Device(page.device)]
    for _ in range(150):
        page, luck = rng.choice(tabs), rng.random()
        if luck < 0.15:
            page.arrive(rng.choice(sent))
        elif luck < 0.18:
            imported(page, rng.choice(files))
        elif luck < 0.25:
            page.send("open home")
        elif controls := [each for each in page.having("data-do") if stays(each)]:
            page.tap(rng.choice(controls)).wait()
        sent += [each.text for each in page.having("id", "link")]
        if page.having("id", "table"):
            seen |= hand_on_show(page, page.game if page.game.id == game.id else game)
    assert seen == {0}


def stays(control):
    """Other games, and the end of this one, have nothing to hide."""
    verb, *rest = control.attrs["data-do"].split() or [""]
    elsewhere = verb in ("start", "play", "resign", "set", "visit") or (
        verb == "open" and rest[0] not in ("table", "home")
    )
    return "disabled" not in control.attrs and not elsewhere


@pytest.mark.parametrize("is_sent_first", [True, False])
def test_a_resignation_that_crosses_a_move_ends_the_game_on_both_devices(is_sent_first):
    ann, bo = two_friends()
    move = link_on(play_on(bo))
    resignation = resigned(ann, 0)
    ann.send("sent" if is_sent_first else "home")
    assert "This game is over" in ann.arrive(move)["notice"].text
    assert "resigned before your last move" in bo.arrive(resignation)["notice"].text
    assert ann.game.moves == bo.game.moves
    ann.send("sent")
    for page, result in ((ann, "Won 0 of 1"), (bo, "Won 1 of 1")):
        assert page.arrive(move).having("data-result")
        assert listed(page) == []
        assert result in page.tap("Records").text


def test_two_resignations_that_cross_end_the_game_once_on_each_device():
    pages = two_friends()
    play_on(pages[1])
    sent = [resigned(page, seat) for seat, page in enumerate(pages)]
    for page in pages:
        page.send("sent")
    for page, link in zip(pages, reversed(sent), strict=True):
        assert page.arrive(link).having("data-result")
        assert listed(page) == []
        assert "of 1" in page.tap("Records").text


def shared_game(*names):
    game = Game.deal(GAMES["cosmoctopus"], [*map(Seat, names)], 1, {})
    return Device.at(Table(game)).tap("Show my hand")


def test_going_on_by_link_can_be_taken_back_until_a_link_is_sent():
    page = play_on(shared_game("Ann", "Bo").send("share").tap("Go on by link"))
    backup = exported(page)
    page.send("open home").tap("Send").tap("Back to one device")
    assert "Pass to Bo" in page.text
    play_on(page.tap("Show my hand").send("share").tap("Go on by link")).send("sent")
    assert "Back to one device" not in page.text
    assert not page.send("all-here").having("id", "curtain")
    elsewhere = Device()
    imported(elsewhere, backup)
    assert "Back to one device" not in elsewhere.send("open home").tap("Send").text


def test_a_game_returns_to_one_device_once_every_friend_has_handed_over():
    ann = play_on(by_link("Ann", "Bo", "Cy"))
    bo = play_on(Device().arrive(link_on(ann), "Bo"))
    cy = Device().arrive(link_on(bo), "Cy").tap("Show my hand").send("share")
    own, *handovers = (link_on(each.tap("One device")) for each in (ann, cy, bo))
    assert "Waiting" not in ann.arrive(own).arrive(handovers[0])["notice"].text
    assert "Waiting for Cy" in ann.text
    assert "all play on this device" in ann.arrive(handovers[1])["notice"].text
    assert "Pass to Cy" in ann.text
    assert hand_on_show(ann.tap("Show my hand"), ann.game) == {2}

    again = link_on(play_on(ann.send("share").tap("Go on by link")).send("sent"))
    for link in (own, *handovers):
        assert "has since gone on" in ann.arrive(link)["notice"].text
    assert len(listed(ann)) == 1
    assert "Your turn, Ann" in cy.arrive(again, "Ann").text


def test_a_turn_that_follows_a_handover_that_was_taken_says_so():
    ann, bo = two_friends()
    ann.arrive(link_on(bo.tap("Show my hand").send("share").tap("One device")))
    assert "since handing over" in ann.arrive(link_on(play_on(bo.send("close"))))["notice"].text
    assert len(listed(ann)) == 2


def test_a_handover_lapses_once_its_sender_has_played_on():
    ann, bo = two_friends()
    handover = link_on(bo.tap("Show my hand").send("share").tap("One device"))
    ann.arrive(link_on(play_on(bo.send("close"))))
    assert "keep their seat" in ann.arrive(handover)["notice"].text
    assert hand_on_show(ann.tap("Show my hand"), ann.game) == {0}


def test_full_storage_still_takes_note_that_a_hand_was_shown():
    _ann, bo = two_friends()
    bo.device.room = bo.device.used
    bo.tap("Show my hand")
    assert "I'm not" not in Device(bo.device).tap("Continue").text


def test_an_older_backup_does_not_undo_a_resignation():
    ann, bo = two_friends()
    slot, backup = ann.game.id, exported(ann)
    resigned(ann.send(f"open table {slot}"), 0)
    imported(ann.send("sent", "home"), backup)
    assert listed(ann) == []
    assert ann.arrive(link_on(play_on(bo))).having("data-result")


def test_a_game_by_link_is_never_stored_without_its_seat():
    class NoNotes(Memory):
        def set(self, key, value):
            return "/note/" not in key and super().set(key, value)

    page = Device(NoNotes()).arrive(link_on(play_on(by_link("Ann", "Bo"))))
    assert page.unsaved
    assert listed(Device(page.device)) == []


def test_a_game_by_link_from_the_first_release_keeps_its_seat():
    ann, _bo = two_friends()
    link = link_on(ann)
    for key in list(ann.device):
        if "/seat/" in key:
            del ann.device[key]
        elif "/note/" in key:
            ann.device[key] = json.dumps({"by_link": True, "seat": 0, "is_unsure": True})
    page = Device(ann.device).tap("Resign or delete this game").tap("Delete")
    assert not page.arrive(link).having("data-do", "unclaim")
    assert "Waiting for Bo" in page.text


def test_beside_an_app_that_links_cannot_reach_the_page_offers_to_copy_a_new_link(monkeypatch):
    ann = play_on(by_link("Ann", "Bo"))
    link = link_on(ann)
    assert "installed app" not in Device().arrive(link).text
    monkeypatch.setattr(Device, "is_beside_the_app", True)
    assert Device().arrive(link[link.index("#") :])["link-for-app"].text == link
    assert "installed app" not in ann.arrive(link).text
