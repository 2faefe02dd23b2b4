"""What a hint is about, so that its panel can show it, mark it and keep clear of it."""

from typing import NamedTuple

from app.games.cosmoctopus.table import board
from app.games.cosmoctopus.table.seat_view import SeatView
from app.games.cosmoctopus.text.faces import Face
from inkytable.core.protocol import Action
from inkytable.cosmoctopus.terms import NOTHING, SLOTS


class Subject(NamedTuple):
    marks: str = ""  # a CSS selector
    place: str = ""  # "realm", "row" or "pool", where a panel might cover it
    face: Face | None = None
    tile: board.Tile | None = None


def subject(view: SeatView) -> Subject:
    focus = view.session.focus
    run = [view.game.action(code) for code in focus.picks or [focus.target]]
    verb, target = run[0].verb, run[0].target
    match verb:
        case "move" | "anchor" | "bridge":
            tiles = _targets(run, verb, "anchor")
            marks = ", ".join(f"#tile-{tile}" for tile in tiles)
            return Subject(marks, "realm", tile=board.tile(view, tiles[-1]))
        case "play" | "take" | "resolve":
            place = "row" if target in view.raw["row"] else ""
            return Subject(_spots([target]), place, face=view.face(target))
        case "take_type":
            row = [card for card in view.raw["row"] if card != NOTHING]
            return Subject(_spots([card for card in row if view.cards[card].type == target]), "row")
        case "knowledge":
            return Subject(f"[data-spot=pool-{target}]", "pool")
        case "place":
            return Subject(_spots([slot // SLOTS for slot in _targets(run, verb)]), "pool")
    return Subject(_spots(_targets(run, "discard")))


def _targets(run: list[Action], *verbs: str) -> list[int]:
    return [action.target for action in run if action.verb in verbs]


def _spots(cards: list[int]) -> str:
    return ", ".join(f"[data-spot=card-{card}]" for card in dict.fromkeys(cards))
