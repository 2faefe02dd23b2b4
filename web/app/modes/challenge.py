"""A challenge: the same deal from the start, with the sender's result to beat."""

import zlib
from typing import Any

from app.base.i18n import _, ngettext
from app.session.seating import people_of
from inkytable.core import links, replay
from inkytable.core.game import Game
from inkytable.core.replay import Score


def is_possible(game: Game[Any]) -> bool:
    return game.result is not None and game.is_whole and len(people_of(game.seats)) == 1


def score_of(game: Game[Any]) -> Score:
    return replay.score(game.record(), people_of(game.seats)[0])


def link(game: Game[Any]) -> str:
    """The receiver's game is another than the sender's, so it has its own id and no name."""
    game_id = f"{zlib.crc32(repr((game.id, game.moves)).encode()):012x}"
    seats = tuple(seat if seat.bot else seat._replace(name="") for seat in game.seats)
    start = game.record()._replace(moves=[])
    return links.write(links.Link(links.CHALLENGE, game_id, seats, start, score_of(game)))


def summary(game: Game[Any], score: Score) -> str:
    """In the terms that this game's results are ranked by."""
    turns = len(score.race)
    if not game.rules.linking.is_race and score.lead and score.won == (score.lead > 0):
        text = _("a win by {margin}") if score.won else _("a loss by {margin}")
        return text.format(margin=abs(score.lead))
    if score.won:
        text = ngettext(
            "a win in {n} turn, {lead} ahead", "a win in {n} turns, {lead} ahead", turns
        )
        return text.format(lead=score.lead)
    text = ngettext(
        "a loss after {n} turn, scoring {points}", "a loss after {n} turns, scoring {points}", turns
    )
    return text.format(points=score.race[-1])


def invitation(game: Game[Any], to_beat: Score) -> str:
    text = _("A challenge! The result to beat is {result}. The ghost shows your friend's pace.")
    return text.format(result=summary(game, to_beat))


def ghost(to_beat: Score, turn: int) -> int:
    """The sender's points at the end of this turn."""
    return to_beat.race[max(0, min(turn, len(to_beat.race)) - 1)]


def verdict(game: Game[Any], to_beat: Score) -> str:
    ours, theirs = (each.rank(game.rules.linking.is_race) for each in (score_of(game), to_beat))
    if ours == theirs:
        text = _("A tie with the challenge: {result}.")
    elif ours > theirs:
        text = _("You beat the challenge, which was {result}.")
    else:
        text = _("The challenge stands: {result}.")
    return text.format(result=summary(game, to_beat))
