"""Who made the games, and whose work the page is built with."""

from app.base.credits import CREDITS
from app.base.screen import Next, Screen
from app.storage.store import Storage
from inkytable.core.protocol import Json


class About(Screen):
    template = "screens/about.html"
    address = "about"

    def __init__(self, _storage: Storage, _argument: str) -> None:
        """It is the same on every device."""

    def handle(self, _verb: str, _rest: str) -> Next:
        return None

    def context(self) -> Json:
        return {"works": CREDITS}
