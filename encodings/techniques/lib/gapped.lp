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

gapped_done(Line) :- latin_unit(Line), setting(digits, Count), #count { Cell : unit_cell(Line, Cell), sure(value(Cell, _)) } = Count.

gapped_spare(Cell) :- gapped_done(Line), unit_cell(Line, Cell).
gapped_sees(Cell, Digit, Own) :- unsure(empty(Cell)), not left(Cell, _), latin_unit(Line), unit_cell(Line, Cell), unit_cell(Line, Own), sure(value(Own, Digit)).
gapped_shut(Cell) :- gapped_sees(Cell, 1, _), gapped_sees(Cell, Digit, _) : digit(Digit); not gapped_spare(Cell).
empty_explained(Cell) :- gapped_spare(Cell).
empty_explained(Cell) :- gapped_shut(Cell).

% No digit fits (1): Each digit already stands in the row or the column of {Cell}, so it stays empty.
so(empty(Cell)) :- gapped_shut(Cell).
see(value(Own, Digit)) :- gapped_sees(Cell, Digit, Own).

% Complete line (1): {Line} has all its digits, so {so}.
so(empty(Cell)) :- gapped_done(Line), unit_cell(Line, Cell), unsure(empty(Cell)).
see(value(Own, Digit)) :- unit_cell(Line, Own), sure(value(Own, Digit)).

% All filled cells known (2): The digits of {Line} must stand in {Own...}, which cannot be empty. So {so}.
so(empty(Cell)) :- gapped_full(Line), unit_cell(Line, Cell), not gapped_due(Cell), unsure(value(Cell, _)).
see(empty(Own)) :- unit_cell(Line, Own), gapped_due(Own).
