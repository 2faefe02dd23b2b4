"""Every variant of every game, by name. A game's are `VARIANTS` in the module of its name here."""

from importlib import import_module
from typing import Any

from inkytable.registry import GAMES
from tools.conformance.adapter import Variant

VARIANTS: dict[str, Variant[Any]] = {
    variant.name: variant
    for game in GAMES
    for variant in import_module(f"tools.conformance.{game}").VARIANTS
}
