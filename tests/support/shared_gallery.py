"""The gallery's screens that all games share: learning, looking back and settings."""

from functools import cache
from itertools import count

from app.storage import records
from inkytable import bot, load
from inkytable.core.game import Game
from inkytable.core.protocol import Seat
from inkytable.cosmoctopus.decks import deck
from inkytable.registry import GAMES
from tests.support.cosmoctopus.table import Table
from tests.support.device import AT, GIVE_UP, LATER, WAIT

SEATS = {
    "cosmoctopus": [Seat()],
    "grand_octopus": [Seat(), Seat("W" * 200, "easy"), *[Seat(bot="easy")] * 3],
    "cosmic_colors": [Seat(), Seat("<b>Ann</b>", "easy")],
}


@cache
def _save(name, moves):
    seats = SEATS.get(name, SEATS["cosmic_colors"])
    game = Game.deal(GAMES[name], seats, 5, {"short": True} if "colors" in name else {})
    weak, rival = bot("random", 1), bot("easy", 2)
    while game.result is None and (game.move_count < moves or game.to_move):
        game.apply((rival if game.to_move else weak).choose(game))
    return game.save()


def played(name, moves=9999):
    """By someone who picks at random."""
    return Table(load(_save(name, moves)))


def given_up(name):
    """After three turns, so that Expert's review is quick."""
    games = (played(name, moves) for moves in count())
    table = next(each for each in games if each.state.round > 3)
    table.game.resign(0)
    return table


def _after(name, *intents):
    table = played(name)
    return table, [each.format(slot=table.game.id) for each in intents]


def _reviewed():
    table = given_up("cosmoctopus")
    return table, [f"visit review {table.game.id}", WAIT]


def _recorded():
    table = played("cosmoctopus")
    entry = records.id_of(table.game.id, table.game.moves)
    return table, ["open records", f"look cosmoctopus {entry}"]


def _from_home(*intents):
    return played("cosmic_colors"), ["home", *intents]


def _with_a_deck(*intents):
    """Its second card is as long and as full as a card can be."""
    full = {"name": "W" * 60, "effect": "; ".join(["if knowledge: gain 20 whispers"] * 8)}
    rows = [row | {"checked": "yes"} for row in deck.ours().rows[:1]] + deck.ours().rows[1:]
    text = deck.replaced(rows, 1, rows[1] | full).text()
    return _from_home("open cosmoctopus/box", f"import W.csv\n{text}", *intents)


def _importing(old, new):
    data = deck.ours().text().replace(old, new).encode("cp1250").decode("latin-1")
    return _from_home("open cosmoctopus/box", f"import {'W' * 45}\n{data}")


def _companion(cards, *moves):
    start = ("open cosmoctopus/box", f"set cards {cards}", "set level obsessive", "accompany")
    return _from_home(*start, *(f"do {move}" for move in moves))


GALLERY = {
    "box": lambda: _from_home("open cosmoctopus/box"),
    "deck": _with_a_deck,
    "deck of the Investigator": lambda: _with_a_deck("type behaviour"),
    "deck chosen": lambda: _with_a_deck("play", "section deck"),
    **{
        f"card editor {index}": lambda index=index: _with_a_deck(
            f"visit cosmoctopus/card {AT} {index}"
        )
        for index in (1, 12, 69, 92, 103)
    },
    "which spelling": lambda: _importing("The Comet Fox", "W" * 45 + "ő"),
    "import with notes": lambda: _importing("gain 1 tentacle; move", "move"),
    "deck without tentacles": lambda: _with_a_deck(
        f"visit cosmoctopus/card {AT} 69", "effect effect 0 remove", "leave"
    ),
    "replace a deck": lambda: _with_a_deck(
        "open cosmoctopus/box", f"import {'W' * 15}\n{deck.ours().text()}"
    ),
    "picture picker": lambda: _with_a_deck(f"visit cosmoctopus/card {AT} 30", "section art"),
    "card not kept": lambda: _with_a_deck(f"visit cosmoctopus/card {AT} 0", "name "),
    "card without a tentacle": lambda: _with_a_deck(
        f"visit cosmoctopus/card {AT} 69", "effect effect 0 remove"
    ),
    "deck deleted": lambda: _with_a_deck("delete"),
    "library of a game's deck": lambda: _with_a_deck(
        "play", "deal", "visit rules cosmoctopus", "tab cards"
    ),
    "companion": lambda: _companion("ours", 8, 9, 10, 11),
    "companion asks": lambda: _companion("printed", 40, *[8] * 9),
    "companion wins": lambda: _companion("ours", *[28] * 8),
    "home": lambda: _from_home(),
    "settings": lambda: _from_home("open settings"),
    "about": lambda: _from_home("open about"),
    "keys": lambda: _from_home("open keys"),
    "records": lambda: _after("cosmoctopus", "open records"),
    "recorded game": _recorded,
    "friends": lambda: _from_home("open friends"),
    "daily": lambda: _from_home("open daily"),
    "daily, done": lambda: _from_home("open daily", "deal cosmoctopus", GIVE_UP, "open daily"),
    "library": lambda: _from_home("open rules", "tab cards"),
    "library, filtered": lambda: _from_home("open rules", "tab cards", "filter use move"),
    "rules, nothing found": lambda: _from_home("open rules", "search 42"),
    "rules, a card found": lambda: _from_home("open rules", "search fox"),
    "guide, with a card": lambda: _from_home("play guide cosmoctopus", "tap 64", "show card 7"),
    "review": _reviewed,
    **{
        f"{screen} {name}": make
        for name in GAMES
        for screen, make in {
            "rules": lambda name=name: _from_home(f"open rules {name}"),
            "icons": lambda name=name: _from_home(f"open rules {name}", "tab signs"),
            "guide": lambda name=name: _from_home(f"play guide {name}", WAIT),
            "welcome": lambda name=name: (played(name, 25), [LATER]),
            "end": lambda name=name: _after(name),
            "replay": lambda name=name: _after(name, "visit replay {slot}", "seek 12"),
        }.items()
    },
}
