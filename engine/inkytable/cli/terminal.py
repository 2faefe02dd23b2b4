"""Prints a batch for a person."""

from rich import box
from rich.console import Console
from rich.table import Table

from inkytable.cli import figures
from inkytable.cli.batch import Batch
from inkytable.cli.text import printable


def show(batch: Batch) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    for name, text in figures.heading(batch).items():
        console.print(f"{name.capitalize():8} {printable(text)}", soft_wrap=True)
    tables = []
    for title, rows in figures.rates(batch).items():
        tables.append(table := _table(title.capitalize(), "Games", "Rate", "95% interval"))
        for name, games, rate, low, high in rows:
            table.add_row(printable(name), str(games), f"{rate:.1%}", f"{low:.1%} to {high:.1%}")
    lengths = figures.lengths(batch.rounds)
    tables.append(table := _table("Length", *lengths))
    table.add_row("rounds", *(f"{value:g}" for value in lengths.values()))
    for table in tables:
        console.print()
        console.print(table)


def _table(title: str, *columns: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    table.add_column(title, min_width=14, overflow="fold")
    for column in columns:
        table.add_column(column, justify="right", overflow="fold")
    return table
