"""What must hold in every game on the engine, checked in seeded random play.

A game joins with an `Adapter` and its variants, listed in `games.py`. The tests run a few games
of each variant, and running this package runs many.
"""
