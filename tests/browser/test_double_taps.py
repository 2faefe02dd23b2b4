"""Every game, mode and screen, with each tap, click and Enter doubled, stores what singles do."""

import random
from pathlib import Path

import pytest

from inkytable import bot
from inkytable.core.game import Game
from inkytable.core.protocol import Seat
from inkytable.registry import GAMES
from tests.support.browser import TimedInput, stop_painting, way_to_the_guide
from tests.support.friends_gallery import race_link
from tests.support.gallery import GALLERY
from tests.support.gallery_tour import STAGE, staged

WALKER = Path(__file__).with_name("walker.js").read_text().rstrip(";\n")
PERSON, BOT = Seat(), Seat(bot="easy")
MODES = {
    "solo": ("cosmoctopus", [PERSON], {"investigator": "obsessive"}),
    "rivals with bots": ("cosmoctopus", [PERSON, BOT, BOT], {"express": True}),
    "shared phone": ("cosmoctopus", [PERSON] * 2, {"express": True, "hands": "draft"}),
    "co-op": ("cosmoctopus", [PERSON] * 2, {"investigator": "obsessive"}),
    "night with bots": ("grand_octopus", [PERSON, BOT, BOT], {}),
    "night on a shared phone": ("grand_octopus", [PERSON] * 3, {"quick": True}),
    "colors with a bot": ("cosmic_colors", [PERSON, BOT], {"short": True}),
    "colors on a shared phone": ("cosmic_colors", [PERSON] * 2, {"short": True}),
    "colors in teams": ("cosmic_colors", [PERSON, BOT, PERSON, BOT], {"short": True}),
    "junior": ("cosmic_colors", [PERSON, PERSON, BOT], {"junior": True}),
}
PLAYS = ["[data-play]"]
GUIDED = ["#coach-next.primary", "#panel [data-play]", ".pointed[data-play], .pointed [data-play]"]
OPENING, ENDING = 12, 200  # the most gestures
WOBBLE = 6  # px


def scene(name, staging, most, prefers=PLAYS, path=(), until="[data-result]"):
    return {
        "name": name,
        "staging": [*staging, "off"],
        "most": most,
        "prefers": prefers,
        "path": list(path),
        "until": until,
        "seed": random.Random(name).randrange(1, 2**31 - 1),
    }


def on_the_table(game, *intents):
    return game.id, game.save(), list(intents)


def three_moments(name, seats, options):
    """A game at its deal, at a person's last decision, and at its end."""
    game, player = Game.deal(GAMES[name], seats, 1, options), bot("easy", 1)
    while game.result is None:
        if game.seats[game.to_move].bot is None:
            last = game.move_count
        game.apply(player.choose(game))
    return game.rewound(0), game.rewound(last), game


def games():
    moments = {mode: three_moments(*given) for mode, given in MODES.items()}
    for mode, (dealt, late, _over) in moments.items():
        yield scene(f"{mode}, opening", on_the_table(dealt), OPENING)
        yield scene(f"{mode}, ending", on_the_table(late), ENDING)

    dealt, _late, over = moments["solo"]

    def after(*intents):
        return on_the_table(dealt, "home", *intents)

    yield scene("race", after(f"arrive {race_link(over)}", "run"), ENDING)
    for mode in ("shared phone", "night on a shared phone", "colors on a shared phone"):
        arrived = after(f"arrive {moments[mode][0].link()}")
        yield scene(
            f"by link, {mode}", arrived, ENDING, ["#claim .primary", *PLAYS], until="#share"
        )
    for name in GAMES:
        yield scene(f"quick start, {name}", after(), 3, path=[f"[data-quick-play={name}]"])
        yield scene(f"setup, {name}", after(f"open {name}/setup"), 3, path=["footer .primary"])
        yield scene(f"daily, {name}", after("open daily"), 6, path=[f"#daily-{name} .primary"])
        yield scene(f"guide, {name}", after(), 25, GUIDED + PLAYS, path=way_to_the_guide(name))
    yield scene("replay", staged("replay cosmoctopus"), OPENING, ["#reel .button"])
    yield scene("companion", staged("companion"), ENDING)


def screens():
    for name in GALLERY:
        yield scene(
            name, staged(name), 2, ["#panel button:enabled", ".finding button"], until="nothing"
        )


def walk_doubly(page, hand, each):
    """Most are clicks, as DevTools holds each touch until the next frame."""
    rng = random.Random(each["seed"])
    page.evaluate(f"scene => walker.begin(scene, {STAGE})", each)
    while step := page.evaluate("walker.next()"):
        way = rng.choice([hand.tap, hand.click, hand.click, *[hand.key] * step["isButton"]])
        by_key = way == hand.key
        if by_key:
            page.evaluate("walker.focus()")
        first = (step["x"], step["y"])
        second = [at + rng.uniform(-WOBBLE, WOBBLE) for at in first]
        way(*(["Enter"] if by_key else first))
        if not (step["repeats"] and page.evaluate("walker.wouldRepeat", by_key)):
            way(*(["Enter"] if by_key else second), after=rng.randrange(40, 250))
    return page.evaluate("walker.outcome()")


@pytest.mark.parametrize(
    ("listed", "part"),
    [(games, slice(None)), (screens, slice(0, None, 2)), (screens, slice(1, None, 2))],
    ids=["games", "even screens", "odd screens"],  # so that no worker is left with one long test
)
def test_doubling_every_gesture_changes_nothing(visit, listed, part):
    scenes = list(listed())[part]
    single, double = visit(true_times=True), visit(true_times=True)
    for page in (single, double):
        stop_painting(page).emulate_media(reduced_motion="reduce")
        page.evaluate(WALKER)
    # It goes ahead by itself.
    single.evaluate(f"all => {{ window.outcomes = walker.walkSingly(all, {STAGE}) }}", scenes)
    hand = TimedInput(double)
    for index, each in enumerate(scenes):
        got = walk_doubly(double, hand, each)
        expected = single.evaluate("index => outcomes[index]", index)
        assert got["trail"] == expected["trail"], each["name"]
        assert got["stored"] == expected["stored"], each["name"]
        assert got["hasEnded"] or each["most"] != ENDING, each["name"]
