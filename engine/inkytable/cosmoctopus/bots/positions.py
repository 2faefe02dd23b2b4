"""Telling when two lines of play within a turn have led to the same position."""

from collections.abc import Hashable

from inkytable.cosmoctopus.state import Player, State


def holdings(player: Player) -> Hashable:
    return (
        *player.pool,
        frozenset(player.hand),
        player.in_play,
        tuple(player.constellations.items()),
        player.tentacles,
        player.token,
    )


def outline(state: State, seat: int) -> Hashable:
    """It leaves out the discard pile, which follows from where the other cards are."""
    investigator = state.investigator
    team = state.players if investigator else (state.players[seat],)
    return (
        *map(holdings, team),
        state.position,
        state.plays,
        state.reveals,
        state.realm.bridge,
        investigator and tuple(investigator.piles),
        *state.row,
        *state.knowledge,
        *state.stack,
    )
