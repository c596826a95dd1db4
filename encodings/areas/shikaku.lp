%* genre
title: Shikaku
aliases: [Rectangles, Sikaku]
rules: Divide the grid into rectangles along its lines, so that each holds exactly one clue. A square is a rectangle too.
  A number tells how many cells its rectangle has, and a rectangle with a question mark may have any size.
size: {max: 40, default: 10}
boards: {with: [square cells, no seam]}
keys:
  grid:
    place: grid
    about: the size of a rectangle, or ? for one whose size is hidden
    value: number
    min: 1
    signs: {"?": {name: hidden}}
    dropped: "?"
draw: {grid: dashed}
puzzlink:
  shikaku: {data: numbers grid}
*%
% In:  clues cell(Cell); marked(Cell, hidden).
% Out: area_border(Cell, Other). A rectangle is named after the cell of its clue.

#include "../lib/areas.lp".
#include "../lib/grid_clues.lp".

source(Cell) :- given(cell(Cell), _).
source(Cell) :- marked(Cell, hidden).

% The cells between a clue and a cell in its range hold no other clue, and are no more than a firm number allows.
in_range(Source, Source) :- source(Source).
inward((Row, Column), (R, C), (R+Down, C+Right)) :- in_range((Row, Column), (R, C)), straight((Down, Right)),
    (R-Row) * Down + (C-Column) * Right >= 0, cell((R+Down, C+Right)), not source((R+Down, C+Right)).
unblocked((Row, Column), (R, C)) :- inward((Row, Column), _, (R, C)), (R-Row) * (C-Column) = 0.
unblocked(Source, Cell) :- inward(Source, One, Cell), inward(Source, Two, Cell), One < Two.
in_range(Source, Cell) :- unblocked(Source, Cell), not firm(cell(Source), _).
in_range((Row, Column), (R, C)) :-
    unblocked((Row, Column), (R, C)), firm(cell((Row, Column)), Size), (|R-Row| + 1) * (|C-Column| + 1) <= Size.

area_holds(Source, Source) :- source(Source).
{ area_holds(Source, Cell) } :- in_range(Source, Cell).

% Each area is a rectangle around its clue.
:- area_holds(Source, Cell), inward(Source, Inner, Cell), not area_holds(Source, Inner).
:- area_holds((Row, Column), (R, Column)), area_holds((Row, Column), (Row, C)), not area_holds((Row, Column), (R, C)).

% Every cell lies in exactly one rectangle.
:- cell(Cell), not 1 { area_holds(Source, Cell) } 1.

% A number tells how many cells its rectangle has.
height((Row, Column), Height) :- source((Row, Column)), Height = { area_holds((Row, Column), (_, Column)) }.
width((Row, Column), Width) :- source((Row, Column)), Width = { area_holds((Row, Column), (Row, _)) }.
clue_domain(cell(Source), 1..Most) :- grid_site(Source), Most = { in_range(Source, _) }.
true_clue(cell(Source), Size) :- claim(grid, cell(Source), Size), height(Source, Height), width(Source, Size / Height), Size \ Height = 0.

#include "../lib/framed.lp".
%gpasp #include "../generate/shikaku.lp".
