"""The screen that hands out a game's links: the context of `share.html`."""

from typing import Any

from app.i18n import N_, _
from app.kept.notes import Note
from app.play import challenges
from app.play.seating import people_of, shortened
from app.play.sitting import Sitting
from app.screen import File
from inkytable.core import links
from inkytable.core.game import Game
from inkytable.core.protocol import Json

_MOST_FOR_QR = 700  # characters. A denser code doesn't scan from a phone's screen
_LABELS = {"turn": N_("Last turn"), "challenge": N_("Challenge"), "position": N_("This game")}


def kinds(game: Game[Any], note: Note) -> list[str]:
    """The links that this game can give, the likeliest first."""
    if note.by_link:
        return ["turn"]
    is_ours = challenges.is_possible(game) and not note.finished_elsewhere
    return ["challenge", "position"] if is_ours else ["position"]


def code_of(game: Game[Any], kind: str) -> str:
    if kind == "challenge":
        return challenges.link(game)
    return game.link(links.TURN if kind == "turn" else links.POSITION)


def deck_file(game: Game[Any]) -> File | None:
    write, deck = game.rules.linking.deck_file, game.setup.deck
    return File.csv(f"deck {links.fingerprint(deck)}", write(deck)) if write else None


def context(sitting: Sitting, note: Note, kind: str, code: str) -> Json:
    game = sitting.game
    title, line = _heading(sitting, note, kind)
    several = len(people_of(game.seats)) > 1
    return {
        "title": title,
        "line": line,
        "kind": kind,
        "kinds": {each: _(_LABELS[each]) for each in kinds(game, note)},
        "code": code,
        "needs_deck": game.setup.deck not in game.rules.linking.editions(),
        "seed": game.seed if game.result else None,
        "most_for_qr": _MOST_FOR_QR,
        "is_sent": kind == "turn" and note.sent >= game.move_count,
        "has_secrets": several and game.result is None and game.rules.has_secrets(game.setup),
        "not_me": note.is_unsure and shortened(sitting.name(sitting.viewer)),
        "is_waiting": sitting.awaited is not None,
        "go_by_link_as": shortened(sitting.name(sitting.viewer))
        if several and game.result is None and not note.by_link
        else None,
    }


def _heading(sitting: Sitting, note: Note, kind: str) -> tuple[str, str]:
    game = sitting.game
    if kind == "challenge":
        line = _("A friend gets the same deal, and your result to beat: {result}.")
        return _("Challenge a friend"), line.format(
            result=challenges.summary(game, challenges.score_of(game))
        )
    if game.result is not None:
        return _("Share this game"), _("A friend can see the result, and watch every turn.")
    if sitting.awaited is None:
        return _("Share this position"), _("A friend can play on from here.")
    name = shortened(sitting.name(sitting.awaited))
    title = _("Waiting for {name}") if note.sent >= game.move_count else _("Send this to {name}")
    line = _("{name} opens the link, takes a turn, and sends a new one on.")
    return title.format(name=name), line.format(name=name)
