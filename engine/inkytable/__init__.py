"""Three cosmic tabletop games on one small engine. The names here are the public API."""

from inkytable.core.bots import bot
from inkytable.core.errors import GameError
from inkytable.registry import load, new_game

__all__ = ["GameError", "bot", "load", "new_game"]
