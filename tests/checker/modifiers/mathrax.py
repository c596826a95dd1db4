"""Mathrax: both diagonal pairs around a corner give its number, or all four digits have its parity."""

from checker.digits import gives, must


def rules(board):
    for (corner,), clue in board.valued("mathrax"):
        around = board.around[corner]
        for pair in (around[0::2], around[1::2]):
            if clue in ("e", "o"):
                yield must(
                    "a pair has its circle's parity", pair, lambda two, clue=clue: all("eo"[d % 2] == clue for d in two)
                )
            else:
                yield gives("a diagonal pair gives the number", pair, clue[-1], int(clue[:-1]))
