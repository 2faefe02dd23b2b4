"""The figures, and the files that hold them."""

import csv
import json
import statistics
from collections import Counter
from pathlib import Path

import pytest

from inkytable.cli.sim import as_json, figures
from tests.support.samples import BATCH, BATCH_2, write_batch


@pytest.mark.parametrize(
    ("count", "total", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))],
)
def test_wilson_intervals(count, total, interval):
    assert figures.wilson(count, total) == pytest.approx(interval, abs=5e-5)


@pytest.mark.parametrize("rounds", [[3, 4], [1, 1, 2, 9, 9, 9, 30], list(range(50))])
def test_lengths_are_the_usual_quantiles(rounds):
    cuts = statistics.quantiles(rounds, n=20, method="inclusive")
    expected = [min(rounds), *(cuts[index] for index in (1, 4, 9, 14, 17)), max(rounds)]
    assert list(figures.lengths(Counter(rounds)).values()) == pytest.approx(expected)


def test_version_2_is_read_and_written_as_it_always_was():
    assert as_json.write(as_json.read(BATCH_2.read_text())) == BATCH_2.read_text()


def test_version_1_is_written_again_with_all_that_it_held_and_nothing_made_up():
    old = json.loads(BATCH.read_text()) | {"version": 2, "measured": 0, "designs": {}}
    old["ledger"] |= {"turns": {}, "strategies": {}}
    old["figures"] |= {"turns": [], "strategies": [], "distinct_designs": None, "targets": []}
    assert json.loads(as_json.write(as_json.read(BATCH.read_text()))) == old


def test_a_measure_that_version_1_lacks_is_reported_over_the_games_that_have_it(sim):
    _, out, _ = sim("--out sum.json --out sum.csv --add", BATCH, BATCH_2)
    total, new = json.loads(Path("sum.json").read_text()), json.loads(BATCH_2.read_text())
    assert (total["games"], total["measured"]) == (12, 6)
    for name in ("turns", "strategies", "distinct_designs"):
        assert total["figures"][name] == new["figures"][name]
    assert out.count("(of 6 of the 12 games)") == 2
    assert "games with turns and strategies,6" in Path("sum.csv").read_text("utf-8")


def test_a_released_batch_adds_to_new_games_of_edition_1_only(sim):
    for edition, status in (("--option edition=1", 0), ("", 2)):
        flags = "--bots random,random --option express=true --seed 6 --games 1 --out new.json"
        sim(f"cosmoctopus {flags} {edition}")
        assert sim("--add new.json", BATCH)[0] == status
    assert "Edition  1" in sim("--add", BATCH)[1]


@pytest.mark.parametrize("measured", [0, 2, 7])
def test_a_count_of_measured_games_that_cannot_be_is_refused(sim, measured):
    write_batch("bad.json", sample=BATCH_2, measured=measured)
    assert "don't agree" in sim("--add bad.json")[2]


def test_batches_may_leave_a_gap_but_not_overlap(sim):
    write_batch("far.json", seeds=[{"first": 100, "last": 105}])
    write_batch("near.json", seeds=[{"first": 103, "last": 108}])
    assert "0 to 5, 100 to 105" in sim("--out sum.json --add far.json", BATCH)[1]
    status, out, err = sim("--add sum.json near.json")
    assert (status, out) == (2, "")
    assert "near.json" in err
    assert "seeds 103 to 105 would count twice" in err


@pytest.mark.parametrize(
    ("setup", "named"),
    [
        ({"game": "other"}, "game"),
        ({"bots": ["random", "easy"]}, "bots"),
        ({"deck": "00000000"}, "deck"),
        ({"options": {"layout": "x"}}, "the option layout"),
    ],
)
def test_different_set_ups_are_not_added(sim, setup, named):
    write_batch("other.json", setup, seeds=[{"first": 6, "last": 11}])
    status, _, err = sim("--add", BATCH, "other.json")
    assert status == 2
    assert f"differ in {named} " in err


@pytest.mark.parametrize(
    ("parts", "said"),
    [
        ({"version": 3}, "newer version"),
        ({"version": 2}, "misshapen"),
        ({"version": True}, "damaged"),
        ({"format": "inky-table-save"}, "not a JSON batch"),
        ({"games": 7}, "don't agree"),
        ({"bot_wins": [6]}, "don't agree"),
        ({"won": -1}, "misshapen"),
        ({"rounds": {"many": 6}}, "misshapen"),
        ({"seeds": [3]}, "misshapen"),
        ({"endings": None}, "misshapen"),
    ],
)
def test_a_damaged_batch_gets_one_line(sim, parts, said):
    write_batch("bad.json", **parts)
    status, out, err = sim("--add bad.json")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert said in err


def test_text_stays_text_in_a_terminal_and_a_spreadsheet(sim):
    write_batch("odd.json", {"game": "=1+1"}, endings={"@A1\x1b[2J\n[/b]": 6})
    _, out, _ = sim("--add odd.json --out odd.csv")
    assert r"@A1\x1b[2J\n[/b]" in out
    rows = list(csv.reader(Path("odd.csv").read_text("utf-8-sig").splitlines()))
    assert ["set-up", "game", "'=1+1", "", "", ""] in rows
    assert ["endings", r"'@A1\x1b[2J\n[/b]", "6", "1.0", "0.609666", "1.0"] in rows
