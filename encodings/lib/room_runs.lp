% Unshaded runs that stay within two rooms.
% In:  region(Cell, Room); shaded(Cell); optionally inner_border/3.
% Out: door(Cell, Direction), just before a border; passage(Start, Direction, Cell).

#include "steps.lp".

#defined inner_border/3.

% A passage starts just before a border, and runs through the next room to its far end.
stepping(Direction) :- axis(Direction).
door(Cell, Direction) :- axis(Direction), next(Cell, Direction, Other), region(Cell, Room), not region(Other, Room).
door(Cell, Direction) :- inner_border(_, One, Two), (Cell, Other) = (One, Two; Two, One), axis(Direction), next(Cell, Direction, Other).
passage(Start, Direction, Next) :- door(Start, Direction), next(Start, Direction, Next).
passage(Start, Direction, Next) :- passage(Start, Direction, Cell), not door(Cell, Direction), next(Cell, Direction, Next), Next != Start.

% No straight run of unshaded cells crosses two borders.
:- passage(Start, Direction, Last), door(Last, Direction), next(Last, Direction, Beyond),
   not shaded(Start), not shaded(Beyond), not shaded(Cell) : passage(Start, Direction, Cell).
