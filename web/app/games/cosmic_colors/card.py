"""A card as either table draws it."""

from typing import NamedTuple

Drops = tuple[tuple[str, str], ...]  # each `data-drop`, and the intent of dragging a card to it


class Card(NamedTuple):
    number: int
    label: str
    is_picked: bool
    star: tuple[int, int] | None = None  # its drift, if it would be scored or taken
    is_dim: bool = False
    is_fresh: bool = False  # laid in the last turn
    is_match: bool = False  # for the card that is lifted
    do: str = ""
    drops: Drops = ()
    plays: bool = False  # whether `do` advances the game
