"""The refusals of bad input."""

_LONGEST_QUOTE = 40


class GameError(Exception):
    """Refused input. The message tells a player what was wrong, and what to do.

    The template and its values are kept apart so that a page can translate the message.
    """

    def __init__(self, template: str, **values: object) -> None:
        super().__init__(template.format(**values) if values else template)
        self.template = template
        self.values = values


class SaveError(GameError):
    """A save that can't be opened."""


class LinkError(GameError):
    """A link that can't be opened or made."""


class MissingDeckError(LinkError):
    """A link to a game whose deck isn't at hand. Its values are the `game` and a `fingerprint`."""


class NewerError(GameError):
    """Something that is sound, but from a later version than this."""


def quote(value: object) -> str:
    """Show a value from outside in a message: short, and with control characters escaped."""
    try:
        text = repr(value)
    except ValueError:  # repr() refuses very long integers, in a list too
        return "…"
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
