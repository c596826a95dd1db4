% What a player knows, and the techniques that hold for every genre.
% In:  possible(Atom), for all that could stand anywhere; the position, from the walk.
% Out: sure(Atom), unsure(Atom), fresh(Atom), may(Atom), never(Atom), printed(Id, Value), left(Place, Atom).

#include "../lib/grid.lp".

covers(row(Row), (Row, Column); column(Column), (Row, Column)) :- cell((Row, Column)).
on_offer(Atom) :- possible(Atom), not unlisted(Atom).
covers(Clue, Cell) :- in_area(Clue, Cell).
covers(region(Region), Cell) :- region(Cell, Region).
called(region(Region), words("the region of", First)) :- region(_, Region), First = #min { Cell : region(Cell, Region) }.

#program technique.

sure(Atom) :- Atom = @_known(sure).
unsure(Atom) :- Atom = @_known(unsure).
fresh(Atom) :- Atom = @_known(fresh).
% Crossing out may still take the place of a harder step that has not been told.
unexplained(Atom) :- Atom = @_known(unexplained).

may(Atom) :- sure(Atom).
may(Atom) :- unsure(Atom).
never(Atom) :- on_offer(Atom), not may(Atom).
switched_on(Id, Value) :- (Id, Value) = @_known(switched_on).
printed(Id, Value) :- switched_on(Id, Value), not modified_clue(Id).

left(Cell, value(Cell, Symbol)) :- unsure(value(Cell, Symbol)).
left(Cell, arrow(Cell, Way)) :- unsure(arrow(Cell, Way)).
left(Cell, owner(Cell, Source)) :- unsure(owner(Cell, Source)).
left(Cell, shaded(Cell)) :- unsure(shaded(Cell)).
left((Point, Other), link_count(Point, Other, Count)) :- unsure(link_count(Point, Other, Count)).

#defined empty_explained/1.

% Nothing fits (1): Nothing is left that could stand in {Cell}, so it stays empty.
so(empty(Cell)) :- unsure(empty(Cell)), cell(Cell), not left(Cell, _), not empty_explained(Cell).
see(Cell).

% Last candidate (2): All else is ruled out for {Cell}, so {so}.
so(Atom) :- left(Cell, Atom), cell(Cell), never(empty(Cell)), #count { Other : left(Cell, Other) } = 1.
see(Cell).
