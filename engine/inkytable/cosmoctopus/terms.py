"""The game's words and the rulebook's numbers."""

# A card type has the index of its resource: discarded, a scripture pays 1 ink.
RESOURCES = ("ink", "coin", "whisper", "star")
CARD_TYPES = ("scripture", "relic", "hallucination", "constellation")
EACH_RESOURCE = (0, 1, 2, 3)
INK, COIN, WHISPER, STAR = SCRIPTURE, RELIC, HALLUCINATION, CONSTELLATION = EACH_RESOURCE

NOTHING = -1  # no card, tile or seat: a gap in the row, a gain that no card caused
INVESTIGATOR = -2  # in place of a seat

TENTACLES_TO_WIN = 8
LIMIT = 8  # of each resource, and of cards in hand, at the end of a turn
ROW_SIZE = 3
STARTING_CARDS = 5
STARTING_RESOURCES = 2
EXPRESS_TENTACLES = 3
SLOTS = 4

KNOWLEDGE_PRICE = 13
KNOWLEDGE_TENTACLES = 2

# The Investigator starts with this many of each resource.
DIFFICULTIES = {"naive": 1, "tenacious": 2, "relentless": 3, "obsessive": 5}
INVESTIGATOR_TENTACLE_PRICE = 8
REVELATION_AT = 5

# Ours, far above real play: they end a game that would go on for ever.
MOST_ROUNDS = 1000
MOST_STEPS_IN_A_TURN = 10_000
