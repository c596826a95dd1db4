#include "../lib/digit/sandwiches.lp".

block_line(row(Row), (Row, Column); column(Column), (Row, Column)) :- cell((Row, Column)).
sandwich_cell(Clue, Step, Cell) :- plain_board, not digit(13), given(Clue, _), along_line(Clue), sees(Clue, Step, Cell).
sandwich_end(Cell, shaded(Cell)) :- cell(Cell).
sandwich_digit(Digit) :- digit(Digit), not digit(13).
sandwich_words("the two shaded cells").

#program technique.

% Given block (0): The page shows it.
so(shaded(Cell)) :- printed(cell(Cell), block).

% Shaded or a digit (0): No cell stays empty.
so_not(empty(Cell)) :- plain_board, cell(Cell).

% Two shaded cells (0): {Line} has both its shaded cells.
so_not(shaded(Cell)) :- block_line(Line, Cell), #count { Own : block_line(Line, Own), sure(shaded(Own)) } = 2.
see(shaded(Own)) :- block_line(Line, Own), sure(shaded(Own)).

% Places for the shading (1): {Line} has two shaded cells, which can only be {Own...}.
so(shaded(Cell)) :- block_line(Line, Cell), #count { Other : block_line(Line, Other), may(shaded(Other)) } = 2.
see(shaded(Own)) :- block_line(Line, Own), may(shaded(Own)).
see(shaded(Other)) :- block_line(Line, Other).
