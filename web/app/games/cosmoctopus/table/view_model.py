"""Cosmoctopus as the page's shell sees it. See `app.session.manifest.GameView`."""

from collections.abc import Callable
from functools import partial
from typing import Any

from app.base.i18n import N_, _, isolated
from app.base.screen import Screen
from app.games.cosmoctopus.screens import realms
from app.games.cosmoctopus.table import board, gestures, movement, panels
from app.games.cosmoctopus.table.seat_view import SeatView, intent
from app.games.cosmoctopus.text import log_text, prompts, words
from app.session import prompt_line
from app.session.session import Session
from inkytable.core.game import Game
from inkytable.core.lazy import Lazy
from inkytable.core.protocol import Json, Seat
from inkytable.cosmoctopus import terms
from inkytable.cosmoctopus.deal import own_deck
from inkytable.cosmoctopus.proposals import BOOKKEEPING
from inkytable.cosmoctopus.rules import COSMOCTOPUS
from inkytable.cosmoctopus.terms import EACH_RESOURCE, NOTHING

_RECENT_TURNS = 8  # about what the log beside the table has room for
_ENDINGS = {
    "tentacles": N_("Cosmoctopus is summoned on turn {round}."),
    "investigator": N_("It closed the case on turn {round}."),
    "resigned": N_("The game was resigned on turn {round}."),
}

TITLE = N_("Cosmoctopus")
CUES = {
    **dict.fromkeys(("move", "bridge"), "move"),
    **dict.fromkeys(("gain", "place"), "gain"),
    **dict.fromkeys(("play", "play_free", "take", "draw", "recover", "sweep"), "card"),
    **dict.fromkeys(("tentacle", "seize", "deduce"), "score"),
    **dict.fromkeys(("lose", "demand", "revelation"), "hurt"),
}
SCREENS = Lazy[Callable[..., Screen]](
    setup="app.games.cosmoctopus.screens.setup:Setup",
    editor="app.games.cosmoctopus.screens.realm_editor:Editor",
    box="app.games.cosmoctopus.box.home:Box",
    deck="app.games.cosmoctopus.box.deck_editor:Deck",
    card="app.games.cosmoctopus.box.card_editor:Card",
    companion="app.games.cosmoctopus.box.companion:CompanionScreen",
)
RUN_VERBS: tuple[str, ...] = ()
handle = gestures.handle
narrate = log_text.caption
tell = log_text.tell
turns = log_text.turns


def quick_game(settings: Json, _kind: str) -> Game[Any]:
    return Game.deal(COSMOCTOPUS, [Seat()], None, {"investigator": _difficulty(settings)})


def _difficulty(settings: Json) -> str:
    chosen = str(settings.get("investigator"))
    return chosen if chosen in words.DIFFICULTIES else "naive"


def home(settings: Json | None) -> Json:
    return {
        "difficulties": {name: _(label) for name, label in words.DIFFICULTIES.items()},
        "chosen": None if settings is None else _difficulty(settings),
        "terms": terms,
    }


def label(session: Session) -> Json:
    state = session.game.state  # as a whole view, at each save, would slow every tap
    rival = state.investigator
    return {
        "difficulty": session.game.setup.options["investigator"],
        "team": rival is not None,
        "has_own_deck": session.game.setup.deck != own_deck(),
        "layout": session.game.setup.options["layout"],
        "round": max(1, state.round),
        "tentacles": [each.tentacles for each in (*state.players, rival) if each],
    }


def describe(label: Json) -> tuple[str, str]:
    if label.get("is_companion"):
        line = _("Turn {round} · tentacles {score}").format(
            round=label["round"], score=label["tentacles"]
        )
        return f"{_('The companion')} · {_(words.DIFFICULTIES[label['difficulty']])}", line
    several, level = len(label["seats"]) > 1, label["difficulty"]
    parts = [_("Rivals") if not level else _("Co-op") if several else _("Solo")]
    if level:
        parts.append(_(words.DIFFICULTIES[level]))
    if label["layout"] != "grid":
        parts.append(isolated(realms.name_of(label["layout"])))
    if label.get("has_own_deck"):
        parts.append(_("Own deck"))
    title = " · ".join(parts)
    score = " : ".join(map(str, label["tentacles"]))
    return title, _("Turn {round} · tentacles {score}").format(round=label["round"], score=score)


def context(session: Session) -> Json:
    if session.covered:
        return prompt_line.curtain(session, log_text.recap(session))
    seat_view = SeatView(session)
    view, panel = seat_view.view, panels.current(seat_view)
    lead, prompt = prompts.line(seat_view)
    if panel and panel["opened"]:
        prompt = prompts.for_panel(panel)
    return prompt_line.bar(session, lead, prompt, _closer(seat_view)) | {
        "terms": terms,
        "view": view,
        # While the player has a panel open, only its own controls advance the game.
        "doomed": panel["offer"]["doomed"] if panel and panel.get("offer") else [],
        "live": not (panel and panel["opened"]),
        "panel": panel,
        "investigator": board.investigator(seat_view),
        "me": board.player(seat_view, session.viewer),
        "rivals": [
            board.player(seat_view, n) for n in range(len(view["players"])) if n != view["seat"]
        ],
        "row": [None if card == NOTHING else board.card(seat_view, card) for card in view["row"]],
        "hand": [board.card(seat_view, card) for card in seat_view.me["hand"]],
        "knowledge": [board.knowledge(seat_view, resource) for resource in EACH_RESOURCE],
        "realm": board.realm(seat_view),
        "threat": seat_view.threat,
        "can_hint": len(seat_view.actions) > 1 and seat_view.asked not in BOOKKEEPING,
        "recent_turns": partial(log_text.turns, session, _RECENT_TURNS),
        "flights": movement.flights(seat_view),
        "route": movement.route(seat_view),
        "facing": movement.facing(seat_view),
        "risen": sum(e.kind == "tentacle" and e.seat == session.viewer for e in session.fresh),
        "result": _result(seat_view) if view["result"] else None,
    }


def _closer(seat_view: SeatView) -> Json | None:
    """The button beside the prompt, which ends the turn or passes up an effect."""
    if end := seat_view.action("end"):
        return prompt_line.closer(_("End turn"), intent("tap", end), len(seat_view.actions) == 1)
    if decline := seat_view.action("decline"):
        return prompt_line.closer(_("No thanks"), intent("tap", decline), primary=False)
    return None


def _result(seat_view: SeatView) -> Json | None:
    session, view = seat_view.session, seat_view.view
    winners, reason = view["result"]["winners"], view["result"]["reason"]
    if not (ending := prompt_line.ending(session, _ENDINGS.get(reason))):
        return None
    if not winners and reason in _ENDINGS and view["investigator"]:
        ending["title"] = _("The Investigator wins")
    # The portal is the winner's, or the viewer's where there is none.
    shown = winners[0] if ending["won"] else session.viewer
    return ending | {"tentacles": view["players"][shown]["tentacles"]}
