"""Cosmic Colors' rules and icons, in our own words."""

from app.base.i18n import N_
from app.session.rulebook import Passage, Rulebook, Sign, Variant

_PALETTE = Passage(
    N_("Shapes and colours"),
    N_(
        "The five shapes and five colours are ours. Each colour has a pattern too, so you "
        "needn't tell colours apart."
    ),
    "palette",
    is_ours=True,
)
_SHAPES = Sign("shapes", N_("The shapes"), N_("Star, moon, planet, rocket and sun."), is_ours=True)
_COLOURS = Sign(
    "colours",
    N_("The colours"),
    N_("Red is dotted, yellow plain, green striped down, blue striped across, and purple checked."),
    is_ours=True,
)
_HINT = Sign("hint", N_("Hint"), N_("Shows what the Hard bot would do."), is_ours=True)

PASSAGES = [
    Passage(
        N_("The goal"),
        N_(
            "One side plays Shapes and the other Colors, on the same grid of 25 cards. The side "
            "with more points wins. With four players, opposite seats are a team."
        ),
        "sides",
    ),
    Passage(
        N_("Laying cards"),
        N_(
            "Put one or more cards from your hand on top of cards in the grid. They must share one "
            "shape if you play Shapes, or one colour if you play Colors, and touch each other "
            "side to side."
        ),
        "laying",
    ),
    Passage(
        N_("Scoring"),
        N_(
            "You score 1 for each card that you laid, and for each matching card joined to them "
            "side to side. Laying only one card adds 3 points, and laying two adds 1."
        ),
        "scoring",
    ),
    Passage(
        N_("Discarding and drawing"),
        N_(
            "Then you may discard up to 2 cards, or else swap up to 2 with your teammate. Draw "
            "back to 10 cards, or to 7 in teams."
        ),
        "≤2 discard › deck",
    ),
    Passage(
        N_("Who sees what"),
        N_("All hands lie face up. Each side's total is its own secret."),
        "hand + ?",
    ),
    Passage(
        N_("The end"),
        N_(
            "The game ends once the draw pile is gone and one side has no cards. A tie goes to the "
            "side that still has some."
        ),
        "0 deck + 0 hand › crown",
    ),
    Passage(
        N_("Variants"),
        N_(
            "With wild cards, each side has two. A wild matches anything, for both sides, until it "
            "is covered. The short game leaves out half of the draw pile."
        ),
        "wild ½ deck",
    ),
    Passage(
        N_("Junior"),
        N_(
            "Nine piles lie face up. Pick a top card, and its shape or its colour. You take it and "
            "every matching card joined to it, also at a corner. When two piles are gone the "
            "round is played out, and the most cards win. A tie is a shared win."
        ),
        "junior",
    ),
    _PALETTE,
    Passage(
        N_("Open questions"),
        N_(
            "The last seat chooses its side, and the first starts. You must lay a card if you have "
            "one. A wild can't be discarded or swapped."
        ),
        "play discard swap",
        is_ours=True,
    ),
]

SIGNS = [
    _SHAPES,
    _COLOURS,
    Sign(
        "square",
        N_("A square's name"),
        N_("The columns are A to E, and the rows 1 to 5 from the top."),
        is_ours=True,
    ),
    Sign("wild_card", N_("A wild card"), N_("It matches any shape and any colour.")),
    Sign("draw_pile", N_("The draw pile"), N_("The number is how many cards are left.")),
    Sign("+7", N_("Beside a total"), N_("What that side scored in its last turn."), is_ours=True),
    Sign("fresh", N_("A white dot"), N_("This card was laid in the last turn."), is_ours=True),
    _HINT,
]

JUNIOR_PASSAGES = [
    Passage(
        N_("The goal"),
        N_("Nine piles lie face up. Whoever takes the most cards from them wins."),
        "piles",
    ),
    Passage(
        N_("Taking cards"),
        N_(
            "Pick a top card, and its shape or its colour. You take it and every matching card "
            "joined to it, also at a corner."
        ),
        "junior",
    ),
    Passage(
        N_("The end"),
        N_("When two piles are gone, the round is played out. A tie is a shared win."),
        "deck › crown",
    ),
    _PALETTE,
]

_JUNIOR = Variant("junior", N_("Cosmic Colors Junior"), JUNIOR_PASSAGES, (_SHAPES, _COLOURS, _HINT))

RULEBOOK = Rulebook(PASSAGES, SIGNS, variants=[_JUNIOR])
