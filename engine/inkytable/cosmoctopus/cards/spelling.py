"""Reading the words of a card file, and suggesting what a wrong one was meant to be."""

import re
from collections.abc import Collection, Sequence

from inkytable.core.errors import GameError, quote

_PLURAL = re.compile(r"\b(ink|coin|whisper|star|card|tentacle|slot)s\b")
_COUNTED = re.compile(r"\b(?!1 )(\d+ (?:coin|whisper|star|tentacle|slot))\b")
_WHOLE = re.compile(r"(?<=[0-9])[.,]00?(?![0-9])")  # as a spreadsheet writes 3
_MOST_SLIPS = 2  # a text with more strange words is prose, and no slip of the finger
_JOINED = re.compile(r"(?<=[0-9])(?=[a-z])|(?<=[a-z])(?=[0-9])")


def tidy(text: str) -> str:
    """Drop the differences that mean nothing: letter case, spacing, plurals and `.0`."""
    return _PLURAL.sub(r"\1", " ".join(_JOINED.sub(" ", _WHOLE.sub("", text.lower())).split()))


def with_plurals(text: str) -> str:
    return _COUNTED.sub(r"\1s", text)


def ticked(text: str) -> str:
    """Text from a file, for a message: short, and with control characters escaped."""
    shown = quote(text)
    return f"`{shown[1:] if shown.endswith('…') else shown[1:-1]}`"


def nearest(text: str, known: Collection[str], likeness: float = 0.6) -> str | None:
    from difflib import get_close_matches  # a sound file never needs it

    return next(iter(get_close_matches(text, known, 1, likeness)), None)


def misread(text: str, words: Collection[str], examples: Sequence[str]) -> GameError:
    """The error for a text that can't be read, given the words and the phrases that can."""
    strange = [word for word in re.findall(r"[^\W\d]+", text) if word not in words]
    wrong, right = text, None
    if 0 < len(strange) <= _MOST_SLIPS:
        wrong, right = strange[0], nearest(strange[0], words, 0.7)
    if not right:  # but none so short that taking it would lose a part
        alike = [each for each in examples if 3 * len(each) >= 2 * len(text)]
        wrong, right = text, nearest(text, alike)
    if right:
        return GameError("{wrong}: did you mean {right}?", wrong=ticked(wrong), right=ticked(right))
    like = ", ".join(map(ticked, examples[:7]))
    if not text:
        return GameError("This is empty. Write something like: {examples}.", examples=like)
    return GameError(
        "{wrong} can't be read. Write something like: {examples}.",
        wrong=ticked(text),
        examples=like,
    )


def index_of(text: str, words: Sequence[str]) -> int:
    if (word := tidy(text)) not in words:
        raise misread(word, words, words)
    return words.index(word)
