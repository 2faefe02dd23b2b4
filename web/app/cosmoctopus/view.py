"""Cosmoctopus as the page's shell sees it. See `app.play.views.GameView`."""

from collections.abc import Callable
from functools import partial
from typing import Any

from app.cosmoctopus import board, gestures, movement, panels, prompts, realms, story, words
from app.cosmoctopus.sight import Sight, intent
from app.i18n import N_, _, isolated
from app.kept.shelf import Shelf
from app.play import frame
from app.play.sitting import Sitting
from app.screen import Screen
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
SCREENS = Lazy[Callable[[Shelf, str], Screen]](
    setup="app.cosmoctopus.setup:Setup",
    editor="app.cosmoctopus.editor:Editor",
    box="app.cosmoctopus.box.home:Box",
    deck="app.cosmoctopus.box.deck:Deck",
    card="app.cosmoctopus.box.card:Card",
    companion="app.cosmoctopus.box.companion:Accompaniment",
)
RUN_VERBS: tuple[str, ...] = ()
handle = gestures.handle
narrate = story.caption
tell = story.tell
turns = story.turns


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


def label(sitting: Sitting) -> Json:
    state = sitting.game.state  # as a whole view, at each save, would slow every tap
    rival = state.investigator
    return {
        "difficulty": sitting.game.setup.options["investigator"],
        "team": rival is not None,
        "has_own_deck": sitting.game.setup.deck != own_deck(),
        "layout": sitting.game.setup.options["layout"],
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


def context(sitting: Sitting) -> Json:
    if sitting.covered:
        return frame.curtain(sitting, story.recap(sitting))
    sight = Sight(sitting)
    view, panel = sight.view, panels.current(sight)
    lead, prompt = prompts.line(sight)
    if panel and panel["opened"]:
        prompt = prompts.for_panel(panel)
    return frame.bar(sitting, lead, prompt, _closer(sight)) | {
        "terms": terms,
        "view": view,
        # While the player has a panel open, only its own controls advance the game.
        "doomed": panel["offer"]["doomed"] if panel and panel.get("offer") else [],
        "live": not (panel and panel["opened"]),
        "panel": panel,
        "investigator": board.investigator(sight),
        "me": board.player(sight, sitting.viewer),
        "rivals": [
            board.player(sight, n) for n in range(len(view["players"])) if n != view["seat"]
        ],
        "row": [None if card == NOTHING else board.card(sight, card) for card in view["row"]],
        "hand": [board.card(sight, card) for card in sight.me["hand"]],
        "knowledge": [board.knowledge(sight, resource) for resource in EACH_RESOURCE],
        "realm": board.realm(sight),
        "threat": sight.threat,
        "can_hint": len(sight.actions) > 1 and sight.asked not in BOOKKEEPING,
        "recent_turns": partial(story.turns, sitting, _RECENT_TURNS),
        "flights": movement.flights(sight),
        "route": movement.route(sight),
        "facing": movement.facing(sight),
        "risen": sum(e.kind == "tentacle" and e.seat == sitting.viewer for e in sitting.fresh),
        "result": _result(sight) if view["result"] else None,
    }


def _closer(sight: Sight) -> Json | None:
    """The button beside the prompt, which ends the turn or passes up an effect."""
    if end := sight.action("end"):
        return frame.closer(_("End turn"), intent("tap", end), len(sight.actions) == 1)
    if decline := sight.action("decline"):
        return frame.closer(_("No thanks"), intent("tap", decline), primary=False)
    return None


def _result(sight: Sight) -> Json | None:
    sitting, view = sight.sitting, sight.view
    winners, reason = view["result"]["winners"], view["result"]["reason"]
    if not (ending := frame.ending(sitting, _ENDINGS.get(reason))):
        return None
    if not winners and reason in _ENDINGS and view["investigator"]:
        ending["title"] = _("The Investigator wins")
    # The portal is the winner's, or the viewer's where there is none.
    shown = winners[0] if ending["won"] else sitting.viewer
    return ending | {"tentacles": view["players"][shown]["tentacles"]}
