"""Greater Than Killer: Killer cages, with signs that compare their sums."""

from operator import gt

from checker.digits import compared_sums, equal_sums, killer_cages


def rules(board):
    yield from killer_cages(board, "compared_cages")
    cage_of = {cell: cage for cage, _ in board.valued("compared_cages") for cell in cage}
    for first, second in board.paths("greater_cages"):
        yield compared_sums("the first cage has the greater sum", cage_of[first], cage_of[second], gt)
    for pair in board.paths("equal_cages"):
        yield from equal_sums("two cages have one sum", map(cage_of.get, pair))
