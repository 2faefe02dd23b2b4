"""Matching what a player types against texts."""

import unicodedata


def finds(query: str, *texts: str) -> bool:
    """Whether every word of the query is there, whatever the letter case and the accents."""
    whole = _plain(" ".join(texts))
    return all(word in whole for word in _plain(query).split())


def _plain(text: str) -> str:
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold().replace("’", "'").replace("\xad", ""))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
