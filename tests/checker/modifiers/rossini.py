"""Rossini: arrows mark the lines whose first three digits rise or fall."""

from checker.digits import falls, must, never, rises

TRENDS = {"rise": rises, "fall": falls}


def rules(board):
    for side in board.clue_sides:
        for clue, typed in board.side_entries(board.doc.get("rossini") or {}, side):
            first = board.only_cells(typed)[:3]
            if clue != ".":
                yield must(
                    f"the first three digits {clue}", first, lambda d, clue=clue: len(d) == 3 and TRENDS[clue](d)
                )
            elif len(first) == 3 and board.all_given("rossini", "rossini"):
                yield never("with no arrow they neither rise nor fall", first, lambda d: rises(d) or falls(d))
