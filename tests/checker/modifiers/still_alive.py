"""Still Alive: the digits in a cage differ, and their sum ends in the puzzle's digit."""

from checker.digits import among, no_repeat


def rules(board):
    last = int(board.doc.get("alive_digit", 5))
    for cage in board.paths("alive_cages"):
        yield from no_repeat("no digit repeats in a cage", cage)
        yield among("a cage's sum ends in the digit", cage, lambda digits: sum(digits) % 10 == last)
