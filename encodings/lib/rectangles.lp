% Rectangles that divide the grid, each around one clue, after whose cell it is named.
% In:  clues cell(Cell); marked(Cell, hidden); optionally rectangle_limit(Source, Cells), a fact.
% Out: as areas.lp; source(Source); in_range(Source, Cell), which it could hold; height(Source, Rows), width(Source, Columns).

#include "areas.lp".
#include "grid_clues.lp".

#defined rectangle_limit/2.

source(Cell) :- given(cell(Cell), _).
source(Cell) :- marked(Cell, hidden).

% The cells between a clue and a cell in its range hold no other clue, and are no more than its limit.
in_range(Source, Source) :- source(Source).
inward((Row, Column), (R, C), (R+Down, C+Right)) :- in_range((Row, Column), (R, C)), straight((Down, Right)),
    (R-Row) * Down + (C-Column) * Right >= 0, cell((R+Down, C+Right)), not source((R+Down, C+Right)).
unblocked((Row, Column), (R, C)) :- inward((Row, Column), _, (R, C)), (R-Row) * (C-Column) = 0.
unblocked(Source, Cell) :- inward(Source, One, Cell), inward(Source, Two, Cell), One < Two.
in_range(Source, Cell) :- unblocked(Source, Cell), not rectangle_limit(Source, _).
in_range((Row, Column), (R, C)) :-
    unblocked((Row, Column), (R, C)), rectangle_limit((Row, Column), Size), (|R-Row| + 1) * (|C-Column| + 1) <= Size.

area_holds(Source, Source) :- source(Source).
{ area_holds(Source, Cell) } :- in_range(Source, Cell).

% Each area is a rectangle around its clue.
:- area_holds(Source, Cell), inward(Source, Inner, Cell), not area_holds(Source, Inner).
:- area_holds((Row, Column), (R, Column)), area_holds((Row, Column), (Row, C)), not area_holds((Row, Column), (R, C)).

% Every cell lies in exactly one rectangle.
:- cell(Cell), not 1 { area_holds(Source, Cell) } 1.

height((Row, Column), Height) :- source((Row, Column)), Height = { area_holds((Row, Column), (_, Column)) }.
width((Row, Column), Width) :- source((Row, Column)), Width = { area_holds((Row, Column), (Row, _)) }.
