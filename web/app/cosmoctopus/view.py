"""Cosmoctopus as the page's shell sees it. See `app.views.GameView`."""

from functools import partial

from app.cosmoctopus import board, gestures, panels, prompts, story, words
from app.cosmoctopus.sight import Sight, intent
from app.i18n import _, listed
from app.sitting import Sitting
from inkytable.core.protocol import Json
from inkytable.cosmoctopus import terms
from inkytable.cosmoctopus.terms import EACH_RESOURCE, NOTHING

_RECENT_TURNS = 8  # about what the log beside the table has room for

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
        "round": view["round"],
        "tentacles": [each["tentacles"] for each in (*view["players"], rival) if each],
    }


def describe(label: Json) -> tuple[str, str]:
    title = _("Cosmoctopus")
    if label["difficulty"]:
        title = _("{game}, {level}").format(
            game=title, level=_(words.DIFFICULTIES[label["difficulty"]])
        )
    score = " : ".join(map(str, label["tentacles"]))
    return title, _("Turn {round} · tentacles {score}").format(round=label["round"], score=score)


def context(sitting: Sitting) -> Json:
    sight = Sight(sitting)
    view, panel = sight.view, panels.current(sight)
    lead, prompt = prompts.line(sight)
    if panel and panel["opened"]:
        prompt = prompts.for_panel(panel)
    return {
        "terms": terms,
        "view": view,
        "busy": sitting.pause is not None,
        # While the player has a panel open, only its own controls advance the game.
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
        "can_undo": bool(sight.actions) and sitting.game.can_undo,
        "recent_turns": partial(story.turns, sitting, _RECENT_TURNS),
        "flights": board.flights(sight, sitting.take_fresh_events()),
        "result": _result(sight) if view["result"] and sitting.pause is None else None,
    }


def _closer(sight: Sight) -> Json | None:
    """The button beside the prompt, which ends the turn or passes up an effect."""
    if end := sight.action("end"):
        last = len(sight.actions) == 1
        return {"label": _("End turn"), "do": intent("tap", end), "primary": last}
    if decline := sight.action("decline"):
        return {"label": _("No thanks"), "do": intent("tap", decline), "primary": False}
    return None


def _result(sight: Sight) -> Json:
    sitting, result = sight.sitting, sight.view["result"]
    winners, won = result["winners"], sitting.viewer in result["winners"]
    alone = sum(seat.bot is None for seat in sitting.game.seats) == 1
    line = _("Cosmoctopus is summoned on turn {round}.")
    if result["reason"] == "investigator":
        title, line = _("The Investigator wins"), _("It closed the case on turn {round}.")
    elif not winners:
        title, line = (
            _("Nobody wins"),
            _("The game was stopped on turn {round}: it went on too long."),
        )
    elif won and (alone or len(winners) > 1):
        title = _("You win!")
    else:
        title = _("{name} wins").format(name=listed(map(sitting.name, winners)))
    return {"won": won, "title": title, "line": line.format(round=sight.view["round"])}
