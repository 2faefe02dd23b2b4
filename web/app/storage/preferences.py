"""The settings that hold for the whole page. web/js/device/preferences.js acts on most of them."""

from app.storage.store import Storage

PAGE = "page"  # among the settings

# The first of each is the default.
CHOICES = {
    "language": ("auto", "en", "hu"),
    "speed": ("normal", "slow", "fast"),
    "motion": ("auto", "on", "off"),
    "sound": ("on", "off"),
    "vibration": ("on", "off"),
    "tips": ("on", "off"),
    "banter": ("on", "off"),
    "text": ("normal", "large", "largest"),
    "keys": ("on", "off"),
}


def read(storage: Storage) -> dict[str, str]:
    kept = storage.settings(PAGE)
    return {
        name: kept[name] if kept.get(name) in values else values[0]
        for name, values in CHOICES.items()
    }
