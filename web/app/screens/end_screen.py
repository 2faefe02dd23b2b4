"""Any game's end screen, as components/end_screen.html draws it."""

from collections.abc import Sequence
from typing import NamedTuple

from app.base.i18n import _, ngettext
from app.session import banter, charts, feats, prompt_line
from app.session.charts import Chart
from app.session.manifest import TableView
from app.session.mode import Afterwards
from app.session.session import Session


class Outcome(NamedTuple):
    won: bool
    title: str
    line: str
    chart: Chart | None
    afterwards: Afterwards
    quip: banter.Quip | None
    feats: Sequence[str]  # that it was the first to earn
    can_share: bool  # where no button of the mode's does
    picture: str  # the intent that shows a picture of the win
    has_puzzle: bool  # made of a turn that could have gained more


class EndView(NamedTuple):
    result: Outcome
    table: TableView  # for the game's own standings


def view(session: Session, has_puzzle: bool) -> EndView:
    won, afterwards = has_won(session), session.mode.afterwards(session)
    chart = charts.chart(session) if session.game.is_whole and not afterwards.is_brief else None
    quip = None if afterwards.is_brief else banter.at_the_end(session, won, _winners(session))
    is_own_win = any(seat in session.mode.players(session) for seat in _winners(session))
    picture = f"visit picture {session.mode.slot}" if is_own_win else ""
    can_share = any(each.do == "race-friends" for each in afterwards.others)
    earned = feats.new_in(session)
    outcome = Outcome(
        won, *_heading(session), chart, afterwards, quip, earned, can_share, picture, has_puzzle
    )
    return EndView(outcome, session.manifest.table(session))


def has_won(session: Session) -> bool:
    if verdict := session.mode.judge(session):
        return verdict.won
    return any(seat in session.people for seat in _winners(session))


def _winners(session: Session) -> Sequence[int]:
    return session.game.result.winners if session.game.result else ()


def _heading(session: Session) -> tuple[str, str]:
    if verdict := session.mode.judge(session):
        return verdict.title, verdict.line
    game, (line, title) = session.game, session.manifest.ending(session)
    line = _(line) if line else _("The game was stopped on turn {round}: it went on too long.")
    if game.resigned is not None and not game.rules.cooperative(game.setup):
        line = _("{name} resigned on turn {round}.")
    quitter = prompt_line.short_name(session, game.resigned or 0)
    return title or _who_won(session), line.format(round=max(1, game.state.round), name=quitter)


def _who_won(session: Session) -> str:
    if not (winners := _winners(session)):
        return _("Nobody wins")
    side = set(session.game.rules.allies(session.game.setup, winners[0]))
    names, players = prompt_line.names(session, winners), session.mode.players(session)
    if not side.issuperset(winners):
        return _("{names} share the win").format(names=names)
    if players and side.issuperset(players):
        return _("You win!")
    return ngettext("{name} wins", "{name} win", len(winners)).format(name=names)
