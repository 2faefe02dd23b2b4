"""Keeps text from outside as text, in a terminal and in a spreadsheet."""


def printable(text: str) -> str:
    """Spell out line breaks, escape codes and whatever else a terminal would act on."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def cell(text: str) -> str:
    """Mark as text what a spreadsheet could take for a formula."""
    text = printable(text)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
