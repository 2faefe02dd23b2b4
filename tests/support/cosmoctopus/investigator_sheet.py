"""A card file for an Investigator with one made-up behaviour and one made-up revelation."""

from inkytable.cosmoctopus.card_files import INVESTIGATOR_COLUMNS


def investigator_sheet(behaviour="", rule="spend 1 less"):
    """It watches ink, and `behaviour` happens when it takes Forbidden Knowledge."""
    header = ",".join(INVESTIGATOR_COLUMNS)
    return f"{header}\nHabit,behaviour,ink,,{behaviour},\nInsight,revelation,,,,{rule}\n"
