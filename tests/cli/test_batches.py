"""The figures, and the files that hold them."""

import csv
import json
import statistics
from collections import Counter
from pathlib import Path

import pytest

from inkytable.cli import as_json, figures

SAMPLE = Path(__file__).with_name("batch-v1.json")


def changed(name, setup=None, **parts):
    data = json.loads(SAMPLE.read_text()) | parts
    data["setup"] |= setup or {}
    Path(name).write_text(json.dumps(data))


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


def test_version_1_is_read_and_written_as_it_always_was():
    assert as_json.write(as_json.read(SAMPLE.read_text())) == SAMPLE.read_text()


def test_batches_may_leave_a_gap_but_not_overlap(sim):
    changed("far.json", seeds=[{"first": 100, "last": 105}])
    changed("near.json", seeds=[{"first": 103, "last": 108}])
    assert "0 to 5, 100 to 105" in sim("--out sum.json --add far.json", SAMPLE)[1]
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
    changed("other.json", setup, seeds=[{"first": 6, "last": 11}])
    status, _, err = sim("--add", SAMPLE, "other.json")
    assert status == 2
    assert f"differ in {named} " in err


@pytest.mark.parametrize(
    ("parts", "said"),
    [
        ({"version": 2}, "newer version"),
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
    changed("bad.json", **parts)
    status, out, err = sim("--add bad.json")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert said in err


def test_text_stays_text_in_a_terminal_and_a_spreadsheet(sim):
    changed("odd.json", {"game": "=1+1"}, endings={"@A1\x1b[2J\n[/b]": 6})
    _, out, _ = sim("--add odd.json --out odd.csv")
    assert r"@A1\x1b[2J\n[/b]" in out
    rows = list(csv.reader(Path("odd.csv").read_text("utf-8-sig").splitlines()))
    assert ["set-up", "game", "'=1+1", "", "", ""] in rows
    assert ["endings", r"'@A1\x1b[2J\n[/b]", "6", "1.0", "0.609666", "1.0"] in rows
