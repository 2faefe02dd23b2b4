"""Prints a batch for a person."""

from rich import box
from rich.console import Console
from rich.table import Table

from inkytable.cli import balance, figures
from inkytable.cli.batch import Batch
from inkytable.cli.text import printable

_CARDS = 3  # a file has them all


def show(batch: Batch) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    for name, text in figures.heading(batch).items():
        console.print(f"{name.capitalize():8} {printable(text)}", soft_wrap=True)
    tables = []
    for title, rows in figures.rates(batch).items():
        tables.append(_rates(rows, title.capitalize(), "Games", "Rate"))
    lengths = figures.lengths(batch.rounds)
    tables.append(table := _table("Length", *lengths))
    table.add_row("rounds", *(f"{value:g}" for value in lengths.values()))
    tables.append(table := _table("Winners' points", "Points", "Share"))
    for name, points, share in balance.sources(batch):
        table.add_row(printable(name), str(points), f"{share:.1%}")
    tables.append(_rates(balance.played(batch)[:_CARDS], "Least played", "Held", "Played"))
    tables.append(_rates(balance.lifts(batch)[:_CARDS], "Best to be dealt", "Dealt", "Lift"))
    for table in tables:
        if table.rows:
            console.print()
            console.print(table)


def _rates(rows: list[figures.Rate], *columns: str) -> Table:
    table = _table(*columns, "95% interval")
    for name, count, rate, low, high in rows:
        table.add_row(printable(name), str(count), f"{rate:.1%}", f"{low:.1%} to {high:.1%}")
    return table


def _table(title: str, *columns: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    table.add_column(title, min_width=14, overflow="fold")
    for column in columns:
        table.add_column(column, justify="right", overflow="fold")
    return table
