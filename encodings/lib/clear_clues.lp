% Clues in cells that are never shaded. A dropped clue leaves an ordinary cell, so `?` is a clue too, named hidden.
% In:  shaded(Cell); clues cell(Cell); own(grid, shading), where a puzzle lets them be shaded after all.
% Out: clear_cell(Cell), for each cell with a clue that is in force or only has a false number.

#include "grid.lp".

#defined false_clue/2.

clear_cell(Cell) :- holds(cell(Cell), _).
clear_cell(Cell) :- false_clue(cell(Cell), _).

% A cell with a clue is left blank.
:- clear_cell(Cell), shaded(Cell), not own(grid, shading).
