"""Measure how long a bot's turn and a hint take in the page, and how long thinking holds it."""

import statistics
from collections.abc import Iterator
from itertools import product

from inkytable.core.game import Game
from inkytable.core.protocol import Seat
from inkytable.registry import GAMES
from tools import page_driver
from tools.bench.figures import Figure
from tools.paths import DIST

SEEDS = range(4)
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
        const busy = document.documentElement.dataset.state === "busy";
        if (intent === "next") holds.push(end - start);
        if (busy && !began) {
            send("skip");
            began = document.documentElement.dataset.state === "busy" ? performance.now() : 0;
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


def measure() -> Iterator[Figure]:
    yield from _turns()
    yield from _hints()


def _hints() -> Iterator[Figure]:
    tables = {"solo": [Seat()], "against Normal": [Seat(), Seat(bot="normal")]}
    with page_driver.phones(DIST) as [page]:
        for name, seats in tables.items():
            times: list[float] = []
            for seed in SEEDS:
                page_driver.open_game(page, Game.deal(GAMES["cosmoctopus"], seats, seed, {}))
                times += page.evaluate(_BY_HINTS)
            who, long = f"cosmoctopus, {name}", sum(time > MOST_HINT_MS for time in times)
            yield Figure(f"{who}, median of {len(times)} hints, ms", statistics.median(times))
            yield Figure(f"{who}, longest hint ({long} too long), ms", max(times), MOST_HINT_MS)


def _turns() -> Iterator[Figure]:
    with page_driver.phones(DIST) as [page]:
        page.evaluate(_STOPWATCH)
        for (name, rules), (level, most) in product(GAMES.items(), MOST_TURN_MS.items()):
            if level == "expert" and rules.strongest != level:
                continue
            for seed in SEEDS:
                seats = [Seat(), *[Seat(bot=level)] * max(1, rules.players[0] - 1)]
                page_driver.open_game(page, Game.deal(rules, seats, seed, {}))
                page_driver.play_to_the_end(page, seed + 1)
            turns, holds = page.evaluate("[turns.splice(0), holds.splice(0)]")
            who, long = f"{name}, {level}", sum(hold > MOST_HOLD_MS for hold in holds)
            yield Figure(f"{who}, median of {len(turns)} turns, ms", statistics.median(turns))
            yield Figure(f"{who}, longest turn, ms", max(turns), most)
            yield Figure(f"{who}, longest hold ({long} too long), ms", max(holds), MOST_HOLD_MS)
