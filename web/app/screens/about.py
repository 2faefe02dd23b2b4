"""Who made the games, and whose work the page is built with."""

from app.credits import CREDITS
from app.kept.shelf import Shelf
from app.screen import Next, Screen
from inkytable.core.protocol import Json


class About(Screen):
    template = "about.html"
    address = "about"

    def __init__(self, _shelf: Shelf, _argument: str) -> None:
        """It is the same on every device."""

    def handle(self, _verb: str, _rest: str) -> Next:
        return None

    def context(self) -> Json:
        return {"works": CREDITS}
