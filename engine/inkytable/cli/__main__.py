"""Lets `python -m inkytable.cli` stand for the command."""

import sys

from inkytable.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
