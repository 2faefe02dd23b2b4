"""The settings, and the list of keys."""

from collections.abc import Mapping
from typing import NamedTuple

from app.base.i18n import N_, _
from app.base.screen import Good, Screen
from app.screens.new_game import Option, Options, translated
from app.session import tips
from app.storage import preferences
from app.storage.store import SETTINGS, Storage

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
_TEXT_SIZES = {
    "normal": Option(N_("Usual"), N_("As the browser sets it.")),
    "large": Option(N_("Large"), N_("Small pieces keep their size. Tap one to read it.")),
    "largest": Option(N_("Largest"), N_("Small pieces keep their size. Tap one to read it.")),
}


class SettingsView(NamedTuple):
    chosen: Mapping[str, str]
    languages: Options
    speeds: Options
    motions: Options
    text_sizes: Options


class Settings(Screen):
    template = "screens/settings.html"

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def on_set(self, name: str, value: str) -> None:
        if value in preferences.CHOICES.get(name, ()):
            self._storage.remember(preferences.PAGE, {name: value})

    def on_forget_tips(self) -> None:
        self._storage.erase(SETTINGS + tips.SEEN)
        self.notice = Good(_("Each tip will show once more."))

    def view(self) -> SettingsView:
        # Each language is named in itself, for someone who can't read the others.
        names = {"auto": _("Automatic"), "en": "English", "hu": "Magyar"}
        languages = {key: Option(name, _(_BY_MACHINE)) for key, name in names.items()}
        chosen = preferences.read(self._storage)
        return SettingsView(chosen, languages, *map(translated, (_SPEEDS, _MOTIONS, _TEXT_SIZES)))


class Keys(Settings):
    template = "screens/keys.html"
