"""Hints on the page: Expert's words, following them, and hints and the review in a guide."""

import json

import pytest

from app.games.cosmoctopus.text import reasons
from inkytable import new_game
from inkytable.core import review
from inkytable.core.protocol import NEXT_TURN, THIS_TURN, Advice, Reason
from inkytable.cosmoctopus.actions import END
from inkytable.cosmoctopus.bots.hints import advice
from inkytable.registry import GAMES
from tests.support.cosmoctopus.table import (
    Table,
    constellation,
    hallucination,
    pi,
    scripture,
    solo,
)
from tests.support.device import WAIT, Device
from tests.support.samples import SAMPLES


def hinted(table):
    return Device.at(table, "hint", WAIT)


def advised(monkeypatch, table, labels, *why):
    """With a stand-in for Expert, which advises these actions."""
    trial = Table(table.game.trial()).choose(*labels)

    def advise(_sample, _planned):
        yield
        return Advice(list(trial.game.moves), why)

    monkeypatch.setattr(advice, "advise", advise)
    return hinted(table)


def test_a_hint_says_how_to_win_and_changes_nothing():
    card = hallucination("gain 1 tentacle", cost="3 ink", name="The Last")
    table = solo(hand=[card], tentacles=7)
    page = hinted(table)
    assert "ink” tile. This leads to a win in this turn. Then you can play The Last" in page.panel
    assert page.game.save() == table.game.save()
    assert "Pay 3 ink. This wins the game." in page.tap("Do that").send("hint", WAIT).panel
    assert page.tap("Do that").game.result.winners == (0,)


def test_a_hint_owns_up_to_tribute_and_says_what_a_move_is_for():
    panel = hinted(solo(pool={"ink": 1, "coin": 10}, tentacles=6, at="gain 3 whisper")).panel
    assert "“3 coins” tile. Pay 1 ink as Tribute." in panel
    assert "Then you can take the Forbidden Knowledge of coins." in panel


def test_the_next_hint_is_given_the_plan_only_while_it_is_followed(monkeypatch):
    table, asked = solo(), []
    first, other = (action.code for action in table.game.actions()[:2])

    def advise(sample, planned):
        yield
        asked.append(list(planned))
        return Advice([sample().legal[0]], rest=[END])

    monkeypatch.setattr(advice, "advise", advise)
    page = hinted(table).send(f"do {first}", "hint", WAIT)
    page.send("close", "undo", f"do {other}", "hint", WAIT)
    assert asked == [[], [END], []]


def test_forbidden_knowledge_is_said_to_give_both_its_tentacles():
    panel = hinted(solo(pool={"coin": 13}, moved=True)).panel
    assert "Gain 2 tentacles." in panel
    assert "1 tentacle" not in panel


def test_a_hint_says_when_all_is_lost():
    assert "All is lost" in hinted(solo(investigator=pi({"ink": 13}, 6))).panel


@pytest.mark.slow
def test_a_hint_is_the_same_when_asked_again_and_after_a_reload():
    page = hinted(Table(new_game("cosmoctopus", seed=1)))
    first = page.panel
    assert page.reload().panel == first == page.send("close", "hint", WAIT).panel


def test_following_a_hint_pays_as_expert_does_and_not_as_the_page_would(monkeypatch):
    card = scripture(cost="2 any", name="Dear")
    table = solo(hand=[card], pool={"ink": 5, "coin": 2}, moved=True)
    assert Table(table.game.copy()).play(card).proposal == "ink"
    page = advised(monkeypatch, table, [card, "coin", "coin"], Reason(advice.SPARES, 0))
    assert "Pay 2 coins. Paying this way saves your ink." in page.panel
    assert Table(page.tap("Do that").game).pool == {"ink": 5}


def test_a_hint_at_a_placing_says_where(monkeypatch):
    stars = constellation(name="Stars")
    table = solo(constellations=[stars]).move_to("gain 3 ink")
    assert "Place 1 ink on Stars." in advised(monkeypatch, table, [(stars, 1)]).panel


def test_a_hint_marks_a_card_and_quotes_its_text(monkeypatch):
    card = hallucination("draw 2", name="Peek")
    table = solo(hand=[card], moved=True)
    page = advised(monkeypatch, table, [card])
    assert page["about"].attrs["data-points-at"] == f"[data-spot=card-{table.card(card)}]"
    assert "The card says: Draw 2 cards." in page.panel


def test_a_tip_gives_way_to_a_hint_and_comes_back():
    page = Device.at(solo())
    tip = page["coaching"].text
    assert not page.send("hint", WAIT).having("id", "coach")
    assert page.send("close")["coaching"].text == tip


def test_a_plan_reads_as_sentences_and_says_may_where_it_is_not_sure():
    table = solo(hand=[scripture(name="A"), constellation(name="B")])
    a, b = table.card("A"), table.card("B")
    plan = [
        Reason("take", a, 1, THIS_TURN),
        Reason("play", a, 1, THIS_TURN),
        Reason("complete", b, 1, NEXT_TURN, is_sure=False),
    ]
    assert reasons.sentences(Device.at(table).shell.screen.session, plan) == [
        "Then you can take A and play it.",
        "As things stand, the plan for next turn is to complete B. It may not work.",
    ]


def at_sample(name):
    link = json.loads((SAMPLES / "hint-positions-v1.json").read_text())[name]
    return Device().arrive(f"#{link}").send(WAIT, "hint", WAIT)


def test_a_hint_takes_the_card_that_would_win_for_the_investigator():
    panel = at_sample("a card to take").panel
    assert "Take Clockwork Hummingbird." in panel
    assert "gives the Investigator the coin that wins it the game" in panel


def test_a_hint_never_calls_a_losing_end_of_the_turn_thrifty():
    panel = at_sample("a turn not to end").panel
    assert "worth more if you keep it" not in panel
    assert "Investigator" in panel


@pytest.mark.slow
def test_following_every_hint_wins_a_game():
    page = Device.at(Table(new_game("cosmoctopus", seed=1, express=True, edition=1)))
    while not page.having("data-result"):
        if len(page.game.actions()) > 1:
            page.send("hint", WAIT).tap("Do that").wait()
        else:
            page.tap(page.having("data-play")[-1]).wait()
    assert page.game.result.winners == (0,)


def follow_the_hints(name):
    """Through a whole guide. It gives the page, and the moves at which the guide's was hinted."""
    page, forced = Device().send(f"play guide {name}", WAIT), []
    while page.having("data-do", "guide quit"):
        if page.having("data-do", "guide next"):
            page.send("guide next")
            continue
        before = page.game.move_count
        page.send("hint", WAIT)
        forced += [before] * ("The guide asks for this" in page.text)
        for _tap in range(2):  # a payment is shown before it is made
            if page.game.move_count == before:
                plays = page.having("data-play")
                page.tap(next(each for each in plays if "primary" in each.attrs["class"])).wait()
                assert "another move in mind" not in page.text
        assert page.game.move_count > before
    return page, forced


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_a_guide_takes_every_hint_and_the_review_skips_what_it_forced(name, monkeypatch):
    page, forced = follow_the_hints(name)
    assert forced
    game = page.send("guide done", WAIT).play_a_turn().play_a_turn().game
    game.resign(0)
    weighed = []

    def weigh(_rules, turn):
        yield
        weighed.append(range(turn.start, turn.start + len(turn.played)))
        return review.Finding(turn, turn.played, 0)

    monkeypatch.setattr(review, "skim", weigh)
    Device.at(Table(game)).tap("Review").wait()
    assert weighed
    assert not any(move in turn for move in forced for turn in weighed)
