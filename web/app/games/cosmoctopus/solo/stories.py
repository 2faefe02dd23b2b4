"""The casebook's words, which are our own. tools/content/case_list.py has the deals."""

from typing import NamedTuple

from app.base.i18n import N_


class Chapter(NamedTuple):
    title: str
    line: str
    tone: str  # one of chapters.css


class Story(NamedTuple):
    picture: str
    title: str
    scene: str
    idea: str  # what the player should try
    ending: str


CHAPTERS = (
    Chapter(N_("Low Tide"), N_("You keep the lighthouse at Gullwick. Something knocks."), "azure"),
    Chapter(N_("The City Lamps"), N_("A bigger summoning needs a bigger town."), "gold"),
    Chapter(N_("The Long Road"), N_("They know your name now. Keep moving."), "rose"),
    Chapter(N_("The Stars Are Right"), N_("Home again, with everyone on your heels."), "violet"),
)

STORIES = {
    "pockets": Story(
        "art-old-lantern",
        N_("Empty Pockets"),
        N_("A voice in the fog asks to be let in. You have no money, only a shelf of junk."),
        N_("Cards are money: each one that you discard pays 1 towards a cost."),
        N_("The shelf is bare, and something has signed the visitors' book eight times."),
    ),
    "thirteen": Story(
        "art-quill-ink",
        N_("Thirteen Drops"),
        N_("The signature is still wet. With enough ink, you could read what it really says."),
        N_("13 of one resource buys Forbidden Knowledge: 2 tentacles. Cards of its colour count."),
        N_("It says: “Thank you for having me.” You decide to invite it properly."),
    ),
    "beat": Story(
        "face-constable",
        N_("The Constable's Beat"),
        N_("Constable Pell has noticed that the lighthouse blinks in rhyme."),
        N_("Starve him. Keep off the tiles that he watches, and take the row cards that feed him."),
        N_("Pell writes “nothing to report”, and underlines it twice."),
    ),
    "string": Story(
        "art-heron",
        N_("A String of Stars"),
        N_("From the lamp room you see it: one constellation pulls the next up behind it."),
        N_("Fill a constellation's slots for a tentacle. Its reward can start the next one."),
        N_("The whole sky has moved an inch. The gulls look worried."),
    ),
    "library": Story(
        "art-book-pile",
        N_("The Lending Library"),
        N_("The village library has a back room, and the back room has a pulse."),
        N_("Scriptures make each other cheaper, and some cards pay out once you have three."),
        N_("You return the books on time. Two of them follow you home."),
    ),
    "partner": Story(
        "face-brine",
        N_("Two in a Boat"),
        N_("Old Brine will row you to the city, if he may bring a guest of his own."),
        N_("You both need 8 tentacles, and share one pawn. Whoever finishes feeds the other."),
        N_("The boat is crowded, but it has never gone so fast."),
    ),
    "stair": Story(
        "art-3d-stairs",
        N_("The Sideways Stair"),
        N_("Your lodgings are on the fifth floor, and also a little to the left of it."),
        N_("Your Sextant fills slots on every extra Move. Get constellations down, then wander."),
        N_("You arrive before you set out, and are charged for both nights."),
    ),
    "rags": Story(
        "face-gleaner",
        N_("Rags and Bones"),
        N_("The Gleaner goes through your bins, and sells what she finds to the police."),
        N_("Your relics reward each discard, but she profits from every card that you spend."),
        N_("All she has to show for it is a sock with eight toes."),
    ),
    "duel": Story(
        "art-duality-mask",
        N_("A Friendly Wager"),
        N_("Old Brine bets his boat that he can summon it first."),
        N_("You share one pawn. Leave it where your rival can't reach what he needs."),
        N_("You let him keep the boat. He lets you keep the barnacles."),
    ),
    "bottle": Story(
        "art-bottled-shadow",
        N_("The Bottomless Bottle"),
        N_("The pawnshop sold it cheaply, as it won't stop pouring."),
        N_("Every gain of ink is 3 larger. Turn one deep pile into Forbidden Knowledge, twice."),
        N_("The river runs black for a week. Nobody in the city can tell."),
    ),
    "tide": Story(
        "art-sands-of-time",
        N_("Before the Tide Turns"),
        N_("The only altar in town lies under the harbour, and is dry for one hour a year."),
        N_("There is no time to build. Count what each card gives before the last turn."),
        N_("You leave with wet knees and a very good reference."),
    ),
    "audit": Story(
        "face-auditor",
        N_("The Audit"),
        N_("Count Tally would like to know why you claim eight arms as expenses."),
        N_("He taxes what you save, and long journeys cost Tribute. Spend as you go."),
        N_("He finds that the city owes you three coins. You leave before he counts again."),
    ),
    "fever": Story(
        "art-third-eye",
        N_("Marsh Fever"),
        N_("The road runs through the fens, where no star shows and everything talks."),
        N_("With no constellations to be had, let one hallucination pay for the next."),
        N_("The fever breaks. The frogs still call you by name."),
    ),
    "chasm": Story(
        "art-magic-portal",
        N_("The Chasm"),
        N_("The world has come apart here, and the one bridge isn't nailed down."),
        N_("Discard a card to move an end of the bridge to the tile that you need."),
        N_("You put the bridge back roughly where you found it."),
    ),
    "followed": Story(
        "face-shadow",
        N_("Followed"),
        N_("You have had two shadows since Tuesday, and one of them takes notes."),
        N_("Each card that you play feeds it. Play few, and make them count."),
        N_("At noon you lose both shadows. You only miss one."),
    ),
    "hands": Story(
        "art-interlaced-tentacles",
        N_("A Spare Pair of Hands"),
        N_("You wake at the inn with more arms than you paid for."),
        N_("Two cards a turn will empty your hand. Visit the tiles that refill it."),
        N_("They are gone by morning, but they have done the washing-up."),
    ),
    "sealed": Story(
        "art-burning-book",
        N_("The Burnt Shelf"),
        N_("Someone reached the abbey first, and every forbidden book is ash."),
        N_("Piles are of no use now. Your Hourglass fills a slot in each turn: look to the sky."),
        N_("Nobody has yet found a way to burn the stars."),
    ),
    "stacks": Story(
        "face-archivist",
        N_("In the Stacks"),
        N_("Archivist Rook has a file on you. It is cross-referenced, and it is growing."),
        N_("Each card left in the row feeds her twice. Take the colours that she needs most."),
        N_("You check your own file out, and never bring it back."),
    ),
    "schism": Story(
        "art-circling-fish",
        N_("The Schism"),
        N_("Back in Gullwick, your two best friends have each started a cult of their own."),
        N_("Both rivals are ahead. Forbidden Knowledge goes to whoever is first, so be first."),
        N_("The three cults merge, after a long talk about whose robes to keep."),
    ),
    "wreck": Story(
        "art-ship-wreck",
        N_("Shipwrecked"),
        N_("The storm took the boat, the books and the sandwiches."),
        N_("You begin with nothing. Cheap relics will earn more than a hurried tentacle."),
        N_("You wade ashore with a ritual made entirely of driftwood."),
    ),
    "pact": Story(
        "art-tied-scroll",
        N_("The Pact"),
        N_("The Grey Shadow is back. Old Brine takes the far shore, and you the near one."),
        N_("Leave the pawn on the side that your partner needs, and keep your plays few."),
        N_("It can't follow you both, and pulls itself in two trying."),
    ),
    "eclipse": Story(
        "art-eclipse-flare",
        N_("The Eclipse"),
        N_("The moon has agreed to cover for you, but not for long."),
        N_("A whole summoning, against the clock. Only a chain of cards is quick enough."),
        N_("The sun comes back, and pretends not to have noticed."),
    ),
    "siege": Story(
        "art-ringing-bell",
        N_("The Siege"),
        N_("Pell has read his old notebooks at last. He has the lighthouse surrounded."),
        N_("All roads cross in the middle. Pay Tribute to jump over the tiles that he watches."),
        N_("Pell lowers his whistle, looks up, and asks if there is room for one more."),
    ),
    "rising": Story(
        "face-commissioner",
        N_("The Rising"),
        N_("Commissioner Vane has come in person. He needs no proof, only a hunch."),
        N_("He scores sooner than anyone. Build quietly, and end it in one great turn."),
        N_("It rises, fills the sky, and wipes its feet. You put the kettle on."),
    ),
}
