"""Cosmoctopus as the page's shell sees it. See `app.views.GameView`."""

from collections.abc import Callable
from functools import partial

from app.cosmoctopus import board, gestures, panels, prompts, realms, story, words
from app.cosmoctopus.editor import Editor
from app.cosmoctopus.setup import Setup
from app.cosmoctopus.sight import Sight, intent
from app.i18n import N_, _, listed, ngettext
from app.screen import Screen
from app.seating import shortened
from app.shelf import Shelf
from app.sitting import Sitting
from inkytable.core.protocol import Json
from inkytable.cosmoctopus import terms
from inkytable.cosmoctopus.proposals import BOOKKEEPING
from inkytable.cosmoctopus.terms import EACH_RESOURCE, NOTHING

_RECENT_TURNS = 8  # about what the log beside the table has room for
_ENDINGS = {
    "tentacles": N_("Cosmoctopus is summoned on turn {round}."),
    "investigator": N_("It closed the case on turn {round}."),
    "resigned": N_("The game was resigned on turn {round}."),
}

SCREENS: dict[str, Callable[[Shelf, str], Screen]] = {"setup": Setup, "editor": Editor}
handle = gestures.handle
narrate = story.caption


def quick_options(settings: Json) -> Json:
    chosen = str(settings.get("investigator"))
    return {"investigator": chosen if chosen in words.DIFFICULTIES else "naive"}


def home(settings: Json | None) -> Json:
    return {
        "difficulties": {name: _(label) for name, label in words.DIFFICULTIES.items()},
        "chosen": None if settings is None else quick_options(settings)["investigator"],
        "terms": terms,
    }


def label(sitting: Sitting) -> Json:
    view = sitting.game.view(sitting.viewer)
    rival = view["investigator"]
    return {
        "difficulty": sitting.game.setup.options["investigator"],
        "team": rival is not None,
        "layout": sitting.game.setup.options["layout"],
        "round": max(1, view["round"]),
        "tentacles": [each["tentacles"] for each in (*view["players"], rival) if each],
    }


def describe(label: Json) -> tuple[str, str]:
    several, level = len(label["seats"]) > 1, label["difficulty"]
    parts = [_("Rivals") if not level else _("Co-op") if several else _("Solo")]
    if level:
        parts.append(_(words.DIFFICULTIES[level]))
    if label["layout"] != "grid":
        parts.append(realms.name_of(label["layout"]))
    title = " · ".join(parts)
    score = " : ".join(map(str, label["tentacles"]))
    return title, _("Turn {round} · tentacles {score}").format(round=label["round"], score=score)


def context(sitting: Sitting) -> Json:
    if sitting.covered:
        return {
            "pass_to": sitting.name(sitting.viewer),
            "by_link": sitting.own is not None,
            "turns": story.recap(sitting),
            "busy": sitting.pause is not None,
        }
    sight = Sight(sitting)
    view, panel = sight.view, panels.current(sight)
    lead, prompt = prompts.line(sight)
    if sitting.awaited is not None and sitting.pause is None:
        name = shortened(sitting.name(sitting.awaited))
        lead, prompt = "", _("Waiting for {name}").format(name=name)
    elif panel and panel["opened"]:
        prompt = prompts.for_panel(panel)
    return {
        "pass_to": None,
        "terms": terms,
        "view": view,
        "busy": sitting.pause is not None,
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
        "lead": lead,
        "prompt": prompt,
        "closer": _closer(sight),
        "threat": sight.threat,
        "can_hint": len(sight.actions) > 1 and sight.asked not in BOOKKEEPING,
        "can_undo": bool(sight.actions) and sitting.game.can_undo,
        "recent_turns": partial(story.turns, sitting, _RECENT_TURNS),
        "flights": board.flights(sight, sitting.take_fresh_events()),
        "result": _result(sight) if view["result"] and sitting.pause is None else None,
    }


def _closer(sight: Sight) -> Json | None:
    """The button beside the prompt, which ends the turn or passes up an effect."""
    if sight.sitting.awaited is not None:
        return {"label": _("Send"), "do": "share turn", "primary": True, "plays": False}
    if end := sight.action("end"):
        last = len(sight.actions) == 1
        return {"label": _("End turn"), "do": intent("tap", end), "primary": last, "plays": True}
    if decline := sight.action("decline"):
        return {
            "label": _("No thanks"),
            "do": intent("tap", decline),
            "primary": False,
            "plays": True,
        }
    return None


def _result(sight: Sight) -> Json:
    sitting, result = sight.sitting, sight.view["result"]
    winners, reason = result["winners"], result["reason"]
    won = any(seat in sitting.people for seat in winners)
    names = listed(shortened(sitting.name(seat)) for seat in winners)
    if won and not sitting.is_guest and (len(sitting.people) == 1 or sight.view["investigator"]):
        title = _("You win!")
    elif winners:
        title = ngettext("{name} wins", "{name} win", len(winners)).format(name=names)
    elif reason in _ENDINGS and sight.view["investigator"]:
        title = _("The Investigator wins")
    else:
        title = _("Nobody wins")
    line = _(_ENDINGS.get(reason, N_("The game was stopped on turn {round}: it went on too long.")))
    quitter = sitting.game.resigned
    if quitter is not None and not sight.view["investigator"]:
        line = _("{name} resigned on turn {round}.")
    return {
        "won": won,
        "title": title,
        "line": line.format(
            round=max(1, sight.view["round"]), name=shortened(sitting.name(quitter or 0))
        ),
        "seed": sitting.game.seed,
        # The portal is the winner's, or the viewer's where there is none.
        "tentacles": sight.view["players"][winners[0] if won else sitting.viewer]["tentacles"],
    }
