"""Races, positions and play by link, between devices."""

from itertools import count

import pytest

from inkytable import bot, load, new_game
from inkytable.core import envelope, links, replay, saves
from inkytable.core.game import Game
from inkytable.core.protocol import Seat
from inkytable.cosmoctopus.rules import COSMOCTOPUS
from tests.support.cosmoctopus.games import RING, at_round, won
from tests.support.cosmoctopus.table import Table
from tests.support.device import GIVE_UP, Device
from tests.support.player import by_link, imported, link_on, listed, make_a_move, play_on
from tools.paths import ROOT


def race(**options):
    game = won(**options)
    return game, link_on(Device.at(Table(game)).tap("Race friends"))


def test_a_race_is_the_same_deal_from_the_start():
    game, link = race(layout=RING)
    page = Device().arrive(link).tap("Play")
    assert (page.game.seed, page.game.setup, page.game.move_count) == (game.seed, game.setup, 0)


@pytest.mark.slow
def test_the_ghost_keeps_the_senders_pace_and_the_same_play_ties():
    game, link = race()
    page, ghosts = Device().arrive(link).tap("Play"), {}
    slot = page.game.id
    for code in game.moves:
        ghosts[page.game.state.round] = page["ghost-score"].text
        page.game.apply(page.game.action(code))
        page.send("refresh")
    assert tuple(map(int, ghosts.values())) == replay.score(game.record(), 0).race
    assert page.game.id == slot != game.id
    page.tap("The race")
    assert [each.text for each in page.having("class", "place")] == ["1", "1"]


def test_a_link_opened_twice_goes_on_and_leaves_other_games_alone():
    link, page = race()[1], Device().play_solo()
    own = page.game.save()
    make_a_move(page.arrive(link).tap("Play"))
    made = page.game.moves[:]
    assert page.arrive(link).tap("Continue").game.moves == made
    assert len(listed(page)) == 2
    assert own in page.device.values()


def test_a_position_is_a_copy_that_never_replaces_the_senders_game():
    page = Device.at(Table(at_round(3))).tap("Menu").tap("Share")
    link, moves = link_on(page), page.game.moves[:]
    assert link.startswith("https://example.org/inky/#inkyG")
    assert Device().arrive(link).game.moves == moves
    later = page.tap("Back").play_a_turn().game.save()
    assert page.arrive(link).game.moves == moves
    assert later in page.device.values()


def test_with_no_public_address_the_bare_code_is_shared_and_can_be_pasted(monkeypatch):
    monkeypatch.setattr(Device, "address", "")
    code = link_on(Device.at(Table(at_round(3))).send("share"))
    assert code.startswith(envelope.MARK)
    page = Device().tap("With friends").tap("Paste a link").send(f"paste {code}").tap("Open")
    assert page.game.moves == at_round(3).moves


def test_a_finished_game_can_be_watched_and_tried():
    game = won()
    page = Device().arrive(link_on(Device.at(Table(game)).tap("Share this game")))
    assert "Your friend wins" in page.text
    captions = page.tap("Watch the game").wait()
    assert sum("Moved to" in each for each in captions) >= game.state.round
    assert page.tap("Leave the replay").tap("Try this deal").tap("Play")["ghost-score"]
    assert (page.game.seed, page.game.move_count) == (game.seed, 0)


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [(lambda link: link[:-9], "cut short"), (lambda link: link[:-1] + "!0", "altered")],
)
def test_a_bad_link_says_so_and_leaves_the_game_on_screen(damage, complaint):
    page = Device().play_solo()
    before = dict(page.device)
    assert complaint in page.arrive(damage(at_round(2).link()))["notice"].text
    assert page["table"]
    assert page.device == before


def test_a_link_from_a_newer_version_opens_after_the_update(monkeypatch):
    link = at_round(2).link()
    with monkeypatch.context() as older:
        older.setattr("inkytable.core.links.VERSION", 0)
        page = Device().arrive(link)
        assert "Update to open it" in page["notice"].text
    assert page.reload()["home"]
    assert Device(page.device, page.tab, version="2").game.moves == at_round(2).moves


def test_the_list_says_where_a_game_by_link_stands():
    ann = by_link("Ann", "Bo")
    assert "Your turn" in listed(ann)[0]
    assert "determined cheat" in play_on(ann.tap("Continue")).text
    assert "Not sent yet" in listed(ann)[0]
    link = link_on(ann.tap("Send").send("sent"))
    assert "Waiting for Bo" in listed(ann)[0]
    assert link_on(ann.tap("Send again")) == link


def test_a_turn_shows_what_happened_and_then_only_ones_own_seat():
    ann = play_on(by_link("Ann", "Bo"))
    bo = Device().arrive(link_on(ann), "Bo")
    assert "Your turn, Bo" in bo.text
    assert "Ann Turn 1" in bo.text
    ann.arrive(link_on(play_on(bo)))
    assert "Bo Turn 1" in ann.text
    assert "Ann Turn 1" not in ann.text
    state = bo.tap("Back").game.state
    unseen = set(state.players[0].hand) - set(state.players[0].seen_cards)
    assert unseen
    assert not any(state.cards[card].name in bo.html for card in unseen)
    assert not bo.having("data-play")


