"""Cosmoctopus's rules and icons, in our own words."""

from app.base.i18n import N_
from app.games.cosmoctopus.screens.library import library
from app.session.rulebook import Passage, Rulebook, Sign

PASSAGES = [
    Passage(
        N_("The goal"),
        N_(
            "Be the first to 8 tentacles. They come from constellations, from some other cards, "
            "and from Forbidden Knowledge. The eighth wins at once."
        ),
        "portal",
    ),
    Passage(
        N_("Setting out"),
        N_(
            "You start with 5 cards, and 2 each of ink, coins, whispers and stars. Three cards lie "
            "face up as the row, which refills at once. Each seat after the first gets a token "
            "worth 1, 2 or 3, to spend once on a card's white circle."
        ),
        "5 hand + 2 ink 2 coin 2 whisper 2 star",
    ),
    Passage(
        N_("A turn"),
        N_(
            "Move Cosmoctopus. Then play one card, if you like. Then discard down to the hand "
            "limit of 8 cards, and to 8 of each resource."
        ),
        "octopus › play › ≤8",
    ),
    Passage(
        N_("Moving and Tribute"),
        N_(
            "Everyone moves the same Cosmoctopus. It must end on another tile, and you gain what "
            "that tile shows. One step, never diagonal, is free. Each further step costs 1 "
            "resource of any kind as Tribute, which cards can't pay."
        ),
        "steps",
    ),
    Passage(
        N_("The special tiles"),
        N_(
            "The usual realm has 8 basic tiles and one of these four: gain 2 of one resource of "
            "your choice; replace the row and take a card from it; draw a card and gain 1 of its "
            "colour; take all cards of one type from the row. "
            "Whenever the deck runs out, the discard pile is shuffled into a new one."
        ),
        "2 any refresh deck take",
    ),
    Passage(
        N_("Paying for a card"),
        N_(
            "A cost has a part in one resource, and a white circle that any resources pay. You may "
            "discard cards in place of resources: each pays 1 of its own colour, or 1 of the "
            "white circle."
        ),
        "cost",
    ),
    Passage(
        N_("Scriptures"),
        N_(
            "These stay in play and lower your costs. A discount in one resource also counts for "
            "its Forbidden Knowledge. A discount on the white circle doesn't, unless the card "
            "says so."
        ),
        "scriptures",
    ),
    Passage(
        N_("Relics"),
        N_(
            "These stay in play, and add up. Some add to each gain of a resource, some fill slots "
            "by themselves, and some reward every tentacle or another deed."
        ),
        "relics",
    ),
    Passage(
        N_("Hallucinations"),
        N_(
            "These happen once, and are discarded. Some give a tentacle outright, and some let you "
            "play another card."
        ),
        "hallucinations",
    ),
    Passage(
        N_("Constellations"),
        N_(
            "Each has four slots, which open in the order of the arrows. Whenever you gain a "
            "resource you may put it on an open slot of its kind; what you already hold can't go "
            "there. With all four filled you gain a tentacle and the card's effect, and discard "
            "it."
        ),
        "constellations",
    ),
    Passage(
        N_("Submerge"),
        N_(
            "When you play a card with the wave, every scripture and relic in the row is "
            "discarded. You then Move once for each, and gain each tile's bonus."
        ),
        "submerge › scripture relic › octopus octopus",
    ),
    Passage(
        N_("Forbidden Knowledge"),
        N_(
            "On your turn, pay 13 of one resource for 2 tentacles. Discounts and discarded cards "
            "of that colour count. It isn't your card for the turn, and each of the four can be "
            "taken only once in a game."
        ),
        "13 ink › knowledge › tentacle tentacle",
    ),
    Passage(
        N_("First Contact"),
        N_(
            "With your first tentacle you take one of the four First Contact cards. It costs "
            "nothing, but playing it is your card for that turn."
        ),
        "tentacle › hand",
    ),
    Passage(
        N_("The Investigator"),
        N_(
            "Alone or as a team, you race the Private Investigator. After each round it gains 1 "
            "resource for each card in the row, of that card's colour. "
            "It spends 13 of a kind on Forbidden Knowledge and "
            "2 tentacles or, where that is gone, 8 on one tentacle. Each score sets off its "
            "behaviour card, and a turn with a score ends with a new one."
        ),
        "investigator 13 coin › tentacle tentacle",
    ),
    Passage(
        N_("Difficulty, and losing"),
        N_(
            "The Investigator starts with 1 of each resource when Naïve, 2 when Tenacious, 3 when "
            "Relentless and 5 when Obsessive. It never discards down. If it reaches 8 tentacles "
            "first, you lose."
        ),
        "investigator 8 tentacle",
    ),
    Passage(
        N_("Watched tiles and the revelation"),
        N_(
            "Its behaviour card names a resource. Whenever a Move ends on a tile of that resource, "
            "it gains 1. At 5 tentacles it turns over a revelation, which is a new rule for the "
            "rest of the game."
        ),
        "octopus › watched › investigator",
    ),
    Passage(
        N_("Playing as a team"),
        N_(
            "Everyone needs 8 tentacles before the Investigator has them. A player who has "
            "finished discards everything, then only Moves, and gives the bonus to a teammate."
        ),
        "8 tentacle + 8 tentacle",
    ),
    Passage(
        N_("Variants"),
        N_(
            "In the express game everyone starts with 3 tentacles. Starting hands can be "
            "ready-made or drafted, and the tiles can lie in other shapes. The cosmic bridge makes "
            "two tiles neighbours; discard a card before your Move to shift one end."
        ),
        "bridge ↔ bridge",
    ),
    Passage(
        N_("Our cards"),
        N_(
            "The rulebook lists no cards. So all costs, most names and effects, the starting "
            "hands, the Investigator's cards and the layouts' exact shapes are our own design. "
            "Games use edition 2 of our deck, unless you choose edition 1 for a new game."
        ),
        "scripture relic hallucination constellation",
        is_ours=True,
    ),
    Passage(
        N_("The order of things"),
        N_(
            "A card's effects happen in the order shown, and what can't be done is skipped. A full "
            "constellation waits until the tile or card in progress is over. A free play doesn't "
            "use up your card for the turn."
        ),
        "play › constellation › tentacle",
        is_ours=True,
    ),
    Passage(
        N_("Who sees what"),
        N_(
            "Rivals see only how many cards you hold. Teammates see them all. You can undo until a "
            "card is turned up or your turn ends."
        ),
        "hand undo",
        is_ours=True,
    ),
]

