"""The settings, and the list of keys."""

from app.i18n import N_, _
from app.kept import preferences
from app.kept.shelf import SETTINGS, Shelf
from app.play import tips
from app.screen import Next, Screen
from app.screens.newgame import Option, translated
from inkytable.core.protocol import Json

_BY_MACHINE = N_("The Hungarian translation is machine-made.")
_SPEEDS = {
    "slow": Option(N_("Slow"), N_("Other seats' turns take half as long again.")),
    "normal": Option(N_("Normal"), N_("A tap skips other seats' turns.")),
    "fast": Option(N_("Fast"), N_("Other seats' turns take half the time.")),
}
_MOTIONS = {
    "auto": Option(N_("Automatic"), N_("Pieces fly, unless this device asks for less motion.")),
    "on": Option(N_("On"), N_("Pieces fly and glide.")),
    "off": Option(N_("Off"), N_("Nothing flies or glides.")),
}


class Settings(Screen):
    template = "settings.html"
    address = "settings"

    def __init__(self, shelf: Shelf, _argument: str) -> None:
        self._shelf = shelf

    def handle(self, verb: str, rest: str) -> Next:
        name, _space, value = rest.partition(" ")
        if verb == "set" and value in preferences.CHOICES.get(name, ()):
            self._shelf.remember(preferences.PAGE, {name: value})
        elif verb == "forget-tips":
            self._shelf.erase(SETTINGS + tips.SEEN)
            self.notice = _("Each tip will show once more.")
        return None

    def context(self) -> Json:
        # Each language is named in itself, for someone who can't read the others.
        names = {"auto": _("Automatic"), "en": "English", "hu": "Magyar"}
        return {
            "chosen": preferences.read(self._shelf),
            "languages": {key: Option(name, _(_BY_MACHINE)) for key, name in names.items()},
            "speeds": translated(_SPEEDS),
            "motions": translated(_MOTIONS),
        }


class Keys(Settings):
    template = "keys.html"
    address = "keys"
