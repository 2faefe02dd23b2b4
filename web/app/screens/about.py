"""Who made the games, and whose work the page is built with."""

from collections.abc import Sequence
from typing import NamedTuple

from app.base.credits import CREDITS
from app.base.screen import Screen


class AboutView(NamedTuple):
    works: Sequence[object] = CREDITS


class About(Screen):
    template = "screens/about.html"

    def __init__(self, _storage: object) -> None:
        """It is the same on every device."""

    def view(self) -> AboutView:
        return AboutView()
