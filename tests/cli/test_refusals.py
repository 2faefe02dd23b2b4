"""Bad flags and files get one line, before any game is played."""

from pathlib import Path

import pytest

from inkytable.cli import pool


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("", "Name a game"),
        ("chess", "Choose from: cosmoctopus"),
        ("cosmoctopus --fast", "--fast"),
        ("cosmoctopus --bots random,clever", "'clever'"),
        ("cosmoctopus --bots=", "A bot can't be ''"),
        ("cosmoctopus --bots random,random,random,random,random", "1 to 4 bots"),
        ("cosmoctopus --games 0", "--games"),
        ("cosmoctopus --games many", "--games"),
        ("cosmoctopus --workers 0", "--workers"),
        ("cosmoctopus --seed -1", "--seed"),
        (f"cosmoctopus --seed {2**64 - 1} --games 2", "Seeds end"),
        ("cosmoctopus --option express", "NAME=VALUE"),
        ("cosmoctopus --option express=1", "express can't be 1"),
        ("cosmoctopus --option seed=3", "no option 'seed'"),
        ("cosmoctopus --option layout=x --option layout=x", "twice"),
        ("cosmoctopus --option layout={", "not valid JSON"),
        ("cosmoctopus --option layout=@absent.json", "Can't read absent.json"),
        ("cosmoctopus --option hands=draft", "2 or more players"),
        ("cosmoctopus --out a.txt", ".json, .csv, .png"),
        ("cosmoctopus --out absent/a.json", "Can't write"),
        ("cosmoctopus --out folder.json", "not a file"),
        ("cosmoctopus --add a.json", "can't go with a game"),
        ("--seed 0 --add a.json", "can't go with --seed"),
        ("--add absent.json", "Can't read absent.json"),
        ("--add folder.json", "Can't read folder.json"),
        ("--add binary.json", "not UTF-8"),
        ("--add short.json", "cut short"),
    ],
)
def test_one_line_and_no_game(sim, monkeypatch, line, said):
    monkeypatch.delattr(pool, "play")
    Path("folder.json").mkdir()
    Path("binary.json").write_bytes(b"\xff\xfe")
    Path("short.json").write_text('{"format": "inky-table-sim", "ver')
    status, out, err = sim(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert said in err
