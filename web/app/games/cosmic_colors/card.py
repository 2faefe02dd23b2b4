"""A card as either table draws it."""

from typing import NamedTuple


class Card(NamedTuple):
    number: int
    label: str
    is_picked: bool
    is_lit: bool = False  # it would be scored, or taken
    is_dim: bool = False
    is_fresh: bool = False  # laid in the last turn
    is_match: bool = False  # for the card that is lifted
    do: str = ""
    drops: dict[str, str] | None = None  # the intent of dragging it to each `data-drop`
    plays: bool = False  # whether `do` advances the game
