%* genre
generate: {max: 12, density: [0.25, 0.4]}
*%

#program generate.

%gpasp #include "measures.lp".

% Any unshaded cell can take a number.
largest_new_size(8).
:- cell(Cell), 9 { block_takes(cell(Cell), Other) }.

% Small blocks lie all over the grid, so that every cell is near a number.
:- area(Area), not Area/3 { shaded(Cell) }.
:- cell(Cell), not shaded(Cell), not shaded(Other) : touching(Cell, Other).
:- shaded(Cell), 6 { block_takes(cell(Cell), Other) }.

% Redundant: a block of five cells ends within five steps, which the search is slow to find out.
:- square_plane, block_takes(cell((Row, Column)), (R, C)), |Row - R| + |Column - C| > 5.

% Few numbers are 0.
:- area(Area), Area/30 + 2 { true_clue(cell(Cell), 0) }.
