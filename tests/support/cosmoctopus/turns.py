from inkytable import bot


def finish_turn(table, level):
    """Let a bot play the rest of the turn."""
    chooser, turn = bot(level, 0), table.state.turn
    while table.result is None and table.state.turn == turn:
        table.game.apply(chooser.choose(table.game))
    return table
