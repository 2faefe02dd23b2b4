"""The balance figures, and the report that plots them."""

import json
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest

from inkytable.cli.sim import as_json, balance, files, targets
from inkytable.core.protocol import BalanceStats
from tests.support.samples import BATCH, BATCH_2, write_batch


def batch_with(**counts):
    """Six games of two seats."""
    batch = as_json.read(BATCH.read_text())
    batch.balance_stats = BalanceStats.empty()._replace(
        **{key: Counter(each) for key, each in counts.items()}
    )
    return batch


def test_a_difference_has_the_interval_that_newcombe_published():
    assert balance.difference(56, 70, 48, 80) == pytest.approx((0.2, 0.0524, 0.3339), abs=5e-5)


def test_a_lift_compares_the_seats_that_opened_with_a_card_to_all_the_others():
    batch = batch_with(dealt={"a": 4, "b": 2, "everyone's": 12}, dealt_and_won={"a": 4})
    assert [row[:3] for row in balance.lifts(batch)] == [("a", 4, 1 - 2 / 8), ("b", 2, -6 / 10)]


def test_the_least_played_card_comes_first_and_one_never_held_has_no_rate():
    batch = batch_with(held={"a": 4, "b": 10, "c": 0}, played={"a": 2, "b": 1})
    assert [row[:3] for row in balance.played(batch)] == [("b", 10, 0.1), ("a", 4, 0.5)]


@pytest.mark.parametrize(
    "counts",
    [
        {"held": {"a": 1}, "played": {"a": 2}},
        {"dealt": {"a": 1}, "dealt_and_won": {"a": 2}},
        {"dealt": {"a": 13}},
        {"dealt": {"a": 7}},
    ],
)
def test_balance_stats_that_could_not_have_happened_are_refused(sim, counts):
    write_batch("bad.json", ledger={name: counts.get(name, {}) for name in BalanceStats._fields})
    assert "don't agree" in sim("--add bad.json")[2]


def test_each_target_is_judged_by_its_own_band():
    batch = batch_with(
        sources={"constellations": 45, "Forbidden Knowledge": 36, "other cards": 19},
        turns={"play a card": 74, "play no card": 26},
        strategies={"wide": 40, "sound": 30, "rare": 7, "none": 23},
    )
    batch.designs = Counter(map(str, range(50)))
    assert targets.standing(batch) == []  # random bots say nothing of the targets
    batch.label = batch.label._replace(bots=("normal", "normal"), options={})
    verdicts = {each.name: each.is_met for each in targets.standing(batch)}
    assert verdicts == {
        "median turns": False,
        "games stopped at a cap": True,
        "distinct designs": True,
        "tentacles from constellations": True,
        "tentacles from Forbidden Knowledge": False,
        "turns that play no card": False,
        "wins led by wide": False,
        "wins led by sound": True,
        "wins led by rare": False,
        "wins of seat 0": False,
        "wins of seat 1": False,
    }


def test_every_form_of_report_has_turns_strategies_designs_and_targets(sim):
    write_batch("a.json", {"bots": ["normal", "normal"]}, sample=BATCH_2)
    _, out, _ = sim("--add a.json --out b.json --out b.csv --out b.svg")
    for text in (out, *(Path(f"b.{kind}").read_text("utf-8") for kind in ("json", "csv", "svg"))):
        assert all(part in text for part in ("play no card", "none", "distinct designs"))
    assert "7 to 9" in out


def test_one_run_writes_its_figures_and_its_report(sim):
    _, out, _ = sim("cosmoctopus --games 3 --bots easy,easy --out a.json --out a.png --out a.PDF")
    assert all(part in out for part in ("Forbidden Knowledge", "Least played", "Best to be dealt"))
    assert sum(json.loads(Path("a.json").read_text())["ledger"]["sources"].values()) == 3 * 8
    assert Path("a.png").read_bytes().startswith(b"\x89PNG")
    assert Path("a.PDF").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("played", [0, 50])
def test_the_report_marks_a_missed_target_and_keeps_a_name_as_text(tmp_path, played):
    name = r"$\oops$ <b> 蛸"
    files.write_batch(batch_with(held={name: 100}, played={name: played}), tmp_path / "a.svg")
    svg = (tmp_path / "a.svg").read_text()
    assert f"{name}  {played}%" in ElementTree.fromstring(svg).itertext()
    assert ("#c4352b" in svg) == (played == 0)


def test_a_game_with_no_cards_still_has_a_report(tmp_path):
    files.write_batch(batch_with(), tmp_path / "a.svg")
    assert "Wins by seat" in (tmp_path / "a.svg").read_text()


def test_without_matplotlib_a_report_is_refused_before_any_game(sim, monkeypatch):
    monkeypatch.setattr(files, "find_spec", lambda _name: None)
    status, out, err = sim("cosmoctopus --out a.png")
    assert (status, out) == (2, "")
    assert "pip install matplotlib" in err
