"""The screen that hands out a game's links, and the challenge that any finished game can give."""

import zlib
from collections.abc import Mapping
from typing import Any, NamedTuple

from app.base.i18n import _, ngettext
from app.base.screen import File, Part
from app.session.mode import Outgoing
from app.session.seating import people_of
from app.session.session import Session
from inkytable.core import links, replay
from inkytable.core.game import Game
from inkytable.core.replay import Score


class ShareView(NamedTuple):
    kind: str
    kinds: Mapping[str, str]  # the label of each
    link: Outgoing
    code: str
    needs_deck: bool
    seed: int | None
    most_for_qr: int = 700  # characters. A denser code doesn't scan from a phone's screen


def screen(session: Session, kind: str, code: str) -> Part:
    game, offered = session.game, session.mode.links(session)
    view = ShareView(
        kind,
        {each: link.label for each, link in offered.items()},
        offered.get(kind) or next(iter(offered.values())),
        code,
        needs_deck=game.setup.deck not in game.rules.linking.editions(),
        seed=game.seed if game.result else None,
    )
    return Part("screens/share.html", view)


def deck_file(game: Game[Any]) -> File | None:
    write, deck = game.rules.linking.deck_file, game.setup.deck
    return File.csv(f"deck {links.fingerprint(deck)}", write(deck)) if write else None


def can_challenge(game: Game[Any]) -> bool:
    return game.result is not None and game.is_whole and len(people_of(game.seats)) == 1


def challenge(game: Game[Any]) -> Outgoing:
    """The receiver's game is another than the sender's, so it has its own id and no name."""
    game_id, score = f"{zlib.crc32(repr((game.id, game.moves)).encode()):012x}", score_of(game)
    seats = tuple(seat if seat.bot else seat._replace(name="") for seat in game.seats)
    link = links.Link(links.CHALLENGE, game_id, seats, game.record()._replace(moves=[]), score)
    line = _("A friend gets the same deal, and your result to beat: {result}.")
    line = line.format(result=summary(game, score))
    return Outgoing(_("Challenge"), _("Challenge a friend"), line, lambda: links.write(link))


def score_of(game: Game[Any]) -> Score:
    return replay.score(game.record(), people_of(game.seats)[0])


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
