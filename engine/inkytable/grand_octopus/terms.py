"""The game's names and numbers. Locations count from 0 here, and from 1 on the board."""

ROOMS = ("library", "museum", "crypt", "laboratory", "observatory", "botanical garden")
LIBRARY, EXTERIOR, NOWHERE = 0, 6, -1
LOCATIONS = range(7)
# A component has the number of the location that it comes from.
COMPONENTS = ("grimoire", "stone idol", "skull", "potion", "star chart", "plant", "silver key")
EXTERIORS = ("dreams", "marsh", "moon", "lost-city")

STAIRS = ((1, 2), (2, 3), (3, 4), (4, 5), (5, 1), (0, 1), (0, 2), (0, 3), (0, 4))
_NEAR = [{room, *(a + b - room for a, b in STAIRS if room in (a, b))} for room in range(EXTERIOR)]
# The rooms that a Cultist can stay in or walk to, from each location.
REACH = (*(tuple(sorted(rooms)) for rooms in _NEAR), tuple(range(EXTERIOR)))

MOST_POWER = 7
MOST_TURNS = 200  # the rules let cults stall for ever

# What a negotiation can end in, apart from one seat dominating.
PEACE, FIGHT = 5, 6
