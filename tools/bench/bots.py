"""Measure how long a bot's turn and a hint take in the page, and how long thinking holds it."""

import statistics
from collections.abc import Iterator
from itertools import product

from playwright.sync_api import Page

from inkytable.core.game import Game
from inkytable.core.protocol import Seat
from inkytable.registry import GAMES
from tools import page_driver
from tools.bench.figures import Figure
from tools.paths import DIST

SEEDS = range(4)
# The limits are for a machine on which the yardstick takes this long, and scale with it.
YARDSTICK_MS = 137
MOST_TURN_MS = {"normal": 300, "hard": 1500, "expert": 2500}
MOST_HINT_MS = 1500
MOST_HOLD_MS = 50

# The turn is skipped, so it is all thinking: from the skip until the page is a person's again.
_STOPWATCH = """() => {
    window.turns = [];
    window.holds = [];
    const send = inkyTable.send;
    let began = 0;
    addEventListener("click", (tap) => tap.target.id === "skip" && tap.stopPropagation(), true);
    inkyTable.send = (intent) => {
        const start = performance.now();
        send(intent);
        const end = performance.now();
        // The end screen is busy too, as it looks for a puzzle. That is no bot's turn.
        const isOver = !!document.querySelector("[data-result]");
        const busy = document.documentElement.dataset.state === "busy" && !isOver;
        if (intent === "next") holds.push(end - start);
        if (busy && !began) {
            send("skip");
            const goesOn = document.querySelector("[data-state=busy]:not(:has([data-result]))");
            began = goesOn ? performance.now() : 0;
        } else if (!busy && began) {
            turns.push(end - began);
            began = 0;
        }
    };
}"""

# A whole game by its hints, each timed from asking until it is there to follow.
_BY_HINTS = """async () => {
    const times = [];
    const whileBusy = async (meanwhile) => {
        while (document.documentElement.dataset.state !== "ready") {
            meanwhile();
            await new Promise((resolve) => setTimeout(resolve, 5));
        }
    };
    while (!document.querySelector("[data-result]")) {
        const start = performance.now();
        inkyTable.send("hint");
        await whileBusy(() => {});
        times.push(performance.now() - start);
        inkyTable.send(document.querySelector("#confirm").dataset.do);
        await whileBusy(() => inkyTable.send("skip"));
    }
    return times;
}"""

_YARDSTICK = """() => {
    const start = performance.now();
    python.runPython("sum({n % 9: n}.get(3, 0) for n in range(300_000))");
    return performance.now() - start;
}"""


def measure() -> Iterator[Figure]:
    with page_driver.phones(DIST) as [page]:
        slowness = _yardstick(page) / YARDSTICK_MS
        yield Figure("the yardstick, ms", slowness * YARDSTICK_MS)
        yield from _hints(page, slowness)
        yield from _turns(page, slowness)


def _yardstick(page: Page) -> float:
    """Plain Python in the page, with nothing of ours in it."""
    page.evaluate(page_driver.EXPOSE_PYTHON)
    return statistics.median(float(page.evaluate(_YARDSTICK)) for _ in range(21))


def _limited(name: str, ms: float, most: float) -> Figure:
    return Figure(f"{name}, {ms:.0f} ms, as a share of its limit", ms / most, 1)


def _hints(page: Page, slowness: float) -> Iterator[Figure]:
    tables = {"solo": [Seat()], "against Normal": [Seat(), Seat(bot="normal")]}
    for name, seats in tables.items():
        times: list[float] = []
        for seed in SEEDS:
            page_driver.open_game(page, Game.deal(GAMES["cosmoctopus"], seats, seed, {}))
            times += page.evaluate(_BY_HINTS)
        who = f"cosmoctopus, {name}"
        yield Figure(f"{who}, median of {len(times)} hints, ms", statistics.median(times))
        yield _limited(f"{who}, longest hint", max(times), MOST_HINT_MS * slowness)


def _turns(page: Page, slowness: float) -> Iterator[Figure]:
    page.evaluate(_STOPWATCH)
    for (name, rules), (level, most) in product(GAMES.items(), MOST_TURN_MS.items()):
        if level == "expert" and rules.strongest != level:
            continue
        for seed in SEEDS:
            seats = [Seat(), *[Seat(bot=level)] * max(1, rules.players[0] - 1)]
            page_driver.open_game(page, Game.deal(rules, seats, seed, {}))
            page_driver.play_to_the_end(page, seed + 1)
        turns, holds = page.evaluate("[turns.splice(0), holds.splice(0)]")
        who = f"{name}, {level}"
        yield Figure(f"{who}, median of {len(turns)} turns, ms", statistics.median(turns))
        yield _limited(f"{who}, longest turn", max(turns), most * slowness)
        yield _limited(f"{who}, longest hold", max(holds), MOST_HOLD_MS * slowness)
