"""The checks of the hint and the review, on a finished game, as the page words and draws them.

The bots are slow, so each takes a sample, with every kind of decision or turn that the game had.
"""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import Any

from app.base import intents
from app.modes.replay import watch
from app.screens.review import ReviewView, told
from app.screens.table import Table
from app.session import charts
from inkytable.core import replay, review
from inkytable.core.game import Game
from inkytable.core.protocol import T, finish
from inkytable.core.rng import Rng
from tools.conformance.checks import Check, Probe, require
from tools.conformance.page import OneGame, draw, render

MOST_WEIGHED = 2  # turns that the bot plays again
MOST_WORDED = 12  # turns that are only appraised and put in words, which is quicker


def a_hint_is_legal_and_shown(probe: Probe) -> None:
    game = probe.game
    decisions = [
        (_verbs(game, state.legal), made)
        for made, state, _new_round in replay.positions(game.record())
        if state.legal
    ]
    for made in _one_of_each_kind(decisions, probe.rng):
        table = Table(OneGame(game), game.id, game.rewound(made))
        table.handle("uncover" if table.session.covered else "refresh", "")
        before = draw(table)
        if not re.search(r'data-do="hint"[^>]*(?<!disabled)>', before):
            continue
        table.handle("hint", "")
        while table.pause is not None:
            table.handle("next", "")
        then, focus = table.session.game, table.session.focus
        require(then.move_count == made, "asking for a hint made a move")
        require(focus.picks and _is_legal(then, focus.picks), "a hint is not legal")
        require(draw(table) != before, "a hint is not shown")


def the_review_is_legal_and_shown(probe: Probe) -> None:
    game, rules = probe.game, probe.game.rules
    every = review.turns(game.record(), range(len(game.seats)))
    turns = _one_of_each_kind([(_verbs(game, each.played), each) for each in every], probe.rng)
    turns += [probe.rng.pick(every) for _ in range(MOST_WORDED - len(turns))]
    worded, end = [], Table(OneGame(game), game.id, game.copy())
    for turn in turns[:MOST_WEIGHED]:
        finding = finish(review.weigh(rules, turn))
        require(_is_legal(game.rewound(turn.start), finding.better), "the bot's turn is not legal")
        worded.append(told(end.session, finding))
        if worded[-1].show:
            _show_its_move(game, finding, worded[-1].show)
    for turn in turns[MOST_WEIGHED:MOST_WORDED]:
        worth = finish(rules.appraise(turn.state.copy(), turn.played))
        # Against a turn of no moves, as only what differs is put in words.
        finding = review.Finding(turn._replace(played=[]), turn.played, abs(worth))
        worded.append(told(end.session, finding))
    draw(end)
    view = ReviewView(charts.chart(end.session), end.session.manifest.adviser, None, worded)
    render("screens/review.html", **view._asdict())


def _show_its_move(game: Game[Any], finding: review.Finding, intent: str) -> None:
    replay = intents.call(watch, intent.removeprefix("visit replay "), OneGame(game))
    assert replay is not None
    draw(replay)
    while replay.pause is not None:
        replay.handle("next", "")
        draw(replay)
    session = replay.session
    unseen = session.game.events(session.viewer, session.event_count)
    # Drawing up to a full hand may be a part of the step that begins the next turn.
    kinds = [event.kind for event in unseen if event.kind != "draw"]
    require(kinds[:1] in ([], ["turn"]), "the review shows only a part of the bot's turn")
    is_that_turn = session.scenes[0].state.turn == finding.turn.state.turn
    require(is_that_turn, "the review shows more than the bot's turn")


def _verbs(game: Game[Any], codes: Iterable[int]) -> frozenset[str]:
    return frozenset(game.action(code).verb for code in codes)


def _one_of_each_kind(things: Iterable[tuple[Hashable, T]], rng: Rng) -> list[T]:
    """From pairs of a kind and a thing, in random order."""
    by_kind = defaultdict(list)
    for kind, thing in things:
        by_kind[kind].append(thing)
    picked = [rng.pick(each) for each in by_kind.values()]
    rng.shuffle(picked)
    return picked


def _is_legal(game: Game[Any], codes: Sequence[int]) -> bool:
    state = game.state.copy()
    for code in codes:
        if code not in state.legal:
            return False
        game.rules.apply(state, code, None)
    return True


ADVICE: tuple[Check, ...] = (a_hint_is_legal_and_shown, the_review_is_legal_and_shown)
