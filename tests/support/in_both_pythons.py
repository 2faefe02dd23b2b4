"""What must come out the same in CPython and in Pyodide, and needs the library's rarer corners."""

import traceback
import warnings

from inkytable import GameError, bot, load, new_game
from tools.conformance.games import VARIANTS
from tools.conformance.play import play

MIXES = (
    ("cosmoctopus", 1, "hard", 60),
    ("cosmoctopus", 1, "normal", 999),
    ("cosmoctopus", 2, "easy", 999),
    ("cosmoctopus", 3, "normal", 150),
    ("grand_octopus", 4, "hard", 999),
    ("cosmic_colors", 4, "hard", 60),
)


def outcomes():
    games = [play(variant, seed, {}) for seed, variant in enumerate(VARIANTS.values())]
    for seed, (name, players, level, steps) in enumerate(MIXES):
        games.append(game := new_game(name, players, seed))
        chooser = bot(level, seed)
        while game.result is None and game.move_count < steps:
            game.apply(chooser.choose(game))
    for game in games:
        game.id = "0123456789ab"
    texts = [text for game in games[-6:] for text in (game.save(), game.link())]
    bad = ["", "{", "\ud800é", texts[0][:-9], texts[1][:-9], "{" + '"a":[' * 2]
    bad += ['{"a":' + "[" * 500_000, '{"a":' * 99_000 + "1" + "}" * 99_000]
    return [[game.save() for game in games], [*map(reopened, texts + bad)], reported()]


def reopened(text):
    try:
        return load(text).view(0)
    except GameError as error:
        return str(error)


def reported():
    warnings.formatwarning("Hm", UserWarning, "nowhere.py", 1)
    try:
        return bot("easy").chose
    except AttributeError as error:
        return traceback.format_exception(error)[-1].partition(":")[0]
