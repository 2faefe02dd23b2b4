"""List seeds on which Cosmoctopus's guide can be followed, for when a change of cards breaks it."""

from itertools import count, islice
from typing import Any

from app.games.cosmoctopus import guide
from inkytable import new_game
from inkytable.core.game import Game
from inkytable.cosmoctopus.proposals import BILLS, propose


def fault(game: Game[Any]) -> str:
    """Make the guide's moves, paying as the page proposes. Say what goes wrong, if anything."""
    for step in guide.STEPS:
        if step.move is None:
            continue
        if (action := next(filter(step.move, game.actions()), None)) is None:
            return f"This step can't be followed: {step.text}"
        game.apply(action)
        while game.state.stack[-1].kind in BILLS:
            game.apply(game.action(propose(game.state)))
    tributes = sum(event.amount for event in game.events(0) if event.kind == "tribute")
    if (tributes, game.state.players[0].tentacles) != (1, 1):
        return "The guide tells of one Tribute and one tentacle."
    return ""


def main() -> None:
    seeds = (seed for seed in count() if not fault(new_game("cosmoctopus", seed=seed)))
    for seed in islice(seeds, 3):
        print(seed, flush=True)


if __name__ == "__main__":
    main()
