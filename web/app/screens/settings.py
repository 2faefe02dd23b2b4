"""The settings, and the list of keys."""

from app.base.i18n import N_, _
from app.base.screen import Next, Screen
from app.screens.new_game import Option, translated
from app.session import tips
from app.storage import preferences
from app.storage.store import SETTINGS, Storage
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
    template = "screens/settings.html"
    address = "settings"

    def __init__(self, storage: Storage, _argument: str) -> None:
        self._storage = storage

    def handle(self, verb: str, rest: str) -> Next:
        name, _space, value = rest.partition(" ")
        if verb == "set" and value in preferences.CHOICES.get(name, ()):
            self._storage.remember(preferences.PAGE, {name: value})
        elif verb == "forget-tips":
            self._storage.erase(SETTINGS + tips.SEEN)
            self.notice = _("Each tip will show once more.")
        return None

    def context(self) -> Json:
        # Each language is named in itself, for someone who can't read the others.
        names = {"auto": _("Automatic"), "en": "English", "hu": "Magyar"}
        return {
            "chosen": preferences.read(self._storage),
            "languages": {key: Option(name, _(_BY_MACHINE)) for key, name in names.items()},
            "speeds": translated(_SPEEDS),
            "motions": translated(_MOTIONS),
        }


class Keys(Settings):
    template = "screens/keys.html"
    address = "keys"
