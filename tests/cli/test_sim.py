"""Runs of real games, and what is printed and written of them."""

import csv
import json
from pathlib import Path

from inkytable.cli.sim.match import Match
from inkytable.core.bots import Bot
from inkytable.cosmoctopus.steps import turn

RIVALS = "cosmoctopus --bots random,random --option express=true"


def test_neither_workers_nor_splitting_a_run_change_its_tallies(sim):
    whole = sim(f"{RIVALS} --games 15 --workers 1 --out one.json")
    assert whole == sim(f"{RIVALS} --games 15 --workers 3 --out three.json")
    sim(f"{RIVALS} --games 7 --out a.json")
    sim(f"{RIVALS} --games 8 --seed 7 --option layout=grid --out b.json")
    assert whole == sim("--add b.json a.json --out sum.json")
    assert len({Path(f"{name}.json").read_text() for name in ("one", "three", "sum")}) == 1
    status, out, err = whole
    assert (status, err) == (0, "")
    assert all(part in out for part in ("bot 2: random", "seat 1", "median", "turn_cap"))


def test_solo_and_co_op_give_the_teams_rate(sim):
    for flags in ("", "--bots random,random --option investigator=naive"):
        _, out, _ = sim(f"cosmoctopus --games 1 {flags}")
        assert "team" in out
        assert "seat" not in out


def test_bots_rotate_through_the_seats_and_keep_their_wins(monkeypatch):
    seen = []

    def choose(self, game, choose=Bot.choose):
        seen.append(game)
        assert game.seats[game.to_move].bot == self.level
        return choose(self, game)

    monkeypatch.setattr(Bot, "choose", choose)
    match = Match.checked("cosmoctopus", ["easy", "random", "random"], {"express": True})
    seats = []
    for seed in range(6):
        batch, game = match.play(seed), seen[-1]
        seats.append([seat.bot for seat in game.seats].index("easy"))
        assert batch.bot_wins[0] == (seats[-1] in game.result.winners)
        assert batch.seat_wins[game.result.winners[0]] == 1
        assert batch.rounds == {game.state.round: 1}
    assert seats == [0, 2, 1, 0, 2, 1]


def test_a_capped_game_is_counted_with_no_winner(monkeypatch):
    monkeypatch.setattr(turn, "MOST_ROUNDS", 2)
    batch = Match.checked("cosmoctopus", ["random"] * 2, {}).play(0)
    assert (batch.endings, batch.won, batch.bot_wins) == ({"turn_cap": 1}, 0, [0, 0])


def test_a_realm_comes_from_a_file_and_its_name_stays_text(sim):
    spots = [[column, row] for row in range(3) for column in range(3)]
    links = [[0, 1], [1, 2], [0, 3], [3, 4], [4, 5], [3, 6], [6, 7], [7, 8]]
    name = "[/red] :smile: Mörk"
    Path("realm.json").write_text(json.dumps({"name": name, "spots": spots, "links": links}))
    status, out, _ = sim("cosmoctopus --games 1 --option layout=@realm.json --out a.csv")
    assert status == 0
    assert name in out
    rows = csv.DictReader(Path("a.csv").read_text("utf-8-sig").splitlines())
    assert name in next(row["value"] for row in rows if row["name"] == "options")
