"""A batch as JSON with a format version, and back. See docs/dev/sim.md."""

import json
import math
from collections import Counter
from typing import Any

from inkytable.cli.sim import balance, figures, targets
from inkytable.cli.sim.batch import Batch, Label, joined
from inkytable.core.errors import GameError
from inkytable.core.options import SEEDS
from inkytable.core.protocol import BalanceStats, Json
from inkytable.core.saves import typed

FORMAT = "inky-table-sim"
VERSION = 2

_COUNTS = range(2**53)  # what a float holds exactly


def write(batch: Batch) -> str:
    rates = {
        title.replace(" ", "_"): [
            {key: round(x, 6) if isinstance(x, float) else x for key, x in row._asdict().items()}
            for row in rows
        ]
        for title, rows in balance.with_rates(batch).items()
    }
    data = {
        "format": FORMAT,
        "version": VERSION,
        "setup": batch.label._asdict(),
        "seeds": [{"first": run.start, "last": run.stop - 1} for run in batch.seeds],
        "games": batch.games,
        "won": batch.won,
        "bot_wins": batch.bot_wins,
        "seat_wins": batch.seat_wins,
        "rounds": dict(sorted(batch.rounds.items())),
        "endings": dict(sorted(batch.endings.items())),
        "ledger": {
            name: dict(sorted(counts.items()))
            for name, counts in batch.balance_stats._asdict().items()
        },
        "measured": batch.measured,
        "designs": dict(sorted(batch.designs.items())),
        "figures": {
            **rates,
            "rounds": figures.lengths(batch.rounds),
            "distinct_designs": len(batch.designs) or None,
            "targets": [_target(each) for each in targets.standing(batch)],
        },
    }
    return json.dumps(data, indent=2) + "\n"


def _target(target: targets.Target) -> Json:
    least, most = (None if math.isinf(end) else round(end, 6) for end in target.band)
    value = round(target.value, 6)
    return {"name": target.name, "value": value, "least": least, "most": most, "met": target.is_met}


def read(text: str) -> Batch:
    try:
        data: Any = json.loads(text)
    except (ValueError, RecursionError) as error:
        if FORMAT in text:
            raise GameError("it is damaged: it was cut short or altered.") from error
        data = None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise GameError("it is not a JSON batch from inkytable sim.")
    version = data.get("version")
    if type(version) is int and version > VERSION:
        raise GameError("it is from a newer version of Inky Table. Update to read it.")
    try:
        batch = _unpack(_from_version_1(data) if version == 1 else data)
        sound = typed(version, int) >= 1 and _agrees(batch, _count(data["games"]))
    except (LookupError, TypeError, ValueError) as error:
        raise GameError("it is damaged: a part of it is missing or misshapen.") from error
    if not sound:
        raise GameError("it is damaged: its numbers don't agree.")
    return batch


def _from_version_1(data: Json) -> Json:
    """It counted no turns, strategies or designs."""
    ledger: Json = typed(data["ledger"], dict) | {"turns": {}, "strategies": {}}
    return data | {"ledger": ledger, "measured": 0, "designs": {}}


def _unpack(data: Json) -> Batch:
    setup = data["setup"]
    rounds = typed(data["rounds"], dict)
    return Batch(
        label=Label(
            game=typed(setup["game"], str),
            bots=tuple(typed(level, str) for level in typed(setup["bots"], list)),
            options=typed(setup["options"], dict),
            deck=typed(setup["deck"], str),
            team=typed(setup["team"], bool),
        ),
        seeds=joined([_run(run) for run in typed(data["seeds"], list)]),
        won=_count(data["won"]),
        bot_wins=[_count(wins) for wins in typed(data["bot_wins"], list)],
        seat_wins=[_count(wins) for wins in typed(data["seat_wins"], list)],
        rounds=Counter({_count(int(length)): _count(games) for length, games in rounds.items()}),
        endings=_counts(data["endings"]),
        balance_stats=BalanceStats(
            *(_counts(data["ledger"][name]) for name in BalanceStats._fields)
        ),
        measured=_count(data["measured"]),
        designs=_counts(data["designs"]),
    )


def _counts(named: object) -> Counter[str]:
    return Counter({name: _count(count) for name, count in typed(named, dict).items()})


def _run(run: Json) -> range:
    first, last = typed(run["first"], int), typed(run["last"], int)
    if not 0 <= first <= last <= SEEDS[-1]:
        raise ValueError("not a run of seeds")
    return range(first, last + 1)


def _count(value: object) -> int:
    if (count := typed(value, int)) not in _COUNTS:
        raise ValueError("not a count")
    return count


def _agrees(batch: Batch, games: int) -> bool:
    return (
        0 < games == batch.games == batch.rounds.total() == batch.endings.total()
        and 0 < len(batch.label.bots) == len(batch.bot_wins) == len(batch.seat_wins)
        and max(batch.bot_wins + batch.seat_wins) <= batch.won <= games
        and batch.won <= sum(batch.bot_wins) == sum(batch.seat_wins)
        and _measured_agrees(batch)
        and batch.balance_stats.played <= batch.balance_stats.held
        and all(
            _dealt_agrees(batch, name)
            for name in batch.balance_stats.held | batch.balance_stats.dealt
        )
    )


def _measured_agrees(batch: Batch) -> bool:
    stats = batch.balance_stats
    most_wins = min(sum(batch.seat_wins), batch.measured * len(batch.seat_wins))
    return (
        batch.measured <= batch.games
        and stats.strategies.total() <= most_wins
        and (batch.measured > 0 or not stats.turns.total())
    )


def _dealt_agrees(batch: Batch, card: str) -> bool:
    seats, wins = batch.games * len(batch.seat_wins), sum(batch.seat_wins)
    dealt, won = batch.balance_stats.dealt[card], batch.balance_stats.dealt_and_won[card]
    return won <= dealt and 0 <= wins - won <= seats - dealt
