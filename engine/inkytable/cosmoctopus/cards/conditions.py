"""When an effect happens, and how often. In a card file, a condition comes before it with a colon.

steps/conditions.py has the rules of the tests and the counts. A trigger is pulled by the step in
which its event happens.
"""

from inkytable.cosmoctopus.terms import CARD_TYPES, RESOURCES

NOW = ""

# Triggers last: the effect happens whenever the card's owner does this.
EACH_TENTACLE = "each tentacle"
EACH_TURN = "each turn"
EACH_PLAY = tuple(f"each {name}" for name in CARD_TYPES)
EACH_COMPLETION = "each completion"
EACH_EXTRA_MOVE = "each extra move"
EACH_CARD_TILE = "each card tile"
EACH_TILE = tuple(f"each {name} tile" for name in RESOURCES)
EACH_DISCARD = "each discard"
TRIGGERS = (
    *(EACH_TENTACLE, EACH_TURN, *EACH_PLAY, EACH_COMPLETION),
    *(EACH_EXTRA_MOVE, EACH_CARD_TILE, *EACH_TILE, EACH_DISCARD),
)

# Tests: the effect is skipped unless this holds when its turn comes.
WITH_KNOWLEDGE = "if knowledge"
WITH_SCRIPTURES = "if 3 scriptures"
WITH_RELICS = "if 3 relics"
WITH_EMPTY_HAND = "if empty hand"
TESTS = (WITH_KNOWLEDGE, WITH_SCRIPTURES, WITH_RELICS, WITH_EMPTY_HAND)
ENOUGH_IN_PLAY = 3

# Counts: the effect's amount is multiplied by this. The first two can also scale a lasting effect.
PER_SCRIPTURE = "per scripture"
PER_RELIC = "per relic"
PER_CONSTELLATION = "per constellation"
PER_TENTACLE = "per tentacle"
PER_CARD = "per card"  # in hand
LASTING_COUNTS = (PER_SCRIPTURE, PER_RELIC)  # by the type of card that they count
COUNTS = (*LASTING_COUNTS, PER_CONSTELLATION, PER_TENTACLE, PER_CARD)

CONDITIONS = (*TESTS, *TRIGGERS, *COUNTS)
# The kind of the frame that lies over a tested or counted effect. Saves hold it.
FRAME_KINDS = {condition: condition.replace(" ", "_") for condition in (*TESTS, *COUNTS)}
