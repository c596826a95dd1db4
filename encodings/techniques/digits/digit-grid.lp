called(area(areas, Number), words("the area of", First)) :- in_area(area(areas, Number), _), First = #min { Cell : in_area(area(areas, Number), Cell) }.

lines_cross(row(Row), column(Column), Cell; column(Column), row(Row), Cell) :- house(row(Row), Cell), house(column(Column), Cell).

#program technique.

% Given (0): The page shows it.
so(value(Cell, Digit)) :- printed(cell(Cell), Digit), digit(Digit).
