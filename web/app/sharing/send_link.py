"""The screen that hands out a game's links: the context of `screens/share.html`."""

from typing import Any

from app.base.i18n import N_, _
from app.base.screen import File
from app.modes import challenge
from app.session.seating import people_of, shortened
from app.session.session import Session
from app.storage.notes import Note
from inkytable.core import links
from inkytable.core.game import Game
from inkytable.core.protocol import Json

_MOST_FOR_QR = 700  # characters. A denser code doesn't scan from a phone's screen
_LABELS = {
    "turn": N_("Last turn"),
    "handover": N_("One device"),
    "challenge": N_("Challenge"),
    "position": N_("This game"),
}
_KINDS = {"turn": links.TURN, "handover": links.HANDOVER, "position": links.POSITION}


def kinds(session: Session, note: Note) -> list[str]:
    """The links that this game can give, the likeliest first."""
    game = session.game
    if note.by_link:
        has_seat_to_give = not (game.result or note.is_unsure or note.may_gather)
        return ["turn", "handover"] if has_seat_to_give else ["turn"]
    is_ours = challenge.is_possible(game) and not note.finished_elsewhere
    return ["challenge", "position"] if is_ours else ["position"]


def code_of(session: Session, kind: str) -> str:
    """In one's own turn there is none to send yet."""
    game = session.game
    if kind == "challenge":
        return challenge.link(game)
    if kind == "turn" and game.result is None and session.awaited is None:
        return ""
    return game.link(_KINDS[kind], session.own if kind == "handover" else None)


def deck_file(game: Game[Any]) -> File | None:
    write, deck = game.rules.linking.deck_file, game.setup.deck
    return File.csv(f"deck {links.fingerprint(deck)}", write(deck)) if write else None


def context(session: Session, note: Note, kind: str, code: str) -> Json:
    game = session.game
    title, line = _heading(session, note, kind)
    several = len(people_of(game.seats)) > 1
    return {
        "title": title,
        "line": line,
        "kind": kind,
        "kinds": {each: _(_LABELS[each]) for each in kinds(session, note)},
        "code": code,
        "needs_deck": game.setup.deck not in game.rules.linking.editions(),
        "seed": game.seed if game.result else None,
        "most_for_qr": _MOST_FOR_QR,
        "is_sent": kind == "turn" and note.sent >= game.move_count,
        "has_secrets": several and game.result is None and game.rules.has_secrets(game.setup),
        "may_gather": note.by_link and note.may_gather and game.result is None,
        "not_me": note.is_unsure and shortened(session.name(session.viewer)),
        "is_waiting": session.awaited is not None and kind == "turn",
        "go_by_link_as": shortened(session.name(session.viewer))
        if several and game.result is None and not note.by_link
        else None,
    }


def _heading(session: Session, note: Note, kind: str) -> tuple[str, str]:
    game = session.game
    if kind == "challenge":
        line = _("A friend gets the same deal, and your result to beat: {result}.")
        return _("Challenge a friend"), line.format(
            result=challenge.summary(game, challenge.score_of(game))
        )
    if game.result is not None:
        return _("Share this game"), _("A friend can see the result, and watch every turn.")
    if kind == "handover":
        return _("Play on one device"), _(
            "Send this to the device that you will all play on. It hands over your seat, and your "
            "hand can then be seen there. To play on this device, ask your friends for such a link."
        )
    if kind == "turn" and session.awaited is None:
        return _("Your turn"), _("Take your turn first. Then you get a link to send on.")
    if session.awaited is None:
        return _("Share this position"), _("A friend can play on from here.")
    name = shortened(session.name(session.awaited))
    title = _("Waiting for {name}") if note.sent >= game.move_count else _("Send this to {name}")
    line = _("{name} opens the link, takes a turn, and sends a new one on.")
    return title.format(name=name), line.format(name=name)
