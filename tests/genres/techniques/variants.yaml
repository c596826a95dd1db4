# Lines of a machine with room for empty cells.
genre: creasing-sudoku
size: 6
digits: 1-5
creasing_lines: [r1c1 E E, r3c2 SE E, r6c1 NE]
