"""Reads a text file that a person names, with a clear refusal when it can't."""

from pathlib import Path

from inkytable.core.errors import GameError

MOST_CHARACTERS = 2_000_000


def read_text(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(MOST_CHARACTERS + 1)
    except OSError as error:
        raise GameError(f"Can't read {path}: {error.strerror}.") from error
    except UnicodeError as error:
        raise GameError(f"Can't read {path}: it is not UTF-8 text.") from error
    if len(text) > MOST_CHARACTERS:
        raise GameError(f"Can't read {path}: it has over {MOST_CHARACTERS} characters.")
    return text
