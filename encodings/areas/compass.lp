%* genre
title: Compass
rules: Divide the grid along its lines into areas, each in one piece and each with exactly one compass. A number at the
  top of a compass tells how many cells of its area lie in higher rows than the compass, in any column. Those at its
  right, bottom and left do the same for their directions. Where a number is missing, any will do.
size: {max: 20, default: 7}
boards: {with: [square cells, no seam]}
keys:
  grid:
    place: grid
    about: a compass's numbers, clockwise from the top and with ? for a missing one, such as 2/?/0/1; or ? for one with none
    noun: compass
    value: list
    entries: 4
    hidden: true
    max: 399
    draw: compass
    signs: {"?": {name: bare, draw: compass, noun: compass}}
    dropped: "?"
draw: {grid: dashed}
puzzlink:
  compass: {data: "compasses grid _=(a black cell)"}
*%
% In:  clues cell(Cell), each a list of four entries; marked(Cell, bare).
% Out: area_border(Cell, Other). An area is named after the cell of its compass.

#include "../lib/areas.lp".
#include "../lib/seeded_areas.lp".

#defined meant_entry/3.  #defined hides/2.

compass(Cell) :- given(cell(Cell), _).
compass(Cell) :- marked(Cell, bare).
area_seed(Compass, Compass) :- compass(Compass).
bearing(1, (-1,0); 2, (0,1); 3, (1,0); 4, (0,-1)).
beyond((Row, Column), Index, (R, C)) :-
    compass((Row, Column)), bearing(Index, (Down, Right)), cell((R, C)), (R-Row) * Down + (C-Column) * Right > 0.

% A small firm number keeps an area from the cells to which every way leads through more cells of its side.
rationed(Compass, Index, Count) :- firm(cell(Compass), List), list_entry(List, Index, Count), Count <= 20.
ration_left(Compass, Index, Compass, Count) :- rationed(Compass, Index, Count).
ration_step(Compass, Index, Other, Count) :- ration_left(Compass, Index, Cell, Count), adjacent(Cell, Other), not compass(Other).
ration_left(Compass, Index, Cell, Count) :- ration_step(Compass, Index, Cell, Count), not beyond(Compass, Index, Cell).
ration_left(Compass, Index, Cell, Count-1) :- ration_step(Compass, Index, Cell, Count), beyond(Compass, Index, Cell), Count > 0.
walk_from(Compass, Compass) :- compass(Compass).
walk_barred(Compass, Other) :- compass(Compass), compass(Other).
walk_barred(Compass, Cell) :- rationed(Compass, Index, _), cell(Cell), not ration_left(Compass, Index, Cell, _).

% Every cell lies in an area with exactly one compass.
:- cell(Cell), not 1 { area_holds(Compass, Cell) } 1.

shows(Compass, Index, Count) :- clue(cell(Compass), List), not modified_clue(cell(Compass)), list_entry(List, Index, Count), Count != hidden.
shows(Compass, Index, Count) :- meant_entry(cell(Compass), Index, Count), Count != hidden.
miscounted(Compass) :- shows(Compass, Index, Count), not Count { area_holds(Compass, Cell) : beyond(Compass, Index, Cell) } Count.
clue_domain(cell(Compass), 0..Rows*Columns - 1) :- modified_clue(cell(Compass)), size(Rows, Columns).

% A number counts the cells of its area that lie further that way than the compass.
true_clue(cell(Compass), List) :- clue(cell(Compass), List), not miscounted(Compass).
:- holds(cell(Compass), List), not true_clue(cell(Compass), List).

#include "../lib/framed.lp".
%gpasp #include "../generate/compass.lp".

#program read.

% There are too many lists to ask for each, so they are read in pieces.
reads(cell(Compass), entry(Index, Count)) :- compass(Compass), bearing(Index, _), not hides(Compass, Index),
    Count = { area_holds(Compass, Cell) : beyond(Compass, Index, Cell) }.
reads(cell(Compass), entry(Index, hidden)) :- hides(Compass, Index).
