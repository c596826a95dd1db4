%* genre
generate: {min: 5, keep: 1}
*%
% Generate Winds with no zeros and with long arrows.
% In, for the layout: wind(Direction).

#program layout.

%gpasp #include "../lib/steps.lp".

% The numbers are placed together with one set of arrows, so that there is a solution.
1 { marked(Cell, hidden); flow(Cell, Direction) : wind(Direction) } 1 :- cell(Cell).
stepping(Direction) :- wind(Direction).
starts(Cell, Direction) :- next(Cell, Direction, Next), flow(Next, Direction), not flow(Cell, Direction).
:- flow(Cell, Direction), not next(_, Direction, Cell).
:- starts(Cell, _), not marked(Cell, hidden).
:- cell((Row, Column)), 2 { flow((Row + (Down+1)/2, Column + (Right+1)/2), (Down, Right)) : diagonal((Down, Right)) }.

% Redundant: every number has an arrow. The generate part demands it too, but this saves layouts that would fail.
:- marked(Cell, hidden), not starts(Cell, _).

% About a fifth of the cells are numbers, and no two share a side.
:- area(Area), not Area/6 { marked(Cell, hidden) } Area/4.
:- marked(Cell, hidden), marked(Other, hidden), adjacent(Cell, Other).

#program generate.

%gpasp #include "measures.lp".

:- source(Source), not owner(_, Source).
:- area(Area), not Area/16 { owner(Cell, Source) : runs(Source, _, 3, Cell) }.

% A solver starts at the cells that only one number can reach, so a harder puzzle has few.
#defined _aimed/1.
contested :- _aimed((medium; hard; extreme)), area(Area), Area >= 49.
in_reach(Cell, Source) :- contested, runs(Source, _, Step, Cell), Step > 0, Step { owner(Other, Source) }.
uncontested(Cell) :- in_reach(Cell, _), { in_reach(Cell, Source) } 1.
:- area(Area), contested, Area/10 { uncontested(Cell) }.
