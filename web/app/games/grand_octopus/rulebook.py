"""The Grand Octopus's rules and icons, in our own words."""

from app.base.i18n import N_
from app.games.grand_octopus import words
from app.session.rulebook import Passage, Rulebook, Sign

PASSAGES = [
    Passage(
        N_("The goal"),
        N_(
            "Gather 4 different components, and still have Power at the end of that turn. Each "
            "location has its own kind, with one fewer than there are cults."
        ),
        "component-0 component-2 component-3 component-6 › crown",
    ),
    Passage(
        N_("Setting the clock"),
        N_(
            "Everyone chooses in secret, at the same time. Your Cultist starts in the Library, and "
            "may stay or take one stair. Your Offspring goes to any other room, for this turn "
            "only."
        ),
        "cultist 2 offspring 4",
    ),
    Passage(
        N_("Alone in a room"),
        N_(
            "A Cultist with no rival and no Offspring beside it dominates the room, and may gather "
            "its component. You can hold only one of each kind."
        ),
        "cultist › component-1",
    ),
    Passage(
        N_("Meeting an Offspring"),
        N_(
            "Where there is an Offspring nobody gathers, and every cult there loses 1 Power. "
            "Several Offspring cost no more than one."
        ),
        "cultist + offspring › −1 dagger",
    ),
    Passage(
        N_("Meeting another cult"),
        N_(
            "Cults in one room must agree that one of them dominates, or that nothing happens. "
            "Otherwise they fight, and each loses 1 Power. Anyone may lie."
        ),
        "cultist cultist › crown peace fight",
    ),
    Passage(
        N_("Power"),
        N_("Each cult starts with 1 more Power than there are cults. At 0 it is out of the game."),
        "dagger 0 › component-2",
    ),
    Passage(
        N_("The Exterior Location"),
        N_(
            "One place outside the university holds the silver keys. You can go there from any "
            "room and return to any room. No Offspring reaches it, but you send none on that turn."
        ),
        "cultist › component-6",
    ),
    *(
        Passage(words.FULL_NAMES[key], option.line, "component-6")
        for key, option in words.EXTERIORS.items()
    ),
    Passage(
        N_("Limits outside"),
        N_(
            "Dreams never raise Power above 7. A swap in the Marsh can't leave anyone with two of "
            "a kind. The Moon Men's victim picks what to lose."
        ),
        "dagger ≤7 swap",
    ),
    Passage(
        N_("Ties"),
        N_(
            "If several cults finish together, compare their components from room 1 upwards: the "
            "first that only one has wins. Then Power decides. If they are still equal, nobody "
            "wins."
        ),
        "component-0 › component-1 › component-2 … dagger",
    ),
    Passage(
        N_("Variants"),
        N_(
            "The quick game has no Exterior Location, and 3 components win. Components can lie "
            "face down. With clock errors, a Cultist sent out of reach stays, sits the turn out "
            "and loses 1 Power."
        ),
        "3 component-0 › crown",
    ),
    Passage(
        N_("The stairs"),
        N_(
            "The rulebook doesn't show the whole board, so this map is ours. The Library joins "
            "every room but the Garden, and the other five form a ring."
        ),
        "stairs",
        is_ours=True,
    ),
    Passage(
        N_("Bargaining here"),
        N_(
            "In place of talking, each cult makes one open proposal, and then all vote in secret. "
            "Anything but a unanimous vote is a fight."
        ),
        "talk › crown peace fight",
        is_ours=True,
    ),
    Passage(
        N_("The last cult standing"),
        N_("If only one cult is left, it wins. No cult can give its last Power to the Moon Men."),
        "cultist › crown",
        is_ours=True,
    ),
]

SIGNS = [
    Sign("cultist", N_("Cultist"), N_("Gathers components. The number is its cult's seat.")),
    Sign("offspring", N_("Offspring"), N_("Blocks a room, and hurts the cults in it.")),
    Sign(
        "dagger",
        N_("The Dagger of Power"),
        N_("Shows each cult's Power. On the clock, it is your Cultist's hand."),
    ),
    Sign("tentacle", N_("A tentacle"), N_("On the clock, it is your Offspring's hand.")),
    *(Sign(f"component-{n}", room, words.COMPONENTS[n]) for n, room in enumerate(words.ROOMS)),
    Sign("component-6", N_("The Exterior Location"), words.COMPONENTS[-1]),
    Sign("peace", N_("Nothing happens"), N_("Nobody gathers, and nobody is hurt.")),
    Sign("fight", N_("A fight"), N_("Each cult there loses 1 Power.")),
    Sign("hint", N_("Hint"), N_("Shows what the Hard bot would do."), is_ours=True),
]

RULEBOOK = Rulebook(PASSAGES, SIGNS)
