"""A batch as a one-page balance report. Only this module needs matplotlib."""

import io
import textwrap
import warnings
from collections.abc import Mapping, Sequence

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure, SubFigure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from inkytable.cli.sim import balance, figures, targets
from inkytable.cli.sim.balance import Share
from inkytable.cli.sim.batch import Batch
from inkytable.cli.sim.figures import Rate
from inkytable.cli.sim.targets import Band
from inkytable.cli.text import printable
from inkytable.cosmoctopus.balance_stats import NO_STRATEGY

_INK, _MISSED, _TARGET = "#3b3577", "#c4352b", "#dcefdc"
_LONGEST_NAME = 36
_CARD_INCHES = 0.135
_PANEL_INCHES = 2.3


def write(batch: Batch, kind: str) -> bytes:
    played, lifts = balance.played(batch), balance.lifts(batch)
    cards = _CARD_INCHES * len(played) + 1 if played else 0
    variety = _PANEL_INCHES if batch.designs else 0
    file = io.BytesIO()
    with (
        rc_context({"font.size": 8, "text.parse_math": False, "svg.fonttype": "none"}),
        warnings.catch_warnings(),
    ):
        warnings.filterwarnings("ignore", "Glyph .* missing")  # a name in a script it lacks
        figure = Figure((10, 3 + variety + cards), layout="constrained")
        figure.suptitle(_heading(batch), x=0.01, ha="left")
        grid = figure.add_gridspec(3, height_ratios=(_PANEL_INCHES, variety or 0.01, cards or 0.01))
        wins, lengths, sources = figure.add_subfigure(grid[0]).subplots(1, 3)
        _wins(wins, batch)
        _lengths(lengths, batch)
        _shares(sources, "Sources of winners' points", balance.sources(batch), targets.SOURCES)
        if variety:
            _variety(figure.add_subfigure(grid[1]), batch)
        if cards:
            left, right = figure.add_subfigure(grid[2]).subplots(1, 2)
            _intervals(left, "Played, of the times held", played, _for_all(played, targets.PLAYED))
            _intervals(right, "Lift in win rate when dealt", lifts, _for_all(lifts, targets.LIFT))
            left.set_xlim(0, 1)
            right.axvline(0, color=_INK, linewidth=0.5)
        figure.savefig(file, format=kind, dpi=110)
    return file.getvalue()


def _heading(batch: Batch) -> str:
    facts = "   ".join(f"{name}: {text}" for name, text in figures.heading(batch).items())
    capped = sum(batch.endings[cap] for cap in figures.CAPS)
    key = f"Stopped at a cap: {capped}. Bars are 95% intervals. Green is the target; red misses it."
    return "\n".join([*textwrap.wrap(printable(facts), 115, max_lines=4), key])


def _wins(axes: Axes, batch: Batch) -> None:
    tables = figures.rates(batch)
    if batch.label.team:
        _intervals(axes, "Wins", tables["wins"], {})
    elif len(set(batch.label.bots)) > 1:
        _intervals(axes, "Wins by bot", tables["wins by bot"], {})
    else:
        seats = tables["wins by seat"][: len(batch.seat_wins)]
        _intervals(axes, "Wins by seat", seats, _for_all(seats, targets.fair(batch)))
    axes.set_xlim(0, 1)


def _lengths(axes: Axes, batch: Batch) -> None:
    median = figures.lengths(batch.rounds)["median"]
    axes.bar(list(batch.rounds), list(batch.rounds.values()), color=_INK)
    axes.set_title(f"Games by rounds (median {median:g})")
    if targets.apply_to(batch):
        axes.axvspan(*targets.rounds(batch), color=_TARGET, zorder=0)
    axes.set_xlim(min(batch.rounds) - 2, max(batch.rounds) + 2)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))


def _shares(axes: Axes, title: str, shares: Sequence[Share], bands: Mapping[str, Band]) -> None:
    rows = [Rate(name, n, share, share, share) for name, n, share in shares]
    _intervals(axes, title, rows, bands)
    axes.set_xlim(0, 1)


def _variety(panel: SubFigure, batch: Batch) -> None:
    led, turns, designs = panel.subplots(1, 3)
    some = balance.coverage(batch).replace(" (", "\n(")
    rows = balance.strategies(batch)
    bands = {row.name: targets.STRATEGY for row in rows if row.name != NO_STRATEGY}
    _intervals(led, f"Wins led by each strategy{some}", rows, bands)
    led.set_xlim(0, 1)
    _shares(turns, f"Turns that{some}", balance.turns(batch), targets.TURNS)
    count, cards = len(batch.designs), batch.designs.total()
    designs.barh(0, count, 0.3, color=_INK if targets.DESIGNS.meets(count, count) else _MISSED)
    designs.axvspan(
        targets.DESIGNS.least, max(cards, targets.DESIGNS.least), color=_TARGET, zorder=0
    )
    designs.set(title=f"{count} distinct designs of {cards} cards", ylim=(-1, 1), yticks=[])


def _for_all(rows: Sequence[Rate], band: Band) -> dict[str, Band]:
    return {row.name: band for row in rows}


def _intervals(axes: Axes, title: str, rows: Sequence[Rate], bands: Mapping[str, Band]) -> None:
    """`bands` has the target of each row that has one."""
    met = (bands.get(row.name, Band()).meets(row.low, row.high) for row in rows)
    colours = [_INK if is_met else _MISSED for is_met in met]
    places = range(len(rows))
    axes.hlines(places, [row.low for row in rows], [row.high for row in rows], colours)
    axes.scatter([row.rate for row in rows], places, s=12, c=colours)
    left, right = axes.get_xlim()
    for place, row in enumerate(rows):
        if band := bands.get(row.name):
            least, most = max(band.least, -1), min(band.most, 1)
            axes.barh(place, most - least, 1, least, color=_TARGET, zorder=0)
    axes.set_xlim(left, right)
    axes.set_yticks(places, [f"{printable(r.name)[:_LONGEST_NAME]}  {r.rate:.0%}" for r in rows])
    axes.set_ylim(len(rows) - 0.4, -0.6)
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.grid(axis="x", linewidth=0.3)
    axes.set_title(title)
