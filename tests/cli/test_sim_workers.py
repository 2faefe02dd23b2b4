"""The workers: bounded memory, failures and Ctrl-C."""

import json
import os
import re
import select
import signal
import subprocess
import sys
import tracemalloc
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import Event

import pytest

from inkytable.cli.sim import pool
from inkytable.cli.sim.batch import Batch, Label
from inkytable.cli.sim.match import Match
from tools.paths import ENGINE

LABEL = Label("game", ("random",), {}, "", True)


class Link:
    """A worker that answers at once, and claims to be slow so that each chunk is one game."""

    def send(self, seeds):
        self.seeds = seeds

    def recv(self):
        games = len(self.seeds)
        rounds = Counter({self.seeds.start % 20: games})
        played = {"seeds": [self.seeds], "rounds": rounds, "endings": Counter(lost=games)}
        return replace(Batch.empty(LABEL), **played), 1


def test_memory_stays_flat_as_the_games_grow_tenfold(monkeypatch):
    monkeypatch.setattr(pool, "wait", lambda links, **_: links)

    def peak(games):
        total = Batch.empty(LABEL)
        tracemalloc.start()
        for chunk in pool._schedule([Link(), Link()], range(games), Event()):
            total.add(chunk)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert total.seeds == [range(games)]
        return most

    few = peak(1000)
    assert peak(10_000) - few < 9000  # under a byte for each added game


def test_few_chunks_pile_up_behind_a_slow_one(monkeypatch):
    links, stop = [Link(), Link()], Event()

    def all_but_the_first(busy, **_):
        if len(busy) == 1:
            stop.set()
        return [link for link in busy if link.seeds.start]

    monkeypatch.setattr(pool, "wait", all_but_the_first)
    assert list(pool._schedule(links, range(10_000), stop)) == []
    assert max(link.seeds.stop for link in links) == 2 * pool.CHUNKS_FOR_A_WORKER


class Raises(Match):
    def play(self, seed):
        return 1 / 0 if seed == 1 else super().play(seed)


class Dies(Match):
    def play(self, seed):
        return os._exit(1) if seed == 1 else super().play(seed)


@pytest.mark.parametrize(("kind", "said"), [(Raises, "seed 1 failed: Zero"), (Dies, "died")])
def test_a_failure_keeps_the_games_before_it(sim, monkeypatch, kind, said):
    monkeypatch.setattr("inkytable.cli.sim.command.Match", kind)
    status, _, err = sim("cosmoctopus --games 5 --workers 1 --out a.json")
    assert status == 1
    assert said in err
    assert json.loads(Path("a.json").read_text())["games"] == 1


@pytest.mark.skipif(os.name == "nt", reason="needs a terminal and a process group")
def test_ctrl_c_prints_and_writes_what_it_has(tmp_path):
    screen, terminal = os.openpty()
    flags = "sim cosmoctopus --games 1000000000 --workers 2 --out part.json"
    process = subprocess.Popen(
        [sys.executable, "-m", "inkytable.cli", *flags.split()],
        cwd=tmp_path,
        env={"PYTHONPATH": str(ENGINE), "TERM": "xterm", "NO_COLOR": "1", "COLUMNS": "100"},
        stdout=subprocess.PIPE,
        stderr=terminal,
        text=True,
        start_new_session=True,
    )
    os.close(terminal)
    shown = b""
    try:
        while not re.search(rb"[1-9]\d*/1000000000", shown):  # the bar has counted a game
            shown += read(screen)
        os.killpg(process.pid, signal.SIGINT)  # as a terminal does: to the workers too
        with suppress(OSError):  # the terminal closes when the last worker has gone
            while more := read(screen):
                shown += more
        out, _ = process.communicate(timeout=30)
    finally:
        process.kill()
        os.close(screen)
    data = json.loads((tmp_path / "part.json").read_text())
    games = data["games"]
    assert process.returncode == 130
    assert data["seeds"] == [{"first": 0, "last": games - 1}]
    assert f"0 to {games - 1}\n" in out
    assert f"--seed {games} --games {10**9 - games}".encode() in shown
    assert b"Traceback" not in shown


def read(screen):
    assert select.select([screen], [], [], 30)[0], "the command hangs"
    return os.read(screen, 4096)
