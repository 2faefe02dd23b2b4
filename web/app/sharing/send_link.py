"""The screen that hands out a game's links, and what any link says of its sender."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from app.base.i18n import _, ngettext
from app.base.screen import File, Part
from app.session.mode import Outgoing
from app.session.seating import people_of
from app.session.session import Session
from app.storage import notes, player, records
from inkytable.core import links, replay
from inkytable.core.game import Game
from inkytable.core.replay import Score

MOST_FOR_QR = 700  # characters. A denser code doesn't scan from a phone's screen


class ShareView(NamedTuple):
    kind: str
    kinds: Mapping[str, str]  # the label of each
    link: Outgoing
    code: str
    needs_deck: bool
    seed: int | None
    most_for_qr: int = MOST_FOR_QR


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


def can_race(game: Game[Any]) -> bool:
    return game.result is not None and game.is_whole and len(people_of(game.seats)) == 1


def signed(session: Session, link: links.Link, with_marks: bool = False) -> str:
    """The code of a link, with the player's name."""
    marks = marks_of(session) if with_marks else ()
    return links.write(link._replace(sender=player.name(session.mode.storage), marks=marks))


def marks_of(session: Session) -> tuple[str, ...]:
    """The help that a game had, as the records have it once it is over."""
    game, storage = session.game, session.mode.storage
    entry_id = records.id_of(game.id, game.moves)
    recorded = (
        each.marks for each in records.read(storage, game.rules.name) if each.id == entry_id
    )
    return next(recorded, notes.marks(storage, session.mode.slot))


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
