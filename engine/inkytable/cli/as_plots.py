"""A batch as a one-page balance report. Only this module needs matplotlib."""

import io
import textwrap
import warnings
from collections.abc import Sequence

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from inkytable.cli import balance, figures
from inkytable.cli.batch import Batch
from inkytable.cli.figures import Rate
from inkytable.cli.text import printable

_INK, _MISSED, _TARGET = "#3b3577", "#c4352b", "#dcefdc"
_LONGEST_NAME = 36
_CARD_INCHES = 0.135


def write(batch: Batch, kind: str) -> bytes:
    played, lifts = balance.played(batch), balance.lifts(batch)
    cards = _CARD_INCHES * len(played) + 1 if played else 0
    file = io.BytesIO()
    with (
        rc_context({"font.size": 8, "text.parse_math": False, "svg.fonttype": "none"}),
        warnings.catch_warnings(),
    ):
        warnings.filterwarnings("ignore", "Glyph .* missing")  # a name in a script it lacks
        figure = Figure((10, 3 + cards), layout="constrained")
        figure.suptitle(_heading(batch), x=0.01, ha="left")
        grid = figure.add_gridspec(2, height_ratios=(2.3, cards or 0.01))
        wins, lengths, sources = figure.add_subfigure(grid[0]).subplots(1, 3)
        _wins(wins, batch)
        _lengths(lengths, batch)
        _sources(sources, batch)
        if cards:
            left, right = figure.add_subfigure(grid[1]).subplots(1, 2)
            _intervals(left, "Played, of the times held", played, balance.LEAST_PLAYED, 1)
            _intervals(right, "Lift in win rate when dealt", lifts, -1, balance.MOST_LIFT)
            left.set_xlim(0, 1)
            right.axvline(0, color=_INK, linewidth=0.5)
        figure.savefig(file, format=kind, dpi=110)
    return file.getvalue()


def _heading(batch: Batch) -> str:
    facts = "   ".join(f"{name}: {text}" for name, text in figures.heading(batch).items())
    capped = batch.endings["turn_cap"] + batch.endings["step_cap"]
    key = f"Stopped at a cap: {capped}. Bars are 95% intervals. Green is the target; red misses it."
    return "\n".join([*textwrap.wrap(printable(facts), 115, max_lines=4), key])


def _wins(axes: Axes, batch: Batch) -> None:
    tables = figures.rates(batch)
    if batch.label.team:
        _intervals(axes, "Wins", tables["wins"])
    elif len(set(batch.label.bots)) > 1:
        _intervals(axes, "Wins by bot", tables["wins by bot"])
    else:
        seats = len(batch.seat_wins)
        fair = (1 / seats - balance.MOST_FROM_FAIR, 1 / seats + balance.MOST_FROM_FAIR)
        _intervals(axes, "Wins by seat", tables["wins by seat"][:seats], *fair)
    axes.set_xlim(0, 1)


def _lengths(axes: Axes, batch: Batch) -> None:
    median = figures.lengths(batch.rounds)["median"]
    axes.bar(list(batch.rounds), list(batch.rounds.values()), color=_INK)
    axes.set_title(f"Games by rounds (median {median:g})")
    axes.set_xlim(min(batch.rounds) - 2, max(batch.rounds) + 2)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))


def _sources(axes: Axes, batch: Batch) -> None:
    rows = [Rate(name, n, share, share, share) for name, n, share in balance.sources(batch)]
    _intervals(axes, "Sources of winners' points", rows, balance.LEAST_SOURCE, 1)
    axes.set_xlim(0, 1)


def _intervals(axes: Axes, title: str, rows: Sequence[Rate], *target: float) -> None:
    least, most = target or (-1, 1)
    colours = [_MISSED if row.high < least or row.low > most else _INK for row in rows]
    places = range(len(rows))
    axes.hlines(places, [row.low for row in rows], [row.high for row in rows], colours)
    axes.scatter([row.rate for row in rows], places, s=12, c=colours)
    if target:
        left, right = axes.get_xlim()
        axes.axvspan(least, most, color=_TARGET, zorder=0)
        axes.set_xlim(left, right)
    axes.set_yticks(places, [f"{printable(r.name)[:_LONGEST_NAME]}  {r.rate:.0%}" for r in rows])
    axes.set_ylim(len(rows) - 0.4, -0.6)
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.grid(axis="x", linewidth=0.3)
    axes.set_title(title)
