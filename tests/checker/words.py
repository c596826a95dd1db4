"""Words on straight strings of cells, for the genres that lay them."""

from itertools import groupby

from .search import about


def letters(board):
    return sorted({*"".join(board.doc["words"])})


def choices(board):
    """A printed letter, nothing under a small x, and else any letter of the words or none."""
    printed = {cell: [None if entry == "x" else entry] for cell, entry in board.grid.items()}
    return {cell: printed.get(cell, [None, *letters(board)]) for cell in board.cells}


def runs_of_letters(board, filling):
    lines = ([filling.get(cell) for cell in line] for line in board.typed_rows + board.typed_columns)
    runs = ("".join(run) for line in lines for is_letter, run in groupby(line, bool) if is_letter)
    return sorted(run for run in runs if len(run) > 1)


def runs_are_the_words(board):
    wanted = sorted(board.doc["words"])
    return about("the runs are the words", board.cells, lambda filling: runs_of_letters(board, filling) == wanted)


def placements(board, word, ways):
    """Each way to lay the word that agrees with what is printed."""
    strings = ([cell, *board.sight(cell, way)][: len(word)] for cell in board.cells for way in ways)
    laid = (dict(zip(cells, word, strict=True)) for cells in strings if len(cells) == len(word))
    return [own for own in laid if all(board.grid.get(cell, letter) == letter for cell, letter in own.items())]


def layings(board, ways):
    """The different fillings in which all words lie and agree, with the printed letters. None is a dead end."""
    options = sorted((placements(board, word, ways) for word in board.doc["words"]), key=len)
    seen = set()

    def extend(filling, laid):
        if (state := (laid, frozenset(filling.items()))) in seen:
            yield None
            return
        seen.add(state)
        if laid == len(options):
            yield dict.fromkeys([*board.cells, *board.holes]) | filling
            return
        yield None
        for own in options[laid]:
            if all(filling.get(cell, letter) == letter for cell, letter in own.items()):
                yield from extend(filling | own, laid + 1)

    return extend({cell: entry for cell, entry in board.grid.items() if entry != "x"}, 0)