@pytest.mark.parametrize("names", [("Ann", "Bo"), ("Ann", "Bo", "Cy")])
def test_friends_finish_a_game_and_each_has_it_once(names):
    pages = [by_link(*names).send("refresh"), *(Device() for _ in names[1:])]
    page = pages[0]
    for turn in range(2 * len(names) + 1):  # twice round the table, and on to the next seat
        link = link_on(play_on(page))
        seat = load(link).to_move
        page = pages[seat].arrive(link, claiming=0 < seat == turn + 1 and names[seat])
    page.send("open home", f"manage {load(link).id}").tap("Resign")
    link = link_on(page.tap("Send the result"))
    page.send("sent")
    for each in pages:
        assert each.arrive(link).arrive(link).having("data-result")
        assert listed(each) == []
        assert "of 1" in each.tap("Records").text


def test_an_older_link_never_rolls_back_and_a_diverged_one_keeps_both():
    ann = play_on(by_link("Ann", "Bo"))
    first = link_on(ann)
    tries = (link_on(play_on(Device().arrive(first, "Bo"), seed)) for seed in count())
    replies = [reply := next(tries), next(each for each in tries if each != reply)]
    moves = ann.arrive(replies[0]).game.moves[:]
    assert "older" in ann.arrive(first)["notice"].text
    assert ann.game.moves == moves
    assert "Both are kept" in ann.arrive(replies[1])["notice"].text
    assert ann.game.moves == load(replies[1]).moves != moves
    assert ann.arrive(replies[0]).game.moves == moves
    assert len(listed(ann)) == 2


def test_there_is_no_link_to_send_in_ones_own_turn():
    page = by_link("Ann", "Bo").send("share")
    assert "Take your turn first" in page.text
    assert not page.having("id", "link")


def test_a_wrong_seat_can_be_changed_until_its_hand_is_shown():
    link = link_on(play_on(by_link("Ann", "Bo")))
    elsewhere = Device().arrive(link, "Bo").tap("I'm not Bo").tap("Play as Ann")
    assert "Waiting for Bo" in elsewhere.text
    bo = play_on(elsewhere.tap("I'm not Ann").tap("Play as Bo"))
    assert "Send this to Ann" in bo.text
    assert not bo.having("data-do", "unclaim")


def test_a_stale_end_screen_leaves_another_tabs_new_attempt_alone():
    link = links.write(at_round(2).as_link(links.POSITION))
    first = Device().arrive(link)
    first.send("home", f"resign {first.game.id} 0")
    attempt = make_a_move(Device(first.device).arrive(link)).game.save()
    assert first.send("refresh").having("data-result")
    assert attempt in first.tap("Home").device.values()


def test_a_game_on_one_device_can_go_on_by_link():
    game = Game.deal(COSMOCTOPUS, [Seat("Ann"), Seat(bot="easy"), Seat("Bo")], 1, {})
    ann = Device.at(Table(game)).tap("Show my hand").send("share").tap("Go on by link")
    assert "Your turn, Bo" in Device().arrive(link_on(play_on(ann)), "Bo").text


@pytest.mark.slow
def test_a_link_from_python_can_be_played_out_on_one_device():
    game, chooser = new_game("cosmoctopus", 2, 1, express=True), bot("easy", 1)
    while max(each.tentacles for each in game.state.players) < 7:
        game.apply(chooser.choose(game))
    assert play_on(Device().arrive(game.link())).having("data-result")


def test_a_turn_updates_a_save_from_before_an_option_existed():
    page = Device().arrive(link_on(play_on(by_link("Ann", "Bo"))), "Bo")
    ((key, text),) = [each for each in page.device.items() if "/save/" in each[0]]
    older = saves.read(text)
    del older.setup.options["express"]
    friend = Device().arrive(link_on(play_on(page)), "Ann")
    page.send("home").device[key] = saves.write(older)
    assert len(listed(page.arrive(link_on(play_on(friend))))) == 1


def test_a_challenge_that_was_begun_in_the_first_release_is_judged_at_its_end():
    page = Device()
    imported(page, (ROOT / "tests/samples/backup-v1.json").read_text("utf-8"))
    assert "The challenge stands" in page.send("open home").tap("Continue").send(GIVE_UP).text
    assert page.tap("Try this deal again")["ghost-score"]


def test_a_game_that_awaits_ones_turn_is_listed_above_play():
    page = by_link("Ann", "Bo").send("home", "start cosmic_colors", "home", "start cosmoctopus")
    text = page.send("home").text
    assert text.index("Your turn") < text.index("New game") < text.index("You, Old Brine")
