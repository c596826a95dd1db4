%* genre
generate: {min: 4, max: 9}
*%
#include "opposite.lp".

#program layout.

% Nearly a quarter of the cells are black, in a pattern with the symmetry of the board.
Area/5 { marked(Cell, wall) : cell(Cell) } Area/4 :- area(Area).
:- marked(Cell, wall), opposite(Cell, Other), not marked(Other, wall).

% They form no clumps and shut no cell in, and few runs have only one cell.
:- window(2, Window), marked(Cell, wall) : in_window(2, Window, Cell).
:- cell(Cell), marked(Other, wall) : adjacent(Cell, Other).
is_white(Cell) :- cell(Cell), not marked(Cell, wall).
stands_alone((Row, Column), (Down, Right)) :- is_white((Row, Column)), (Down, Right) = (0,1; 1,0),
    not is_white((Row-Down, Column-Right)), not is_white((Row+Down, Column+Right)).
:- area(Area), 5 + Area/20 { stands_alone(Cell, Way) }.

#program generate.

% Any black cell may show a digit that its row and column lack.
{ black_digit(Cell, Digit) : digit(Digit) } 1 :- marked(Cell, wall).
:- in_line(_, Line), digit(Digit), 2 { value(Cell, Digit) : in_line(Cell, Line); black_digit(Cell, Digit) : in_line(Cell, Line) }.
reads(cell(Cell), (wall, Digit)) :- black_digit(Cell, Digit).
