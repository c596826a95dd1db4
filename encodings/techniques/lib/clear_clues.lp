#program technique.

% Clue's cell (0): {Clue} stands in a cell that is left blank.
so_not(shaded(Cell)) :- switched_on(Clue, _), Clue = cell(Cell), not own(grid, shading).
