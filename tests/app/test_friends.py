"""With friends: its two taps, invitations, races between devices, and turns' messages."""

import json
import random
from datetime import date

import pytest

from app.modes import daily
from app.storage import races as stored
from app.storage.races import Kept
from app.storage.store import Storage
from inkytable import bot
from inkytable.core import links, races
from inkytable.core.game import Game
from inkytable.core.protocol import Seat
from inkytable.registry import GAMES
from tests.support.cosmoctopus.games import at_round, won
from tests.support.cosmoctopus.table import Table
from tests.support.device import GIVE_UP, WAIT, Device, Memory
from tests.support.friends_gallery import finished, race_link, run_of
from tests.support.player import by_link, exported, imported, kept, link_on, play_on
from tests.support.solo_gallery import winning
from tools.paths import ROOT


def named(name):
    return Device().send("open friends", f"rename {name}")


def finish(page, luck):
    player = bot("easy", luck)
    while page.game.result is None:
        page.game.apply(player.choose(page.game))
    return page.send("refresh", WAIT).tap("The race")


def table(page, name):
    return page["places"].text.replace("You", name)


@pytest.mark.parametrize("game", GAMES)
def test_two_taps_lead_to_each_way_of_playing(game):
    def after(intent):
        page = named("Ann").send("open home").tap("With friends")
        return page.tap(*page.having("data-do", f"{intent} {game}"))

    assert "Your race" in after("race")["invitation-card"].text
    for way, mode in (("here", "free"), ("by-link", "by_link")):
        page = after(f"gather {way}")
        assert sorted(seat.name for seat in page.game.seats if not seat.bot) == ["", "Ann"]
        assert page.shell.screen.session.mode.name == mode


def test_the_first_player_is_drawn_by_lot_and_this_device_keeps_its_own_seat():
    pages = [named("Ann").send("gather by-link cosmoctopus") for _ in range(24)]
    seats = [page.shell.screen.session.mode.seat for page in pages]
    assert {*seats} == {0, 1}
    assert {page.game.seats[seat].name for page, seat in zip(pages, seats, strict=True)} == {"Ann"}


def test_a_position_lands_on_a_card_with_its_sender_its_terms_and_its_help():
    sender = Device.at(Table(at_round(3)), "rename <i>Zoë</i>", "hint", WAIT, "close", "share")
    page = Device().send(f"arrive {link_on(sender)}")
    card = page["invitation-card"].text
    for part in ("<i>Zoë</i> sends you", "Cosmoctopus", "Naïve", "minutes", "turn 3", "hinted"):
        assert part in card
    assert page.reload().having("id", "invitation")
    assert page.tap("Play").reload().having("id", "table")


@pytest.mark.parametrize("way", ["race", "gather by-link"])
@pytest.mark.parametrize("game", GAMES)
def test_learning_returns_to_the_invitation(game, way):
    host = named("Ann").send(f"{way} {game}")
    guest = Device().send(f"arrive {link_on(play_on(host) if way != 'race' else host)}")
    card = guest["invitation-card"].text
    assert "Ann invites you" in card
    assert guest.tap("Learn first").having("id", "coach")
    assert guest.reload().send("guide quit")["invitation-card"].text == card


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_group_ends_with_one_table_in_whatever_order_links_are_opened(game):
    names = ["Ann", "Bo", "Cy", "Di"]
    host, *guests = pages = [named(each) for each in names]
    invitation = link_on(host.send(f"race {game}"))
    results = [
        link_on(finish(page.arrive(invitation).tap("Play"), n)) for n, page in enumerate(pages)
    ]
    for n, page in enumerate(guests):
        for link in random.Random(n).sample(results * 2, 8):
            page.arrive(link)
    host.arrive(link_on(guests[0]))  # one link passes on all that its sender knows
    assert len({table(page, name) for page, name in zip(pages, names, strict=True)}) == 1
    assert len(host.having("class", "place")) == 4
    assert host.tap(host.having("aria-label", "Watch the game: Bo")[0]).having("id", "reel")


def test_nothing_of_a_rivals_game_shows_before_ones_own_is_over():
    game = won()
    page = Device().arrive(race_link(game, run_of(game, 1, "Bo")))
    assert "Bo has played it" in page.text
    assert "Won" not in page.text
    assert not page.send("watch 00000001").having("id", "reel")
    assert "Bo " in page.tap("Play")["banner"].text
    assert "Won" not in page.tap(page["banner"]).text


def test_only_a_first_try_ranks():
    link = race_link(won())
    page = Device().arrive(link).tap("Play").play_a_turn()
    page.send("home", f"delete {page.game.id}").arrive(link).tap("Play")
    assert "You retried" in finish(page, 1)["places"].text
    before = page["places"].text
    assert page.send("run")["places"].text == before


