"""The editions of our deck, as the page names and remembers them."""

from app.base.i18n import _
from inkytable.cosmoctopus.editions import EDITIONS, LATEST


def key(edition: int) -> str:
    """As stored in records."""
    return f"edition{edition}"


def name(edition: int) -> str:
    return _("Edition {n}").format(n=edition)


# Each edition by its key in a remembered set-up. "ours" moves on with each new one.
CHOICES = {"ours" if each == LATEST else key(each): each for each in reversed(EDITIONS)}
