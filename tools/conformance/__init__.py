"""What must hold in every game on the engine, checked in seeded random play.

A game joins with an `Adapter` and its variants, listed in `games.py`. The tests run a few games
of each variant, and `python -m tools.conformance --games 10000` runs many.
"""

import sys
from pathlib import Path

# The engine is run from the checkout, not installed.
_ENGINE = str(Path(__file__).resolve().parents[2] / "engine")
if _ENGINE not in sys.path:
    sys.path.insert(0, _ENGINE)