@pytest.mark.slow
def test_friends_who_each_ask_for_a_rematch_get_one_deal_and_a_running_score():
    ann, bo = named("Ann").send("race cosmoctopus"), named("Bo")
    bo.arrive(link_on(ann))
    for number in (1, 2):
        ann.tap("Play")
        bo.tap("Play")
        assert ann.game.seed == bo.game.seed
        seed = ann.game.seed
        bo.send(GIVE_UP).tap("The race")
        ann.game.apply(bot("normal", 0).choose(ann.game))
        while ann.game.result is None:
            ann.game.apply(bot("normal", 0).choose(ann.game))
        ann.send("refresh", WAIT).tap("The race")
        one, other = link_on(ann), link_on(bo)
        ann.arrive(other), bo.arrive(one)
        if number == 1:
            first = seed
            ann.tap("Rematch"), bo.tap("Rematch")
    assert seed != first
    assert (ann["totals"].text, bo["totals"].text) == ("You 2 Bo 0", "Ann 2 You 0")


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("name", ["Ann", "".join(chr(0x1F400 + 7 * n) for n in range(19))])
def test_with_eight_players_and_many_rounds_a_link_stays_under_1900_characters(game, name):
    page = finish(named(name).send(f"race {game}").tap("Play"), 0)
    race_id, storage = page.shell.screen.address.split()[1], Storage(page.device, Memory())
    start = Game.follow(links.read(link_on(page), GAMES))
    runs = [run_of(finished(start, "easy", n), n, name + chr(0x4E00 + n)) for n in range(1, 8)]
    stored.add(storage, race_id, Kept(game, "", "", False, races.Race(1, "", (*runs,))))
    link = link_on(page.send("refresh"))
    assert len(link) < 1900
    carried = links.read(link, GAMES).race.runs
    assert len(carried) == 8
    assert all(run.moves for run in carried) or name != "Ann"

    earlier = [run._replace(round=n, finished=n * 999) for n in range(1, 30) for run in runs]
    stored.add(storage, race_id, Kept(game, "", "", False, races.Race(30, "", (*earlier,))))
    assert len(link_on(finish(page.send("refresh", "round 30").tap("Play"), 0))) < 1900


def test_a_result_that_came_without_its_moves_is_marked_until_they_come():
    game = won()
    run = run_of(game, 1, "Bo")
    page = Device().arrive(race_link(game, run._replace(moves=""))).tap("Play").send(GIVE_UP)
    assert "Bo without its moves" in page.tap("The race")["places"].text
    assert "without" not in page.arrive(race_link(game, run))["places"].text


def test_a_challenge_of_the_first_release_opens_as_a_race_of_two():
    samples = json.loads((ROOT / "tests/samples/games-v1.json").read_text("utf-8"))
    page = Device().arrive(samples["challenge"]["text"])
    assert "A friend invites you to a race" in page.text
    assert page.tap("Play")["ghost-score"]
    assert len(page.send(GIVE_UP).tap("The race").having("class", "place")) == 2


@pytest.mark.slow
def test_a_case_can_be_raced():
    guest = Device().arrive(link_on(Device().send(*winning("beat")).tap("Race friends")))
    assert all(each in guest.text for each in ("Case 3", "Constable Pell"))
    assert guest.tap("Play").game.setup.options["detective"] == "constable"


def test_a_raced_daily_deal_counts_for_the_streak_and_one_already_played_is_entered(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: date(2027, 2, 1))

    def played_today():
        return Device().send("open daily", "deal cosmoctopus").play_a_turn().send(GIVE_UP)

    link = link_on(played_today().tap("Race friends"))
    assert len(played_today().arrive(link).having("class", "place")) == 2
    guest = Device().arrive(link).tap("Play").play_a_turn().send(GIVE_UP)
    assert [each.daily for each in kept(guest)] == ["2027-02-01"]


def test_races_travel_in_a_backup_and_merge():
    game = won()
    one, other = (Device().arrive(race_link(game, run_of(game, n, f"N{n}"))) for n in (1, 2))
    imported(one, exported(other))
    assert "N1 and N2 have played it" in one.send(f"open race {game.id}").text


@pytest.mark.slow
def test_a_turns_message_tells_what_happened_and_nothing_hidden():
    for seed in range(6):
        ann = play_on(by_link("Ann", "Bo"), seed)
        message, state = ann["link"].attrs["data-message"], ann.game.state
        assert "Ann: " in message
        assert message.endswith("Your turn, Bo")
        told = {event.what for event in ann.game.events(1) if event.seat == 0}
        unseen = {card for player in state.players for card in player.hand} - told
        assert not any(state.cards[card].name in message for card in unseen)


def exchange(game):
    """A whole game by link. It gives both devices, and each link with the game that it holds."""
    ann, bo, sent = named("Ann").send(f"gather by-link {game}"), named("Bo"), []
    sender, receiver = ann, bo
    for luck in range(999):
        play_on(sender, luck)
        if not sender.having("id", "link"):
            sender.send("share")
        sent.append(link_on(sender))
        sender.send("sent")
        receiver.arrive(sent[-1])
        if receiver.game.result:
            return sender, receiver, sent
        sender, receiver = receiver, sender
    raise AssertionError("no end")


