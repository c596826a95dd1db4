% What the Slitherlinks share: numbers that count the loop's lines in a cell.
% In: link(Corner, Other), where the top left corner is (0, 0); line_of(Cell, Corner, Other) for further lines.

#include "grid.lp".
#include "../generate/fences.lp".

line_of((Row, Column), (Row-1, Column-1), (Row-1, Column);
        (Row, Column), (Row-1, Column-1), (Row, Column-1);
        (Row, Column), (Row-1, Column), (Row, Column);
        (Row, Column), (Row, Column-1), (Row, Column)) :- counted((Row, Column)).
counted(Cell) :- given(cell(Cell), _).

% A number counts the lines of its cell that the loop uses.
:- holds(cell(Cell), Count), not Count { link(Corner, Other) : line_of(Cell, Corner, Other) } Count.

% The loop touches a cell with a positive number, so the search for connectivity can start at the highest.
highest(Cell) :- (Count, Cell) = #max { (Number, At) : given(cell(At), Number), Number > 0 }.
pivot(Cell) :- highest(Cell), holds(cell(Cell), _).

#program read.

counted(Cell) :- cell(Cell).
reads(cell(Cell), Count) :- cell(Cell), Count = 0..4, Count { link(Corner, Other) : line_of(Cell, Corner, Other) } Count.
