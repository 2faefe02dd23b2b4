"""Make one of the package's tables again. The same code always gives the same table."""

import argparse
from multiprocessing import Pool

from tools.content import case_list, cases, daily, puzzles, tables


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=("cases", "daily", "puzzles"))
    table = parser.parse_args().table
    with Pool() as pool:
        if table == "cases":
            rows = pool.map(cases.row, case_list.CASES, 1)
        elif table == "daily":
            rows = pool.map(daily.row, daily.days(), 1)
        else:
            rows = puzzles.rows(pool)
    tables.write(table, rows)
    print(f"Wrote {len(rows)} rows to {tables.path(table)}")


if __name__ == "__main__":
    main()