@pytest.mark.slow
@pytest.mark.parametrize("game", ["grand_octopus", "cosmic_colors"])
def test_the_last_link_shows_the_last_turn_first_and_a_rematch_is_one_game(game):
    sender, receiver, _sent = exchange(game)
    assert receiver.reload().having("id", "last-turn")
    assert receiver.tap("Watch it").wait()
    assert receiver.send("back").tap("See the result").having("data-result")
    assert {seat.name for seat in receiver.game.seats if not seat.bot} == {"Ann", "Bo"}
    rematches = [page.send("close").tap("Play again") for page in (sender, receiver)]
    assert len({(page.game.id, page.game.seed, page.game.seats) for page in rematches}) == 1
    assert len({page.shell.screen.session.mode.seat for page in rematches}) == 2


@pytest.mark.parametrize("seed", range(20))
def test_in_the_grand_octopus_a_person_makes_every_secret_choice_before_the_device_moves_on(seed):
    game = Game.deal(
        GAMES["grand_octopus"], [Seat(), Seat(), Seat(bot="easy")], seed, {"relay": True}
    )
    player, holder = bot("random", seed), 0
    while game.result is None:
        if game.to_move < 2 and game.to_move != holder:
            is_secret = game.actions()[0].verb in ("set", "vote")
            assert not (is_secret and holder in game.state.waiting)
            holder = game.to_move
        game.apply(player.choose(game))


def test_the_picture_of_a_win_has_the_cards_in_play_and_the_name_as_text():
    game = won()
    page = Device.at(Table(game), "rename '\"><b>שלום").tap("A picture of the win")
    drawing = json.loads(page["trophy"].attrs["data-drawing"])
    assert drawing["scores"][0] == ["'\"><b>שלום", 8]
    names = {name for _picture, name in drawing["cards"]}
    assert names >= {game.state.cards[card].name for card in game.state.players[0].in_play}
    assert not Device().play_solo().send(GIVE_UP).having("aria-label", "A picture of the win")


def test_a_rematch_hides_no_earlier_round_and_a_guest_can_send_it():
    ann = named("Ann").send("race cosmoctopus")
    bo = named("Bo").arrive(link_on(ann)).tap("Play").send(GIVE_UP).tap("The race")
    ann.tap("Play")
    slot = ann.game.id
    assert "A rematch" in bo.tap("Rematch").text
    assert "A rematch" in ann.arrive(link_on(bo)).text
    ann.send(f"open table {slot}", GIVE_UP).tap("The race")
    assert len(ann.having("class", "place")) == 2
    assert len(bo.arrive(link_on(ann)).having("class", "place")) == 2
    assert "A rematch" in bo.tap("The round after").text


def test_friends_who_each_start_a_race_on_one_daily_deal_share_a_table():
    ann, bo, cy = (named(each).send("open daily", "deal cosmoctopus") for each in "ABC")
    for page in (ann, bo):
        page.play_a_turn().send(GIVE_UP).tap("Race friends")
    under_way = cy.play_a_turn().game.id
    cy.arrive(link_on(ann)).arrive(link_on(bo)).tap("Continue")
    assert cy.game.id == under_way
    cy.send(GIVE_UP).arrive(link_on(ann))
    assert len(cy.having("class", "place")) == 3
    assert "retried" not in cy["places"].text


def test_a_name_that_is_given_late_reaches_friends():
    ann = named("Ann").send("race cosmoctopus")
    bo = Device().arrive(link_on(ann)).tap("Play").send(GIVE_UP).tap("The race")
    nameless = link_on(bo)
    ann.arrive(nameless).arrive(link_on(bo.send("rename Bo"))).arrive(nameless)
    assert "Bo has played it" in ann.text


@pytest.mark.slow
def test_a_turns_message_keeps_every_tentacle_and_gives_the_score():
    page, seen = by_link("Ann", "Bo"), 0
    other = Device()
    for luck in range(200):
        before = page.game.state.players[page.game.to_move].tentacles
        seat = page.game.to_move
        if play_on(page, luck).game.result:
            break
        message, players = page["link"].attrs["data-message"], page.game.state.players
        assert f"Ann {players[0].tentacles} · Bo {players[1].tentacles}" in message
        if players[seat].tentacles > before:
            seen += 1
            assert "tentacle" in message
        page, other = other.arrive(link_on(page)), page
    assert seen


def test_back_from_learning_leads_to_the_invitation():
    guest = Device().arrive(link_on(named("Ann").send("race cosmoctopus"))).tap("Learn first")
    assert "Ann invites you" in guest.send("leave")["invitation-card"].text


def test_two_friends_who_take_one_seat_are_warned_before_and_told_after():
    host = Device().send("open cosmoctopus/setup", "set mode rivals", "sitter 1 person", "add-seat")
    host.send("sitter 2 person").tap("Play by link").tap("First player by lot").send("deal")
    link = link_on(play_on(host))
    bo, cy = (named(each).send(f"arrive {link}") for each in ("Bo", "Cy"))
    assert "seats one friend" in bo.text
    replies = [link_on(play_on(page, luck)) for luck, page in enumerate((bo, cy))]
    assert "Bo has taken your seat too" in cy.arrive(replies[0]).text
