binairo_pair(First, Second, Third; Second, Third, First) :- three(First, Second, Third).
binairo_twins(Line, Other; Other, Line) :- must_differ(Line, Other).
binairo_three(Line, First, Second, Third) :- three(First, Second, Third), line_cell(Line, _, First), line_cell(Line, _, Third).

#program technique.

% Given (0): The page shows it.
so(value(Cell, Digit)) :- printed(cell(Cell), Digit).

% Every cell is filled (0): No cell stays empty.
so_not(empty(Cell)) :- cell(Cell).

% Beside a pair (1): {First} and {Second} are both {Digit}, and a third may not follow. So {so}.
so(value(Cell, 1 - Digit)) :- binairo_pair(First, Second, Cell), sure(value(First, Digit)), sure(value(Second, Digit)).

% Between two (1): {First} and {Third} are both {Digit}, and three may not follow each other. So {so}.
so(value(Cell, 1 - Digit)) :- three(First, Cell, Third), sure(value(First, Digit)), sure(value(Third, Digit)).

binairo_lacks(Line, Digit, Cells/2 - Count) :- line_cells(Line, Cells), digit(Digit), Count = #count { Cell : line_cell(Line, _, Cell), sure(value(Cell, Digit)) }.

% Half of a line (2): {Line} has all its {Digit}s, so {so}.
so(value(Cell, 1 - Digit)) :- binairo_lacks(Line, Digit, 0), line_cell(Line, _, Cell).
see(value(Cell, Digit)) :- line_cell(Line, _, Cell), sure(value(Cell, Digit)).

% Last of a digit (3): {Line} lacks only one {Digit}. That must be among {First}, {Second} and {Third}, or those three would be equal. So {so}.
so(value(Cell, 1 - Digit)) :- binairo_lacks(Line, Digit, 1), binairo_three(Line, First, Second, Third),
    not sure(value(First, Digit)), not sure(value(Second, Digit)), not sure(value(Third, Digit)),
    line_cell(Line, _, Cell), Cell != First, Cell != Second, Cell != Third.
see(value(Cell, Digit)) :- line_cell(Line, _, Cell), sure(value(Cell, Digit)).

binairo_copies(Line, Other, Digit) :- binairo_lacks(Line, Digit, 1), binairo_twins(Line, Other), binairo_lacks(Other, Digit, 0),
    sure(value(Twin, Digit)) : line_cell(Line, Place, Cell), sure(value(Cell, Digit)), line_cell(Other, Place, Twin).

% Equal lines (4): {Line} lacks only one {Digit}. In {Cell}, that would make it equal to {Other}, so {so}.
so(value(Cell, 1 - Digit)) :- binairo_copies(Line, Other, Digit), line_cell(Other, Place, Twin), sure(value(Twin, Digit)), line_cell(Line, Place, Cell).
see(value(Own, Digit)) :- line_cell((Line; Other), _, Own), sure(value(Own, Digit)).