SIGNS = [
    Sign("ink scripture", N_("Ink and scriptures"), N_("Grey, with a square frame.")),
    Sign("coin relic", N_("Coins and relics"), N_("Yellow, with an arched frame.")),
    Sign(
        "whisper hallucination",
        N_("Whispers and hallucinations"),
        N_("Red, with a leaf-shaped frame."),
    ),
    Sign("star constellation", N_("Stars and constellations"), N_("Blue, with a rounded frame.")),
    Sign("any", N_("The white circle"), N_("Resources of any kind.")),
    Sign("tentacle", N_("A tentacle"), N_("Gain one. After “each” or “per”: for each one.")),
    Sign("knowledge", N_("Forbidden Knowledge"), N_("On a gauge: how near you are to its price.")),
    Sign("−1 coin", N_("A discount"), N_("Costs in this resource are lower.")),
    Sign("take", N_("A card on a planet"), N_("Take a card from the row.")),
    Sign(
        "constellation",
        N_("“Fill”"),
        N_("Fill slots for free, on your oldest constellation first."),
    ),
    Sign("deck", N_("“Find”"), N_("Take the next card of that type from the deck.")),
    Sign("coin", N_("“Top pile”"), N_("The resource that you hold most of.")),
    Sign(
        "submerge",
        N_("Submerge"),
        N_("Clear scriptures and relics from the row, and Move for each."),
    ),
    Sign("discard", N_("Discard pile"), N_("Anyone may look through it.")),
    Sign("watched", N_("A watched tile"), N_("The Investigator gains when you land here.")),
    Sign("bridge", N_("The cosmic bridge"), N_("The two tiles with this mark are one step apart.")),
    Sign("token", N_("A discount token"), N_("Spend it once, on a card's white circle.")),
    Sign("hint", N_("Hint"), N_("Shows what Expert would do, and why."), is_ours=True),
    Sign(
        "phantom",
        N_("The ghost"),
        N_("In a race: the leading friend's score at this turn."),
        is_ours=True,
    ),
]

RULEBOOK = Rulebook(PASSAGES, SIGNS, library)
