"""What only a browser can tell of the Grand Octopus's table."""

from inkytable.grand_octopus.actions import SET, encode
from tests.support.gallery_tour import AUDIT, STAGE, staged
from tests.support.grand_octopus import OUT, Night
from tests.support.other_galleries import HELD, SEATS

SIZES = ((360, 640), (375, 548), (844, 340), (768, 1024), (1440, 900))
# In one go, as a scene passes by itself.
EACH_SCENE = f"""(staging) => {{
    ({STAGE})(staging);
    const faults = [];
    for (let scene = 0; scene < 6; scene++) {{
        faults.push(...({AUDIT})());
        inkyTable.send("next");
    }}
    return faults;
}}"""
COLOURS = """() => [0, 1, 2, 3, 4].map((seat) => [
    getComputedStyle(document.querySelector(`.plot .lane-${seat}`)).stroke,
    getComputedStyle(document.querySelector(`.placing.cult-${seat} .likeness`)).borderTopColor,
])"""


def test_the_revelation_of_five_cults_fits(visit):
    page = visit()
    page.emulate_media(reduced_motion="reduce")
    game = Night(5, held=HELD, seats=SEATS[::-1]).set((5, 2), (3, 4), OUT, (4, 5)).game
    staging = [game.id, game.save(), [f"do {encode(SET, 2, 5)}"], "off"]
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(EACH_SCENE, staging) == []


def test_the_chart_gives_each_cult_its_own_colour(visit):
    page = visit()
    page.evaluate(STAGE, [*staged("end grand_octopus"), "off"])
    lanes, cults = zip(*page.evaluate(COLOURS), strict=True)
    assert lanes == cults
    assert len(set(lanes)) == 5
