"""Cases, puzzles and daily deals on a `Device`, and their screens for the gallery."""

from inkytable import load
from tests.support.device import GIVE_UP, WAIT
from tests.support.shared_gallery import played
from tools.content import tables

CASES = {row["case"]: row for row in tables.read("cases")}


def own_moves(game, start=0):
    """The intents that make the first seat's moves, each with its placing."""
    replay, intents = game.rewound(start), []
    for code in game.moves[start:]:
        action = replay.action(code)
        if replay.to_move == 0 and action.verb in ("place", "keep") and intents:
            intents[-2] += f" {code}"  # or the page would place as it proposes
        elif replay.to_move == 0:
            intents += [f"do {code}", WAIT]
        replay.apply(action)
    return intents


def opening(case):
    return [f"open cosmoctopus/case {case}", "begin-case"]


def winning(case, proof="proof"):
    return [*opening(case), *own_moves(load(CASES[case][proof]))]


def solution_on(page):
    return ["do " + " ".join(map(str, page.shell.screen.session.mode.record.solution))]


def _after(*intents):
    return played("cosmic_colors"), ["home", *intents]


GALLERY = {
    "casebook": lambda: _after(*winning("pockets"), "open cosmoctopus/casebook"),
    "case": lambda: _after("open cosmoctopus/case siege"),
    "case, with a lesson": lambda: _after(*opening("thirteen")),
    "case, under way": lambda: _after(*opening("pact")),
    "case, its investigator": lambda: _after(*opening("rags"), "show investigator"),
    "case, won": lambda: _after(*winning("beat")),
    "case, lost": lambda: _after(*opening("siege"), GIVE_UP),
    "puzzles": lambda: _after("open puzzles"),
    "puzzle": lambda: _after("play puzzle cosmoctopus win"),
    "puzzle, hinted": lambda: _after("play puzzle cosmoctopus", "hint"),
    "puzzle, missed": lambda: _after("play puzzle cosmoctopus", "give-up"),
    "puzzle of colors": lambda: _after("play puzzle cosmic_colors"),
    "feats": lambda: _after(*winning("pockets"), "open records", "section feats"),
}
