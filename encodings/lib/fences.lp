% What the Slitherlinks share: numbers that count the loop's lines in a cell.
% In: link(Corner, Other), where the top left corner is (0, 0); optionally slashed(Cell) for a further line in a cell.

#include "root.lp".
#include "../generate/fences.lp".

#defined slashed/1.

% A number counts the lines of its cell that the loop uses.
:- holds(cell((Row, Column)), Count), not Count #count {
       top : link((Row-1, Column-1), (Row-1, Column)); bottom : link((Row, Column-1), (Row, Column));
       left : link((Row-1, Column-1), (Row, Column-1)); right : link((Row-1, Column), (Row, Column));
       slash : slashed((Row, Column)) } Count.

% The loop touches a cell with a positive number, so the search for connectivity can start at the highest.
highest(Cell) :- (Count, Cell) = #max { (Number, At) : given(cell(At), Number), Number > 0 }.
anchor((Row-1, Column-1); (Row-1, Column); (Row, Column-1)) :- highest((Row, Column)), holds(cell((Row, Column)), _).

#program read.

fence((Row, Column), top) :- link((Row-1, Column-1), (Row-1, Column)).
fence((Row, Column), bottom) :- link((Row, Column-1), (Row, Column)).
fence((Row, Column), left) :- link((Row-1, Column-1), (Row, Column-1)).
fence((Row, Column), right) :- link((Row-1, Column), (Row, Column)).
fence(Cell, slash) :- slashed(Cell).
reads(cell(Cell), Count) :- cell(Cell), Count = 0..4, Count { fence(Cell, Side) } Count.
