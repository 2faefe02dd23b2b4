"""What links need of Cosmoctopus. Old links depend on all of it, so it can only be added to."""

from collections.abc import Mapping

from inkytable.core.protocol import Linking
from inkytable.cosmoctopus.editions import EDITIONS, own_deck
from inkytable.cosmoctopus.state import State

_WORDS = (
    *(None, False, True),
    *("investigator", "revelation", "layout", "hands", "express", "bridge"),
    *("naive", "tenacious", "relentless", "obsessive"),
    *("Eyes in Every Alley", "The Pieces Fall into Place", "No Sleep Until It Is Solved"),
    *("grid", "infin-eight", "naught", "x", "threeping", "pentaglyph", "split"),
    *("random", "starter", "draft"),
    *("twist", "detective"),
    *("constable", "gleaner", "auditor", "shadow", "archivist", "commissioner"),
)


def _outline(state: State) -> object:
    """Where the pieces lie, and nothing of how the engine keeps track of them."""
    rival = state.investigator
    return (
        (state.realm.tiles, state.realm.bridge, state.position, state.knowledge),
        (state.deck, state.discard, state.row),
        [
            (each.pool, each.hand, each.in_play, each.constellations, each.token, each.tentacles)
            for each in state.players
        ],
        rival and (rival.piles, rival.tentacles, rival.behaviour),
    )


def _standing(state: State, seat: int) -> tuple[int, int]:
    player = state.players[seat]
    others = [state.investigator] if state.investigator else state.players
    return player.tentacles, max(each.tentacles for each in others if each is not player)


def _deck_file(sheets: Mapping[str, str]) -> str:
    from inkytable.cosmoctopus.decks import deck  # most games start without it

    return deck.of_sheets(sheets).text()


def _editions() -> list[Mapping[str, str]]:
    return [own_deck(edition) for edition in EDITIONS]


LINKING = Linking(0, _outline, _standing, _WORDS, _editions, deck_file=_deck_file)
