"""Prints a batch for a person."""

from rich import box
from rich.console import Console
from rich.table import Table

from inkytable.cli.sim import balance, figures, targets
from inkytable.cli.sim.batch import Batch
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
    tables.append(_shares(balance.sources(batch), "Winners' points", "Points"))
    some = balance.coverage(batch)
    tables.append(_shares(balance.turns(batch), f"Turns that{some}", "Turns"))
    tables.append(_rates(balance.strategies(batch), f"Wins led by{some}", "Wins", "Share"))
    tables.append(table := _table("Deck", "Cards", "Distinct designs"))
    if batch.designs:
        table.add_row("devotees", str(batch.designs.total()), str(len(batch.designs)))
    tables.append(_rates(balance.played(batch)[:_CARDS], "Least played", "Held", "Played"))
    tables.append(_rates(balance.lifts(batch)[:_CARDS], "Best to be dealt", "Dealt", "Lift"))
    tables.append(table := _table("Targets", "Found", "Wanted", "Verdict"))
    for each in targets.standing(batch):
        verdict = "met" if each.is_met else "MISSED"
        table.add_row(printable(each.name), each.shown(), each.wanted(), verdict)
    for table in tables:
        if table.rows:
            console.print()
            console.print(table)


def _shares(rows: list[balance.Share], *columns: str) -> Table:
    table = _table(*columns, "Share")
    for name, count, share in rows:
        table.add_row(printable(name), str(count), f"{share:.1%}")
    return table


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
