"""The sudoku variants in which the absence of a mark is a clue too."""

from .boxes import boxes
from .geometry import clockwise_around, link, links_among
from .search import Rule


def touching_digits(around):
    """The digit of each equal pair that faces across a corner."""
    return [around[index] for index in (0, 1) if around[index] == around[index + 2]]


def touches_by_digit(board, digits):
    digit_at = dict(zip(board.cells, digits, strict=True))
    touches = dict.fromkeys(range(1, board.width + 1), 0)
    for corner in board.inner_corners:
        for digit in touching_digits([digit_at[cell] for cell in clockwise_around(corner)]):
            touches[digit] += 1
    return touches.values()


def one_touch(board):
    marked = board.places("touches")
    for corner in board.inner_corners:
        around = clockwise_around(corner)
        if corner in marked:
            yield Rule("a marked corner has a touch", around, lambda digits: bool(touching_digits(digits)))
        elif board.all_given("one-touch-sudoku"):
            for facing in (around[0::2], around[1::2]):
                yield Rule("a bare corner has no touch", facing, lambda digits: digits[0] != digits[1])
    yield Rule("each digit touches", board.cells, lambda digits: min(touches_by_digit(board, digits)) >= 1)
    yield Rule("no digit touches twice", board.cells, lambda digits: max(touches_by_digit(board, digits)) <= 1)


def chain_steps(box, digits, neighbours):
    """The pairs that are successive in a chain of three or more consecutive digits in neighbouring cells."""
    cell_of = dict(zip(digits, box, strict=True))
    steps = set()
    for low in digits:
        if low + 1 in cell_of and low + 2 in cell_of:
            chain = {link(cell_of[low], cell_of[low + 1]), link(cell_of[low + 1], cell_of[low + 2])}
            if chain <= neighbours:
                steps |= chain
    return steps


def chain_rules(box, joined, diagonal):
    neighbours = set(links_among(box, diagonal))
    joined = {pair for pair in joined if pair <= set(box)}
    yield Rule("a joined pair is in a chain", box, lambda digits: joined <= chain_steps(box, digits, neighbours))
    yield Rule("every chain is drawn", box, lambda digits: chain_steps(box, digits, neighbours) <= joined)


def differ_by_one(digits):
    return abs(digits[0] - digits[1]) == 1


def box_sequences(board):
    joined = board.steps("sequences")
    for pair in joined:
        yield Rule("joined digits are consecutive", sorted(pair), differ_by_one)
    if board.all_given("box-sequences-sudoku"):
        for box in boxes(board):
            yield from chain_rules(box, joined, board.flag("diagonal_sequences", True))


def small_product(digits):
    return digits[0] * digits[1] < 10


def small_sum(digits):
    return digits[0] + digits[1] < 10


def makodoku(board):
    crosses, pluses = board.steps("crosses"), board.steps("pluses")
    all_given = board.all_given("makodoku")
    for pair in links_among(board.cells, diagonal=False):
        cells = sorted(pair)
        if pair in crosses:
            yield Rule("a cross has a product below 10", cells, small_product)
        if pair in pluses:
            yield Rule("a plus has a sum below 10", cells, small_sum)
            if all_given:
                yield Rule("a plus has no product below 10", cells, lambda digits: not small_product(digits))
        if all_given and pair not in crosses and pair not in pluses:
            yield Rule("a bare pair has no product below 10", cells, lambda digits: not small_product(digits))
            yield Rule("a bare pair has no sum below 10", cells, lambda digits: not small_sum(digits))


def rises_round(digits):
    return any(a < b < c < d for a, b, c, d in (digits[start:] + digits[:start] for start in range(4)))


def clock_faces(board):
    white, black = board.places("clockwise"), board.places("anticlockwise")
    for corner in board.inner_corners:
        around = clockwise_around(corner)
        if corner in white:
            yield Rule("a white circle rises clockwise", around, rises_round)
        if corner in black:
            yield Rule("a black circle rises anticlockwise", around[::-1], rises_round)
        if board.all_given("clock-faces-sudoku") and corner not in white + black:
            yield Rule("a bare corner does not rise clockwise", around, lambda digits: not rises_round(digits))
            yield Rule("a bare corner does not rise anticlockwise", around[::-1], lambda d: not rises_round(d))


def one_is_double(digits):
    return max(digits) == 2 * min(digits)


def delimited_kropki(board):
    white, black = board.steps("white_dots"), board.steps("black_dots")
    for pair in white:
        yield Rule("a white dot differs by 1", sorted(pair), differ_by_one)
    for pair in black:
        yield Rule("a black dot doubles", sorted(pair), one_is_double)
    if board.all_given("delimited-kropki-sudoku"):
        for pair in board.steps("kropki_lines") - white - black:
            yield Rule("a bare step does not differ by 1", sorted(pair), lambda digits: not differ_by_one(digits))
            yield Rule("a bare step does not double", sorted(pair), lambda digits: not one_is_double(digits))
