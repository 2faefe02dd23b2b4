"""The words that go out with a turn's link. They hold only what everyone at the table saw."""

from copy import copy
from itertools import groupby

from app.base.i18n import _
from app.session import prompt_line
from app.session.log import Turn
from app.session.seating import people_of
from app.session.session import Session
from app.sharing.open_turn import has_moved

_MOST_LINES = 4


def of(session: Session) -> str:
    title, public = _(session.manifest.title), copy(session)
    if session.is_over:
        return _("{game}: our game is over. See the last turn.").format(game=title)
    # It begins where the friend left off, and is told as to someone with no seat.
    public.viewer, public.covered = session.game.to_move, True
    told = [_told(turn) for turn in session.manifest.recap(public) if turn.lines]
    heading = _("{game}, turn {round}").format(game=title, round=max(1, session.round))
    return "\n".join((heading, *told, *_score(session) * bool(told), _call(session)))


def _score(session: Session) -> list[str]:
    """Only where it is on show during the game."""
    game, manifest = session.game, session.manifest
    points = manifest.points(game, game.state)
    scores = (f"{name} {points[n]}" for n, name in manifest.racers(session).items())
    return [" · ".join(scores)] * game.rules.linking.is_race


def _call(session: Session) -> str:
    game = session.game
    if game.seats[game.to_move].name or has_moved(game, game.to_move, 0):
        return _("Your turn, {name}").format(name=prompt_line.short_name(session, game.to_move))
    if len(people_of(game.seats)) > 2:
        return _("One of you: open this to join the game. Say here who it will be.")
    return _("Open this to join my game. It is your turn.")


def _told(turn: Turn) -> str:
    """Where there are many lines: those that are news, and then the first and the last."""
    count = len(turn.lines)
    order = sorted(range(count), key=lambda n: (not turn.lines[n].is_news, min(n, count - 1 - n)))
    kept = order[: max(_MOST_LINES, sum(line.is_news for line in turn.lines))]
    texts = (line.text if n in kept else "…" for n, line in enumerate(turn.lines))
    text = " ".join(" ".join(run) if each != "…" else each for each, run in groupby(texts))
    return _("{name}: {text}").format(name=turn.name, text=text) if turn.name else text
