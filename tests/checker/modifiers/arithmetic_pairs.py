"""Arithmetic Pairs: a clue is the sum, difference, product or ratio of its two digits."""

from checker.digits import gives, must


def in_ratio(two, clue):
    """Two zeros have no ratio, and 0:0 is none."""
    (low, high), (less, more) = sorted(two), sorted(map(int, clue.split(":")))
    return high > 0 and more > 0 and low * more == high * less


def rules(board):
    for key, sign in {"pair_sums": "+", "pair_differences": "-", "pair_products": "x"}.items():
        for pair, clue in board.valued(key):
            yield gives(f"a pair of {key} gives its number", pair, sign, int(clue))
    for pair, clue in board.valued("pair_ratios"):
        yield must("a pair has its ratio", pair, lambda two, clue=clue: in_ratio(two, clue))
