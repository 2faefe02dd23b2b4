"""Time late-game taps on a slowed processor, beside the last release or another build."""

import random
from collections.abc import Iterator
from pathlib import Path
from statistics import mean, median, quantiles

from playwright.sync_api import Locator, Page

from inkytable import bot, new_game
from tools import page_driver
from tools.bench import release
from tools.bench.figures import NO_SLOWER, SLOWED, Figure, Row, compared
from tools.paths import DIST

GAMES, QUICK_GAMES = 8, 3
ROUND = 9  # at which the taps begin
TAPS = 12  # in each game
MOST_OF_RELEASE = {"median": 0.7}
_BETWEEN_MS = 400  # any sooner, and a tap on the same place would be half of a double tap

# From the moment the finger lifts until the next frame has been painted: a message posted from
# an animation frame callback is handled only after that frame's layout and paint.
_STOPWATCH = """() => {
    window.taps = [];
    let lifted = 0;
    addEventListener("pointerup", (event) => { lifted = event.timeStamp; }, true);
    addEventListener("click", (event) => event.isTrusted && requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => taps.push(performance.now() - lifted);
        port2.postMessage(null);
    }));
}"""


def measure(against: Path | None = None, quick: bool = False) -> Iterator[Figure]:
    links = list(_late_games(QUICK_GAMES if quick else GAMES))
    with page_driver.phones(DIST, against or release.site(), true_times=True) as pages:
        for page in pages:
            page.evaluate(_STOPWATCH)
            page.wait_for_selector("html[data-offline=ready]", state="attached")
        for seed, link in enumerate(links):
            players = [_play(page, link, seed) for page in pages]
            for _tap in zip(range(TAPS), *players, strict=False):
                pass
        ours, theirs = map(_times, pages)
    if against:
        yield from compared(ours, theirs, {"mean": NO_SLOWER}, "the other's")
    else:
        yield from compared(ours, theirs, MOST_OF_RELEASE, "the release's")


def _late_games(count: int) -> Iterator[str]:
    """Links to solo games that Normal has played, on the edition that every release has."""
    seed = 0
    while count:
        seed += 1
        game, player = new_game("cosmoctopus", seed=seed, edition=1), bot("normal", seed)
        while game.result is None and game.state.round < ROUND:
            game.apply(player.choose(game))
        if game.result is None:
            count -= 1
            yield game.link()


def _play(page: Page, link: str, seed: int) -> Iterator[None]:
    """Yield after each tap, at rest, so that two builds can take turns. Only the tap is slowed."""
    finger, rng = page_driver.Pointer(page, touch=True), random.Random(seed)
    devtools = page.context.new_cdp_session(page)
    page.evaluate("link => ['open home', `arrive ${link}`].forEach(inkyTable.send)", link)

    def tap(control: Locator) -> None:
        page.wait_for_function(page_driver.IS_STILL)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
        finger.press(control)
        page.wait_for_timeout(_BETWEEN_MS)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})

    while page_driver.tap_at_random(page, rng, tap):
        page_driver.skip_to_a_decision(page)
        page.wait_for_function(page_driver.IS_STILL)
        yield


def _times(page: Page) -> Row:
    """The mean compares close builds best, as single times jump by whole frames."""
    ms = page.evaluate("taps")
    return {"mean": mean(ms), "median": median(ms), "95th percentile": quantiles(ms, n=20)[-1]}
