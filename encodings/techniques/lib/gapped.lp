% Out: gapped_due(Cell), if it must hold a digit, and gapped_blank(Cell), if it is known to hold none.

% With one digit, a cell has no `empty`.
gapped_single :- setting(digits, 1).

#program technique.

% Crossed cell (0): The page shows it.
so(empty(Cell)) :- printed(cell(Cell), empty).
so_not(value(Cell, 1)) :- printed(cell(Cell), empty), gapped_single.

gapped_due(Cell) :- sure(value(Cell, _)).
gapped_due(Cell) :- never(empty(Cell)).
gapped_blank(Cell) :- sure(empty(Cell)).
gapped_blank(Cell) :- gapped_single, never(value(Cell, 1)).
gapped_full(Line) :- latin_unit(Line), setting(digits, Count), #count { Cell : unit_cell(Line, Cell), gapped_due(Cell) } = Count.

% All filled cells known (2): The digits of {Line} must stand in {Own...}, which cannot be empty. So {so}.
so(empty(Cell)) :- gapped_full(Line), unit_cell(Line, Cell), not gapped_due(Cell), unsure(value(Cell, _)).
see(empty(Own)) :- unit_cell(Line, Own), gapped_due(Own).
