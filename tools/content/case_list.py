"""The 24 cases as they are dealt. web/app/games/cosmoctopus/solo/stories.py has their words."""

from collections.abc import Sequence
from typing import NamedTuple

from inkytable.core.protocol import Json, Seat

_ALONE, _WITH_NORMAL = (Seat(),), (Seat(), Seat(bot="normal"))


class Case(NamedTuple):
    key: str
    normal_wins: int  # in percent: the aim, on this deal with its deck reshuffled
    feat: str
    options: Json
    seats: Sequence[Seat] = _ALONE
    needs_the_row: bool = False  # never taking a card from it loses, but no first Move does


def _against(level: str | None, twist: Json, **options: object) -> Json:
    return {"investigator": level, "twist": twist, **options}


CASES = (
    Case(
        "pockets",
        100,
        "cards_spent >= 5",
        _against(
            "naive",
            {
                "tentacles": [6, 2],
                "pool": [0, 0, 0, 0],
                "hand": [
                    *("Behold the Yawning Darkness", "Remains of a Dead Planet"),
                    *("Witness Stellar Collapse", "Atlas of the Branching Paths", "Blotted Notes"),
                    *("Ancient Astrolabe", "Clockwork Hummingbird", "Conch That Answers Back"),
                ],
            },
        ),
    ),
    Case(
        "thirteen",
        99,
        "knowledge >= 2",
        _against(
            "naive",
            {
                "tentacles": [4, 2],
                "pool": [6, 5, 0, 0],
                "hand": [
                    *("Atlas of the Branching Paths", "Blotted Notes", "Ringbound Tome of Riddles"),
                    *("Ancient Astrolabe", "Clockwork Hummingbird", "Conch That Answers Back"),
                ],
                "without": "constellation",
            },
        ),
    ),
    Case(
        "beat",
        96,
        "watched <= 0",
        _against(
            "naive",
            {
                "tentacles": [5, 6],
                "pool": [3, 3, 3, 3],
                "piles": [8, 8, 8, 8],
                "hand": [
                    *("Behold the Yawning Darkness", "Remains of a Dead Planet"),
                    *("Echoes of a Forgotten World", "Witness Stellar Collapse"),
                ],
            },
            detective="constable",
        ),
        needs_the_row=True,
    ),
    Case(
        "string",
        96,
        "completed_in_a_turn >= 2",
        _against(
            "naive",
            {
                "tentacles": [3, 3],
                "in_play": ["Spaceborne Geode", "The Blind Heron", "The Gossiping Owl"],
                "hand": ["The Fallen Starfish", "The Drowned Swan", "The Comet Fox"],
            },
        ),
    ),
    Case(
        "library",
        96,
        "scripture >= 3",
        _against(
            "naive",
            {
                "tentacles": [4, 3],
                "in_play": ["Ledger of Sunken Debts"],
                "hand": [
                    *("Library of One Murmur", "Hymnal for Many Mouths"),
                    *("Self-Writing Gospel", "The Knotted Eel"),
                ],
            },
            layout="infin-eight",
        ),
    ),
    Case(
        "partner",
        95,
        "gifts >= 1",
        _against("naive", {"tentacles": [5, 4, 2], "in_play": ["constellation"]}),
        _WITH_NORMAL,
    ),
    Case(
        "stair",
        80,
        "moves_in_a_turn >= 3",
        _against(
            "tenacious",
            {
                "tentacles": [3, 3],
                "in_play": ["Sextant for Other Skies"],
                "hand": [
                    *("Descend the Sideways Stair", "The Wandering Nautilus"),
                    *("Pilgrim's Guide to the Inkwell", "The Comet Fox"),
                ],
            },
            layout="pentaglyph",
        ),
    ),
    Case(
        "rags",
        75,
        "cards_spent >= 5",
        _against(
            "relentless",
            {
                "tentacles": [3, 3],
                "in_play": ["Weeping Chalice", "Scarab of Small Change"],
                "hand": ["The Great Squid", "Embrace It All with Eight Arms", "relic", "scripture"],
            },
            detective="gleaner",
        ),
    ),
    Case(
        "duel", 70, "opponent <= 5", _against(None, {"tentacles": [4, 3]}, layout="x"), _WITH_NORMAL
    ),
    Case(
        "bottle",
        65,
        "knowledge >= 2",
        _against(
            "relentless",
            {
                "tentacles": [2, 3],
                "in_play": ["Bottomless Black Bottle"],
                "hand": ["Count the Pearls of Nowhere", "Swallow a Newborn Galaxy", "scripture"],
            },
            layout="naught",
        ),
    ),
    Case(
        "tide",
        62,
        "tentacles_in_a_turn >= 3",
        _against("naive", {"tentacles": [3, 0], "in_play": ["constellation"], "turns": 7}),
    ),
    Case(
        "audit",
        58,
        "tribute <= 2",
        _against("tenacious", {"tentacles": [3, 3]}, detective="auditor", layout="threeping"),
    ),
    Case(
        "fever",
        52,
        "hallucination >= 5",
        _against(
            "relentless",
            {
                "tentacles": [1, 3],
                "in_play": ["Tongueless Bell", "Ever-Expanding Puzzlebox"],
                "hand": [
                    *("Echoes of a Forgotten World", "Taste Every Colour at Once"),
                    *("Trapped in a Timeless Existence", "Overhear Your Own Dreams"),
                ],
                "without": "constellation",
            },
        ),
    ),
    Case("chasm", 48, "bridge >= 1", _against("relentless", {"tentacles": [3, 3]}, layout="split")),
    Case(
        "followed",
        45,
        "played <= 5",
        _against("obsessive", {"tentacles": [3, 2]}, detective="shadow"),
    ),
    Case(
        "hands",
        42,
        "played_in_a_turn >= 3",
        _against("obsessive", {"tentacles": [1, 1], "plays": 2}, layout="infin-eight"),
    ),
    Case(
        "sealed",
        38,
        "completed >= 4",
        _against(
            "relentless",
            {
                "tentacles": [2, 3],
                "in_play": ["Hourglass of Black Sand"],
                "sealed": ["ink", "coin", "whisper", "star"],
            },
        ),
    ),
    Case(
        "stacks",
        35,
        "opponent <= 5",
        _against("relentless", {"tentacles": [3, 1]}, detective="archivist"),
    ),
    Case(
        "schism",
        24,
        "knowledge >= 2",
        _against(None, {"tentacles": [2, 3, 3]}, layout="pentaglyph"),
        (*_WITH_NORMAL, Seat(bot="normal")),
    ),
    Case(
        "wreck",
        22,
        "relic >= 2",
        _against(
            "relentless", {"tentacles": [2, 0], "hand": [], "pool": [0, 0, 0, 0]}, layout="naught"
        ),
    ),
    Case(
        "pact",
        20,
        "gifts >= 1",
        _against("obsessive", {"tentacles": [3, 3, 1]}, detective="shadow", layout="split"),
        _WITH_NORMAL,
    ),
    Case("eclipse", 17, "free >= 1", _against("tenacious", {"in_play": ["relic"], "turns": 9})),
    Case(
        "siege",
        14,
        "watched <= 1",
        _against("obsessive", {"tentacles": [2, 3]}, detective="constable", layout="x"),
    ),
    Case(
        "rising",
        10,
        "tentacles_in_a_turn >= 4",
        _against("obsessive", {"in_play": ["relic"]}, detective="commissioner", bridge=True),
    ),
)
