% Closed lines through square cells, which may cross themselves and each other. Where four lines meet, both go straight on.
% In:  walkable(Cell), each cell that they must visit. They visit no other.
% Out: link(Cell, Other); occupied(Cell); crossing(Cell); leaves/2, through/1 and turn/1 as in turns.lp.

#include "beside.lp".
#include "turns.lp".

% Lines run from cell to cell.
{ link(Cell, Other) } :- beside(Cell, Other), walkable(Cell), walkable(Other).

occupied(Cell) :- leaves(Cell, _).
crossing(Cell) :- cell(Cell), leaves(Cell, Direction) : straight(Direction).

% A line never ends and never branches, though two may cross.
:- occupied(Cell), not crossing(Cell), not 2 { leaves(Cell, Direction) } 2.

% Every white cell has a line.
:- walkable(Cell), not occupied(Cell).
