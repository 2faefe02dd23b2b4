"""The shapes in which a game writes its rules and its icon guide. Texts are untranslated."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol


class Passage(NamedTuple):
    title: str
    text: str
    picture: str  # the name of a macro in the game's figures.html, or icons and signs with spaces
    is_ours: bool = False  # or from the printed game


class Sign(NamedTuple):
    picture: str
    name: str
    meaning: str
    is_ours: bool = False


class Library(Protocol):
    """`library` in the game's `library.html`."""

    @property
    def cards(self) -> Sequence[object]: ...


class Rulebook(NamedTuple):
    passages: Sequence[Passage]
    signs: Sequence[Sign] = ()
    # For cards worth looking up. It takes a search, the filters, and the deck of the game at hand.
    library: Callable[[str, Mapping[str, str], Mapping[str, str] | None], Library] | None = None
    variants: Sequence["Variant"] = ()


class Variant(NamedTuple):
    """A way to play that has rules of its own. The address `rules GAME/KEY` opens them."""

    key: str
    title: str
    passages: Sequence[Passage]
    signs: Sequence[Sign] = ()
