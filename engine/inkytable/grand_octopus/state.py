"""A position of the Grand Octopus. Lists have an entry for each seat, unless they say otherwise."""

from inkytable.core.plain import NOBODY, PlainState
from inkytable.core.protocol import Setup
from inkytable.grand_octopus.terms import EXTERIOR, LIBRARY, LOCATIONS, MOST_POWER, NOWHERE

# What the seats in `waiting` are being asked.
CHOOSING, PROPOSING, VOTING, GATHERING, SWAPPING, SURRENDERING = PHASES = range(6)
UNSET = -1

_PLACES = range(NOWHERE, len(LOCATIONS))


class State(PlainState):
    FIELDS = {  # noqa: RUF012
        "power": range(MOST_POWER + 1),
        "held": range(1 << len(LOCATIONS)),
        "supply": range(5),
        "gone": range(5),
        "cultists": _PLACES,
        "offspring": _PLACES,
        "clocks": range(UNSET, 512),
        "confused": range(5),
        "unrested": range(5),
        "phase": PHASES,
        "place": _PLACES,
        "waiting": range(5),
        "proposals": range(UNSET, 7),
        "votes": range(UNSET, 7),
        "recent": range(5),
    }

    def __init__(self, setup: Setup) -> None:
        super().__init__(players := setup.players)
        self.exterior: str | None = setup.options["exterior"]  # the quick game has none
        self.face_down: bool = setup.options["face_down"]
        self.clock_errors: bool = setup.options["clock_errors"]
        self.relay: bool = setup.options.get("relay", False)
        self.recent: tuple[int, ...] = ()  # in a relay: the seats that have decided, latest first
        self.goal = 4 if self.exterior else 3
        self.active = NOBODY  # all seats share each turn
        self.power = [players + 1] * players
        self.held = [0] * players  # a bit for each component
        self.supply = [players - 1] * EXTERIOR + [players - 1 if self.exterior else 0]  # by place
        self.gone = [0] * len(LOCATIONS)  # by location: lost with an eliminated cult
        self.cultists = [LIBRARY] * players
        self.offspring = [NOWHERE] * players
        self.clocks = [UNSET] * players  # secret until all are set
        self.confused: tuple[int, ...] = ()  # the seats that made a clock error this turn
        self.unrested: tuple[int, ...] = ()  # those that lost Power or took a key this turn
        self.phase = CHOOSING
        self.place = NOWHERE  # the location being resolved
        self.waiting: tuple[int, ...] = ()  # the seats yet to answer, in order
        self.proposals = [UNSET] * players
        self.votes = [UNSET] * players  # secret until all are in

    @property
    def round(self) -> int:
        return self.turn

    @property
    def standing(self) -> list[int]:
        return [seat for seat, power in enumerate(self.power) if power]

    def present(self, place: int) -> list[int]:
        """The cults that take part there, from a seat that moves on each turn."""
        seats = ((self.turn - 1 + step) % self.players for step in range(self.players))
        return [
            seat for seat in seats if self.cultists[seat] == place and seat not in self.confused
        ]

    def components(self, seat: int) -> list[int]:
        return [each for each in LOCATIONS if self.held[seat] >> each & 1]

    def would_die_outside(self, seat: int) -> bool:
        return self.exterior == "lost-city" and self.power[seat] == 1

    def can_gather(self, seat: int, place: int) -> bool:
        return self.supply[place] > 0 and not self.held[seat] >> place & 1
