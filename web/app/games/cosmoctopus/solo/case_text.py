"""A case in words: its title, its stars, and what stands above its table."""

from typing import Any

from app.base.i18n import _, ngettext
from app.base.screen import Button, Coach
from app.games.cosmoctopus.solo import cases, terms
from app.games.cosmoctopus.solo.lessons import LESSONS
from app.games.cosmoctopus.solo.stories import STORIES
from app.games.cosmoctopus.table.seat_view import SeatView
from app.session.mode import Award, Decor
from app.session.session import Session
from app.storage import preferences, progress
from inkytable.core.game import Game
from inkytable.cosmoctopus.solo.tally import Feat, tally


def title(key: str) -> str:
    return _("Case {n}: {title}").format(n=cases.number(key), title=_(STORIES[key].title))


def goals(par: int, feat: str) -> list[str]:
    """What each star asks."""
    within_par = ngettext("Win within {n} turn.", "Win within {n} turns.", par)
    return [_("Win."), within_par, terms.feat_text(Feat.read(feat))]


def awards(game: Game[Any], par: int, feat: str, is_hinted: bool) -> list[Award]:
    """A hint leaves only the first star to be had."""
    is_won = game.result is not None and 0 in game.result.winners
    harder = game.state.round <= par, Feat.read(feat).is_met(tally(game, 0))
    first, *texts = goals(par, feat)
    found = [Award(first, is_won)]
    for text, is_met in zip(texts, harder, strict=True):
        note = _("not with a hint") if is_won and is_met and is_hinted else ""
        found.append(Award(text, is_won and is_met and not is_hinted, note))
    return found


def decor(session: Session, key: str, par: int, feat: str) -> Decor:
    """A lesson speaks until its case has been won once."""
    wanted, storage = Feat.read(feat), session.mode.storage
    limit = session.game.state.bent.turns
    turn = _("Turn {round} of {all}") if limit else _("Turn {round}")
    facts = (
        turn.format(round=session.round, all=limit),
        _("par {n}").format(n=par),
        terms.feat_status(wanted, tally(session.game, 0)[wanted.measure]),
    )
    banner = Button(" · ".join(facts), f"visit cosmoctopus/case {key}")
    is_wanted = (
        preferences.read(storage)["tips"] != "off" and key not in progress.read(storage).stars
    )
    if key not in LESSONS or not is_wanted:
        return Decor(banner=banner)
    # The strip stays, or the table would shift. A hint may know better than the lesson.
    if not session.actions() or session.focus.panel == "hint":
        return Decor(coach=Coach(_(STORIES[key].idea)), banner=banner)
    return Decor(coach=LESSONS[key](SeatView(session)), banner=banner)
