#program technique.

placing_barred((Form, (Row-Down, Column-Right))) :-
    printed(cell((Row, Column)), Count), unfinished_cell((Row, Column)), form_borders(Form, (Down, Right), Other), Other != Count.

% Enough borders (1): {Clue} has {Count} [border|borders] already, so {so}.
so_not(Border) :- printed(Clue, Count), Clue = cell(Cell), Count > 0, side_between(Cell, _, Border),
    4 - Count = #count { Other : side_between(Cell, Other, Each), not sure(Each) }.
see(Border) :- Clue = cell(Cell), side_between(Cell, _, Border), sure(Border).

% No borders (1): {Clue} has no border, so {so}.
so_not(Border) :- printed(Clue, 0), Clue = cell(Cell), side_between(Cell, _, Border).

% All other sides (1): {Clue} has only {Count} [side|sides] left for borders, so {so}.
so(Border) :- printed(Clue, Count), Clue = cell(Cell), side_between(Cell, _, Border), 4 - Count = #count { Other : joined_to(Cell, Other) }.
see(Border) :- Clue = cell(Cell), side_between(Cell, _, Border), not may(Border).

% Two dead ends (2): Each 3 joins just one cell. Together, {Clue} and {Rival} would be an area of only two cells, so {so}.
so(Border) :- printed(Clue, 3), Clue = cell(Cell), side_between(Cell, Other, Border), Cell < Other, Rival = cell(Other), printed(Rival, 3).

% Two branches (2): Together, {Clue} and {Rival} would join {Cells} cells or more, so {so}.
so(Border) :- printed(Clue, Count), Clue = cell(Cell), side_between(Cell, Other, Border), Cell < Other, Rival = cell(Other), printed(Rival, More),
    Cells = 8 - Count - More, polyomino_size(Size), Cells > Size.
