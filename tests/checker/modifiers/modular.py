"""Modular: cells of a line that are fewer steps apart than the modulus leave different remainders."""

from checker.digits import must


def rules(board):
    modulus = int(board.doc.get("modulus", 3))
    for line in board.paths("modular_lines"):
        for index, cell in enumerate(line):
            for other in line[index + 1 : index + modulus]:
                yield must(
                    "near digits leave different remainders", [cell, other], lambda d: d[0] % modulus != d[1] % modulus
                )
