"""The pieces that answer keys share."""


def last_digit(number):
    return str(number % 10)


def by_lines(lines, symbol):
    return ", ".join("".join(map(symbol, line)) for line in lines)


def digits(board, filling):
    return by_lines(board.answer_lines(), lambda cell: last_digit(filling[cell]))


def leftmost_columns(board, filling):
    """For each row, the column of its first cell that holds something, or 0."""
    return "".join(last_digit(next((cell[1] for cell in row if filling.get(cell)), 0)) for row in board.rows)
